//! Two cells add up to a number: X is 10, and V is 5.

use super::{About, Checked, Rule, Shape, value_in};
use crate::board::relation::Lowering;
use crate::board::{Clue, Filled, Frame};

pub(super) struct Xv;

impl Rule for Xv {
    fn about(&self) -> About {
        About::new(Shape::Pair, &["value"]).turning()
    }

    fn check(&self, clue: &Clue, frame: Frame) -> Checked {
        value_in(clue, 2..=2 * frame.top())
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        grid.sum(&clue.cells) == clue.number()
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        out.sum(&clue.cells, clue.number());
    }
}
