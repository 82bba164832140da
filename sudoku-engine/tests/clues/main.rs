//! Rules that are stated as clues. Each rule's relations are held to its definition by the engine's
//! own tests; these hold the definitions to examples, and use clues as a caller would.

mod corpus;
mod definitions;
#[cfg(feature = "formats")]
mod links;
mod playing;
mod refusals;
#[path = "../support/mod.rs"]
mod support;
mod words;

use serde_json::{Value, json};
use sudoku_engine::Puzzle;

fn try_puzzle(size: usize, clues: Value) -> Result<Puzzle, String> {
    let json = json!({"rules": {"size": size, "clues": clues}}).to_string();
    Puzzle::from_json(&json).map_err(|error| error.to_string())
}

fn puzzle(size: usize, clues: Value) -> Puzzle {
    try_puzzle(size, clues).unwrap()
}

/// Cells as people write them, from 1: `11 12` is r1c1 and r1c2.
fn at(cells: &str) -> Value {
    cells.split(' ').map(|cell| cell.bytes().map(|line| line - b'1').collect::<Value>()).collect()
}
