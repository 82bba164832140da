//! At least one of some clues holds.

use super::{About, Lie, Rule};
use crate::board::relation::Lowering;
use crate::board::{Cell, Clue, Filled};

pub(super) struct AnyOf;

impl Rule for AnyOf {
    fn about(&self) -> About {
        About::new(Lie::Free, &["of"]).turning().worded()
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        clue.of.iter().any(|inner| inner.holds(grid))
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        out.any_of(Cell::new(0, 0), &clue.of, |out, inner| inner.lower_whole(out));
    }
}
