//! Pictures as SVG, read back with an XML parser.

#[path = "../support/mod.rs"]
mod support;

mod clues;
mod games;
mod read;
mod rules;
mod steps;
mod styles;

use sudoku_engine::{Cell, Puzzle};

const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

fn at(row: u8, column: u8) -> Cell {
    Cell::new(row, column)
}
