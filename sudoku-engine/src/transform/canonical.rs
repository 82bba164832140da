use super::minlex::minlex;
use crate::board::{Grid, Puzzle, Variant};
use crate::solve::Batch;

/// Only classic puzzles have a canonical form.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("only a classic 9×9 puzzle has a canonical form, and this one is {}", .0.in_words())]
pub struct NotClassic(Variant);

impl Puzzle {
    /// The one puzzle that stands for all those equivalent to this classic one.
    ///
    /// Two puzzles are equivalent when one becomes the other by transposing, reordering bands,
    /// stacks and the lines within each, and relabelling digits. The canonical form is the
    /// equivalent whose line sorts first, a blank coming before 1. That definition fixes it for
    /// good, so forms can be stored. The puzzle need not have a solution.
    pub fn canonical(&self) -> Result<Self, NotClassic> {
        let row = self.as_classic_row().ok_or(NotClassic(self.variant()))?;
        Ok(Self::from_valid(self.rules().clone(), Grid::from_valid(9, minlex(row))))
    }
}

impl Batch {
    /// The [canonical forms](Puzzle::canonical) of classic puzzles packed as 81 values each, 0 for
    /// a blank. A row that has a value above 9 gives `None`.
    pub fn canonical_rows(&self, rows: &[[u8; 81]]) -> Vec<Option<[u8; 81]>> {
        self.map(rows, |row| row.iter().all(|&value| value <= 9).then(|| minlex(row)))
    }
}
