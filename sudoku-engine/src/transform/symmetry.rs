use crate::board::{Puzzle, Symmetry};

impl Puzzle {
    /// The whole symmetry of the pattern that its givens make: every other symmetry that holds is
    /// part of this one. Digits, regions and cages play no part.
    pub fn symmetry(&self) -> Symmetry {
        Symmetry::of(self.variant(), self.givens())
    }
}
