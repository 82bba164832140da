//! A line holds a run of consecutive digits, in any order.

use super::{About, Checked, Lie, Rule, at_most};
use crate::board::relation::Lowering;
use crate::board::{Cell, Clue, Filled, Frame};
use crate::sorting::Sorting;

pub(super) struct Renban;

impl Rule for Renban {
    fn about(&self) -> About {
        About::new(Lie::Cells(2), &["loop?"]).turning().inked(0xe29ae8, "R")
    }

    fn check(&self, clue: &Clue, frame: Frame) -> Checked {
        at_most(clue, frame.digits())
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        let mut digits = grid.along(&clue.cells);
        digits.order();
        digits.windows(2).all(|pair| pair[1] == pair[0] + 1)
    }

    fn apart(&self, clue: &Clue, _: Frame, add: &mut dyn FnMut(&[Cell])) {
        add(&clue.cells);
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        let (run, spare) = ((1 << clue.cells.len()) - 1, out.frame.digits() - clue.cells.len());
        out.sets(&clue.cells, (0..=spare).map(|start| run << start));
    }
}
