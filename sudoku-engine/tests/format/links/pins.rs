//! Links as a release wrote them. People keep links for years, and other programs open them, so the
//! lines of `links-1.jsonl` never change.

use serde::Deserialize;
use serde_json::Value;
use sudoku_engine::format::{self, Field, Format, Record};
use sudoku_engine::{Puzzle, RuleKind};

use super::{link, open, unpacked};
use crate::only;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Pin {
    puzzle: Puzzle,
    fpuzzles: String,
    sudokupad: String,
    /// What the f-puzzles link says by its keys alone.
    keyed: Puzzle,
}

impl Pin {
    fn record(&self) -> Record {
        let record = Record::new(self.puzzle.clone()).with_field(Field::Title, "Monday");
        record.with_field(Field::Author, "Ann")
    }

    fn links(&self) -> [(Format, &str); 2] {
        [(Format::Fpuzzles, &self.fpuzzles), (Format::SudokuPad, &self.sudokupad)]
    }
}

fn pins() -> impl Iterator<Item = Pin> {
    include_str!("../files/links-1.jsonl").lines().map(|line| serde_json::from_str(line).unwrap())
}

/// The object of a link, less its look, its wording and the hashes of those.
fn substance(link: &str) -> Value {
    const DRAWN: &str = "line rectangle circle text lines arrows overlays underlays cellSize";
    let mut object = unpacked(link);
    let entries = object.as_object_mut().unwrap();
    DRAWN.split(' ').chain(["ruleset", "id"]).for_each(|key| _ = entries.remove(key));
    for path in ["/metadata/rules", "/sudoku_rs/check"] {
        object.pointer_mut(path).map(Value::take);
    }
    object
}

/// What an f-puzzles link is read as, with no drawings, no words and no copy of our own rules.
fn by_its_keys(fpuzzles: &str) -> Puzzle {
    let mut object = substance(fpuzzles);
    object.as_object_mut().unwrap().remove("sudoku_rs");
    open(&link(object), &[], true).unwrap().puzzle().clone()
}

#[test]
fn every_link_is_read_as_it_always_was() {
    for (number, pin) in (1..).zip(pins()) {
        for (format, link) in pin.links() {
            assert_eq!(only(link), pin.record(), "line {number}, {format}");
        }
        assert_eq!(by_its_keys(&pin.fpuzzles).to_json(), pin.keyed.to_json(), "line {number}");
    }
}

#[test]
fn a_link_still_tells_other_programs_all_that_it_did() {
    for (number, pin) in (1..).zip(pins()) {
        for (format, link) in pin.links() {
            let written = format::to_string([&pin.record()], format).unwrap();
            assert!(written.starts_with(&link[..link.find("N4").unwrap()]), "{written}");
            let (told, tells) = (substance(link), substance(&written));
            for (key, value) in told.as_object().unwrap() {
                assert_eq!(&tells[key], value, "line {number}, {format}: {key}");
            }
        }
    }
}

#[test]
fn every_rule_on_one_grid_has_a_link() {
    let variants = Vec::from_iter(pins().map(|pin| pin.puzzle.variant()));
    for &rule in RuleKind::ALL.iter().filter(|rule| !rule.has_grids()) {
        assert!(variants.iter().any(|variant| variant.has(rule)), "{rule}");
    }
}
