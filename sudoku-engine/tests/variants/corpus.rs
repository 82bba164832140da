//! Other people's puzzles.

use serde_json::Value;

use crate::support::corpus;
use crate::support::variant_corpus::{grid_of, puzzle_of};

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn every_puzzle_is_solved_to_its_answer_and_proved_unique() {
    let text = corpus("variants/puzzles.jsonl");
    assert_eq!(text.lines().count(), 94);
    for entry in text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        assert_eq!(puzzle_of(&entry).solve(), Ok(grid_of(&entry["solution"])), "{}", entry["name"]);
    }
}
