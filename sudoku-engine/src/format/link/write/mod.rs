//! Writing links. A rule that has no key of f-puzzles is drawn from its glyphs, and so a new one
//! needs nothing here.

mod drawings;
mod fpuzzles;
mod sudokupad;

use serde_json::Value;

use super::seal;
use crate::board::glyph::{Point, centre};
use crate::board::{Cell, Grid};
use crate::format::{Field, MAX_RECORD_BYTES, Record};
use crate::solve::{Budget, Solver};
use crate::words::Catalogue;

/// The work that may go into the solution, which a link can do without.
const SOLVING_STEPS: u64 = 2_000_000;

/// What both kinds of link say beside the puzzle.
struct About<'a> {
    title: Option<&'a str>,
    author: Option<&'a str>,
    rules: String,
    /// If there is exactly one.
    solution: Option<Grid>,
}

pub(in crate::format) fn to_fpuzzles(record: &Record, catalogue: &Catalogue) -> Option<String> {
    let object = fpuzzles::object(record.puzzle(), &About::new(record, catalogue)?)?;
    Some(format!("https://www.f-puzzles.com/?load={}", packed(object, record)?))
}

pub(in crate::format) fn to_sudokupad(record: &Record, catalogue: &Catalogue) -> Option<String> {
    let object = sudokupad::object(record.puzzle(), &About::new(record, catalogue)?);
    // Some servers make one slash of two in a path.
    Some(format!("https://sudokupad.app/scl{}", packed(object, record)?.replace('/', "%2F")))
}

impl<'a> About<'a> {
    /// `None` for overlapping grids, which neither page has rules for.
    fn new(record: &'a Record, catalogue: &Catalogue) -> Option<Self> {
        let (puzzle, solver) =
            (record.puzzle(), Solver::new().budget(Budget::steps(SOLVING_STEPS)));
        let words = catalogue.text(&puzzle.rules().words()).replace('\n', " ");
        let description = record.field(Field::Description);
        (puzzle.side() == puzzle.size()).then(|| Self {
            title: record.field(Field::Title),
            author: record.field(Field::Author),
            rules: description
                .map_or(words.clone(), |it| [it, seal::BEFORE_RULES, &words].concat()),
            solution: solver.solve(puzzle).ok(),
        })
    }
}

fn packed(mut object: Value, record: &Record) -> Option<String> {
    drop_nulls(&mut object);
    seal::close(&mut object, record.puzzle().rules());
    let text = object.to_string();
    // A longer one could not be read back.
    (text.encode_utf16().count() <= MAX_RECORD_BYTES).then(|| lz_str::compress_to_base64(&*text))
}

fn drop_nulls(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_nulls),
        Value::Object(entries) => {
            entries.retain(|_, value| !value.is_null());
            entries.values_mut().for_each(drop_nulls);
        }
        _ => {}
    }
}

/// Adds `entry` to the list under `key`.
fn push(object: &mut Value, key: &str, entry: Value) {
    match &mut object[key] {
        Value::Array(entries) => entries.push(entry),
        missing => *missing = vec![entry].into(),
    }
}

/// A length in few characters.
fn short(length: f32) -> Value {
    match (f64::from(length) * 1000.0).round() / 1000.0 {
        length if length.fract() == 0.0 => (length as i64).into(),
        length => length.into(),
    }
}

/// The cells whose middles are inside these closed lines.
fn covered(lines: &[Vec<Point>], size: usize) -> Vec<Cell> {
    let sides = lines.iter().flat_map(|line| line.iter().zip(line.iter().cycle().skip(1)));
    let is_inside = |at: Point| {
        let crosses = |(a, b): &(&Point, &Point)| (a.y < at.y) != (b.y < at.y) && a.x < at.x;
        sides.clone().filter(crosses).count() % 2 == 1
    };
    Cell::all(size).filter(|&cell| is_inside(centre(cell))).collect()
}

/// A rectangle that may be turned.
struct Slab {
    centre: Point,
    width: f32,
    height: f32,
    /// In degrees, clockwise.
    angle: f32,
}

impl Slab {
    /// The one that these are the corners of.
    fn of(corners: &[Point]) -> Option<Self> {
        let &[a, b, c, d] = corners else { return None };
        let is_square =
            ((a - c).length() - (b - d).length()).abs() + (a + c - b - d).length() < 0.01;
        is_square.then(|| Self { centre: (a + c) * 0.5, ..Self::along(a, b, (c - b).length()) })
    }

    /// A stroke from `a` to `b`.
    fn along(a: Point, b: Point, height: f32) -> Self {
        let angle = (b.y - a.y).atan2(b.x - a.x).to_degrees().round();
        Self { centre: (a + b) * 0.5, width: (b - a).length(), height, angle }
    }
}
