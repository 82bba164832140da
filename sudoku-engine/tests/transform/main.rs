//! Equivalent puzzles, the canonical form, minimising and symmetry.

#[path = "../support/mod.rs"]
mod support;

mod canonical;
mod equivalent;
mod minimise;
mod repeats;
mod symmetry;

use sudoku_engine::Puzzle;

const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}
