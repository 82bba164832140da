//! The formats that lay out a puzzle cell by cell.

use std::borrow::Cow;

use super::{printable_lines, suggests_a_variant};
use crate::board::{BoxShape, Digit, DigitSet, Grid, Puzzle, RuleKind, Variant};
use crate::format::read::{SDK_TAGS, is_comment};
use crate::format::record::open_candidates;
use crate::format::{Field, Record};

pub(super) fn bordered(record: &Record) -> Option<String> {
    let variant = record.puzzle().variant();
    if variant.has_grids() {
        return samurai(record);
    }
    let shape = variant.box_shape().filter(|_| variant.is_plain())?;
    let cells: Vec<String> = record.puzzle().to_string().chars().map(String::from).collect();
    Some(heading(record, &[]) + &frame(&cells, shape))
}

/// 21 rows, with spaces for the holes. No other overlapping grids would be read back.
fn samurai(record: &Record) -> Option<String> {
    let (puzzle, frame) = (record.puzzle(), record.puzzle().rules().frame());
    Puzzle::unstated(puzzle.givens().clone()).ok().filter(|read| read == puzzle)?;
    let mut text = heading(record, &[]);
    for (cell, symbol) in puzzle.rules().cells().zip(puzzle.to_string().chars()) {
        text.push(if frame.contains(cell) { symbol } else { ' ' });
        if usize::from(cell.column()) + 1 == puzzle.side() {
            text.truncate(text.trim_end().len());
            text.push('\n');
        }
    }
    Some(text)
}

pub(super) fn pencil_marks(record: &Record) -> Option<String> {
    let shape = candidate_boxes(record)?;
    // Above 9×9, "12" alone would be read as a number, so such a list is bracketed too.
    let cells = work(&*with_rule_as_candidates(record)?, "+", |set| match set.len() {
        0 => ".".into(),
        1 => format!("({set})"),
        2 if shape.size() > 9 => format!("({set})"),
        _ => set.to_string(),
    });
    Some(heading(record, &[]) + &frame(&cells, shape))
}

pub(super) fn sdx(record: &Record) -> String {
    // The format would take a lone candidate for a given.
    let cells = work(record, "u", |set| if set.len() > 1 { set.to_string() } else { "0".into() });
    cells.chunks(9).map(|row| row.join(" ") + "\n").collect()
}

pub(super) fn sukaku(record: &Record) -> Option<String> {
    let (puzzle, size) = (record.puzzle(), record.puzzle().size());
    // A 4×4 sukaku is as long as an 8×8 puzzle's line, and would be taken for one.
    candidate_boxes(record).filter(|&shape| size > 4 && Ok(shape) == BoxShape::for_size(size))?;
    let (record, mut line) = (with_rule_as_candidates(record)?, String::new());
    for (index, cell) in puzzle.rules().cells().enumerate() {
        let noted = record.candidates().map(|sets| sets[index]).filter(|set| set.len() > 1);
        let given = puzzle.givens().get(cell).map(DigitSet::from);
        let set = given.or(noted).unwrap_or(DigitSet::full(size));
        let symbol = |digit: Digit| if set.contains(digit) { digit.to_char() } else { '.' };
        line.extend(DigitSet::full(size).iter().map(symbol));
    }
    Some(line + "\n")
}

pub(super) fn sdk(record: &Record) -> String {
    let text = heading(record, &SDK_TAGS);
    let rows = |grid: &Grid| -> String { rows(grid).map(|row| row + "\n").collect() };
    let givens = rows(record.puzzle().givens());
    match record.progress() {
        Some(_) => format!("{text}[Puzzle]\n{givens}[State]\n{}", rows(&record.digits())),
        None => text + &givens,
    }
}

pub(super) fn ss(record: &Record) -> String {
    let barred = |row: String| format!("{}|{}|{}\n", &row[..3], &row[3..6], &row[6..]);
    let rows: Vec<String> = rows(record.puzzle().givens()).map(barred).collect();
    rows.chunks(3).map(<[String]>::concat).collect::<Vec<_>>().join("-----------\n")
}

fn rows(grid: &Grid) -> impl Iterator<Item = String> + use<> {
    let (line, size) = (grid.to_string(), grid.size());
    (0..size).map(move |row| line[row * size..][..size].into())
}

/// The title and the fields of `tags` as comments, where nothing in them can be taken for a row.
fn heading(record: &Record, tags: &[(char, Field)]) -> String {
    let lines = |field| printable_lines(record.field(field).unwrap_or_default());
    let title: Vec<String> = lines(Field::Title).collect();
    let mut comments =
        Vec::from_iter((!title.is_empty()).then(|| format!("# {}", title.join(" "))));
    for &(tag, field) in tags {
        comments.extend(lines(field).map(|line| match format!("#{tag}{line}") {
            tagged if is_comment(&tagged) => tagged,
            _ => format!("#{tag} {line}"),
        }));
    }
    let mut said = tags.iter().map(|&(_, field)| Vec::from_iter(lines(field)).join(" "));
    if comments.iter().any(|it| suggests_a_variant(it)) || said.any(|it| suggests_a_variant(&it)) {
        comments.push("// Variant: classic".into());
    }
    comments.into_iter().map(|comment| comment + "\n").collect()
}

/// The shape of the boxes, if candidates can say all the other rules.
fn candidate_boxes(record: &Record) -> Option<BoxShape> {
    let variant: Variant = record.puzzle().variant();
    variant.box_shape().filter(|_| variant.rules().all(|rule| rule == RuleKind::PencilMarks))
}

/// One list for each cell cannot hold both a pencil-mark rule and a player's work, so the rule wins.
fn with_rule_as_candidates(record: &Record) -> Option<Cow<'_, Record>> {
    let (puzzle, rules) = (record.puzzle(), record.puzzle().rules());
    if puzzle.variant().is_plain() {
        return Some(Cow::Borrowed(record));
    }
    let allowed = |cell| Some(rules.allowed(cell)).filter(|set| !set.is_empty());
    let mut bare = Record::new(puzzle.clone());
    bare.fields = record.fields.clone();
    bare.with_candidates(rules.cells().map(allowed).collect::<Option<_>>()?).ok().map(Cow::Owned)
}

/// Each cell's given, or the player's digit after `prefix`, or its candidates as `list` shows them.
fn work(record: &Record, prefix: &str, list: impl Fn(DigitSet) -> String) -> Vec<String> {
    let (puzzle, digits) = (record.puzzle(), record.digits());
    let open = open_candidates(puzzle, &digits);
    let candidates = record.candidates().unwrap_or(&open);
    let text = |(cell, &set)| match (puzzle.givens().get(cell), digits.get(cell)) {
        (Some(given), _) => given.to_string(),
        (None, Some(written)) => format!("{prefix}{written}"),
        (None, None) => list(set),
    };
    puzzle.rules().cells().zip(candidates).map(text).collect()
}

/// `cells` in columns, with borders around the boxes.
fn frame(cells: &[String], shape: BoxShape) -> String {
    let size = shape.size();
    let width = |column| cells.iter().skip(column).step_by(size).map(String::len).max();
    let widths: Vec<usize> = (0..size).filter_map(width).collect();
    let dashes =
        |widths: &[usize]| "-".repeat(widths.iter().sum::<usize>() + widths.len() + 1) + "+";
    let border = format!("+{}\n", widths.chunks(shape.columns()).map(dashes).collect::<String>());

    let mut text = border.clone();
    for (number, row) in (1_usize..).zip(cells.chunks(size)) {
        for (column, (cell, &width)) in row.iter().zip(&widths).enumerate() {
            let bar = if column % shape.columns() == 0 { "| " } else { "" };
            text += &format!("{bar}{cell:width$} ");
        }
        text += "|\n";
        if number.is_multiple_of(shape.rows()) {
            text += &border;
        }
    }
    text
}
