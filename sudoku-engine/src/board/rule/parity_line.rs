//! Odd and even digits take turns along a line.

use super::{About, Lie, Rule};
use crate::board::relation::Lowering;
use crate::board::{Clue, Filled};

pub(super) struct ParityLine;

impl Rule for ParityLine {
    fn about(&self) -> About {
        About::new(Lie::Path(2), &["loop?"]).turning().inked(0xff9494, "O")
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        grid.each_link(&clue.around(1), allows)
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        out.along(&clue.around(1), allows);
    }
}

fn allows(a: i32, b: i32) -> bool {
    a % 2 != b % 2
}
