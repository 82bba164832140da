//! Links and ISS text.

mod addresses;
mod corpus;
mod fpuzzles;
mod iss;
mod maker;
mod pictures;
mod pins;
mod writing;

use serde_json::{Value, json};
use sudoku_engine::Puzzle;
use sudoku_engine::format::{ReadError, ReadErrorKind, Reader, Record};

use crate::A_SOLVED;

/// `A_SOLVED` but for r4c6, r4c9, r5c6 and r5c9, whose 1s and 3s can be swapped.
const OPEN: &str =
    "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179";

fn packed(object: impl ToString) -> String {
    lz_str::compress_to_base64(object.to_string().as_str())
}

fn link(object: impl ToString) -> String {
    format!("https://sudokupad.app/scl{}", packed(object))
}

fn unpacked(link: &str) -> Value {
    let payload = link[link.find("N4").unwrap()..].trim().replace("%2F", "/");
    String::from_utf16(&lz_str::decompress_from_base64(&payload).unwrap()).unwrap().parse().unwrap()
}

fn merged(mut object: Value, more: Value) -> Value {
    object.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    object
}

/// The cells of `givens` in rows, as f-puzzles and SudokuPad both take them.
fn rows(givens: &str) -> Value {
    let cell =
        |it: char| it.to_digit(10).map_or(json!({}), |it| json!({"value": it, "given": true}));
    json!(Vec::from_iter(givens.chars().map(cell).collect::<Vec<_>>().chunks(givens.len().isqrt())))
}

fn fpuzzles(givens: &str, more: Value) -> String {
    let object = json!({"size": givens.len().isqrt(), "grid": rows(givens)});
    format!("https://www.f-puzzles.com/?load={}", packed(merged(object, more)))
}

fn open(link: &str, meanings: &[&str], partial: bool) -> Result<Record, ReadError> {
    let reader = Reader::new(link.as_bytes()).partial(partial);
    let mut found: Vec<_> =
        meanings.iter().fold(reader, |it, text| it.meaning(text.parse().unwrap())).collect();
    assert_eq!(found.len(), 1, "{found:?}");
    found.remove(0)
}

#[track_caller]
fn assert_refused(link: &str, kind: ReadErrorKind, words: &str) {
    let error = open(link, &[], false).unwrap_err();
    assert!(error.kind() == kind && error.cause().contains(words), "{}: {error}", error.kind());
}

#[track_caller]
fn assert_solved(record: &Record) {
    assert_eq!(record.puzzle().solve().unwrap().to_string(), A_SOLVED);
}

/// Cells from text such as `11 12`, which counts from 1.
fn at(cells: &str) -> Value {
    cells
        .split(' ')
        .map(|cell| json!([cell.as_bytes()[0] - b'1', cell.as_bytes()[1] - b'1']))
        .collect()
}

/// Asserts that `record` has these `rules`, with its clues in any order.
#[track_caller]
fn assert_rules(record: &Record, rules: Value) {
    let sorted = |puzzle: &Puzzle| {
        let mut rules = json!(puzzle.rules());
        rules["clues"].as_array_mut().into_iter().for_each(|it| it.sort_by_key(Value::to_string));
        rules.to_string()
    };
    let expected = json!({"rules": merged(json!({"size": 9}), rules)});
    assert_eq!(sorted(record.puzzle()), sorted(&Puzzle::from_json(&expected.to_string()).unwrap()));
}
