//! Techniques, steps, levels and the score.

#[path = "../support/mod.rs"]
mod support;

mod cases;
mod checkable;
mod corpus;
mod dead_ends;
mod dealing;
mod expert;
mod guide;
mod last_resort;
mod properties;
mod reading;
mod replay;
mod score;
mod steps;
mod study;

use sudoku_engine::{Dealer, Level, Puzzle, Seed};

fn dealt(variant: &str, level: Level, seed: u64) -> Puzzle {
    let dealer = Dealer::new(level).variant(variant.parse().unwrap());
    dealer.deal(Seed::from(seed), 0).unwrap().into_puzzle()
}

/// A dealt puzzle, minimised. No flat what-if gets through it.
const NESTED: &str = r#"{"rules": {"size": 9, "box": [3, 3], "diagonal": true},
    "givens": "....9......8..7....4.8.........2...7.3.....9.1...4.......3.5.2....1.26..........."}"#;
