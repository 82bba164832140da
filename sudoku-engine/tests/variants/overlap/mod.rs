//! Overlapping grids.

mod dealing;
mod playing;
mod rules;
mod steps;

use serde_json::{Value, json};
use sudoku_engine::{Cell, Grid, Puzzle, Rules};

fn rules(variant: &str) -> Rules {
    Rules::builder(variant.parse().unwrap()).build().unwrap()
}

/// A samurai with no givens, and these further `rules`.
fn samurai_with(mut rules: Value) -> Result<Puzzle, String> {
    rules["size"] = json!(9);
    rules["grids"] = json!([[0, 0], [0, 12], [6, 6], [12, 0], [12, 12]]);
    Puzzle::from_json(&json!({"rules": rules}).to_string()).map_err(|error| error.to_string())
}

/// The part of `board` that is the grid at `corner`.
fn cut(board: &Grid, corner: Cell, size: usize) -> Grid {
    let rows = board.values().chunks(board.size()).skip(corner.row().into()).take(size);
    let values = rows.flat_map(|row| &row[corner.column().into()..][..size]);
    Grid::from_values(values.copied().collect::<Vec<_>>()).unwrap()
}
