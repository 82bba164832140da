//! A line reads the same from both ends.

use super::{About, Lie, Rule};
use crate::board::relation::Lowering;
use crate::board::{Clue, Filled};

pub(super) struct Palindrome;

impl Rule for Palindrome {
    fn about(&self) -> About {
        About::new(Lie::Cells(2), &[]).turning().inked(0xc4c4c4, "P")
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        let digits = grid.along(&clue.cells);
        digits.iter().eq(digits.iter().rev())
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        let equal = out.table(|a, b| a == b);
        clue.mirrored_pairs().for_each(|pair| out.chain(&pair, &equal));
    }
}
