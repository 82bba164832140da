//! Grids, variants, rules and their text and JSON forms.

mod clashes;
mod forms;
mod houses;
mod refusals;
#[path = "../support/mod.rs"]
mod support;

use serde_json::{Value, json};
use sudoku_engine::{Puzzle, Rules};

fn rules(form: Value) -> Rules {
    Puzzle::from_json(&json!({"rules": form}).to_string()).unwrap().rules().clone()
}
