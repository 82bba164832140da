//! The lines that `--json` writes.

use serde::Serialize;
use sudoku_engine::solve::Status;
use sudoku_engine::words::Catalogue;
use sudoku_engine::{Grid, Puzzle, Rules, Variant};

/// A line of JSON: a puzzle, in a form that the command reads back, and then `rest`.
pub fn json_line(puzzle: &Puzzle, rest: &impl Serialize) -> String {
    json_line_in(Catalogue::english(), puzzle, rest)
}

/// The same, with its text from `catalogue`.
pub fn json_line_in(catalogue: &Catalogue, puzzle: &Puzzle, rest: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Line<'a, T> {
        givens: &'a Grid,
        #[serde(skip_serializing_if = "Option::is_none")]
        rules: Option<&'a Rules>,
        #[serde(flatten)]
        rest: T,
    }

    let is_usual = Variant::new(puzzle.size()) == Ok(puzzle.variant());
    to_json_in(
        catalogue,
        &Line { givens: puzzle.givens(), rules: (!is_usual).then(|| puzzle.rules()), rest },
    )
}

pub fn to_json(value: &impl Serialize) -> String {
    to_json_in(Catalogue::english(), value)
}

pub fn to_json_in(catalogue: &Catalogue, value: &impl Serialize) -> String {
    catalogue.to_json(value).expect("results have only text, numbers and lists")
}

/// The JSON in the place of a puzzle that has no answer.
#[derive(Serialize)]
pub struct Unanswered<'a> {
    pub status: Status,
    pub line: u64,
    pub error: &'a str,
}
