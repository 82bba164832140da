//! Puzzles to measure with.

use std::path::Path;

use sudoku_engine::{Puzzle, Seed};

/// A classic grid's values in reading order, 0 for a blank.
pub type Row = [u8; 81];

/// `count` puzzles spread evenly over a file of lines, each relabelled and permuted at random so
/// that no solver gains from how the file happens to be written.
pub fn shuffled_sample(path: &Path, count: usize) -> Result<Vec<Puzzle>, String> {
    let place = |error: &dyn std::fmt::Display| format!("{}: {error}", path.display());
    let text = std::fs::read_to_string(path).map_err(|error| place(&error))?;
    let lines: Vec<&str> = text.lines().collect();
    let pick = |index: usize| {
        let line = lines.get(index * lines.len() / count).ok_or_else(|| place(&"it is empty"))?;
        let puzzle: Puzzle = line.parse().map_err(|error| place(&error))?;
        Ok(puzzle.random_equivalent(Seed::from(1), index as u64))
    };
    (0..count).map(pick).collect()
}

/// Classic puzzles as packed rows.
pub fn rows(puzzles: &[Puzzle]) -> Vec<Row> {
    puzzles.iter().map(|puzzle| *puzzle.as_classic_row().expect("a classic puzzle")).collect()
}
