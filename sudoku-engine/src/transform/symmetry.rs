use crate::board::{Puzzle, Symmetry};

impl Puzzle {
    /// The whole symmetry of the pattern that its givens make: every other symmetry that holds is
    /// part of this one. Digits, regions and cages play no part.
    pub fn symmetry(&self) -> Symmetry {
        let holding = Symmetry::ALL
            .iter()
            .copied()
            .filter(|kind| kind.holds_on(self.variant(), self.givens()));
        // The more moves a symmetry has, the fewer groups it cuts the grid into.
        holding.min_by_key(|kind| kind.orbits(self.variant()).len()).unwrap_or(Symmetry::None)
    }
}
