//! A diagonal adds up to a number outside the grid.

use super::{About, Checked, Rule, Shape, value_in};
use crate::board::relation::Lowering;
use crate::board::{Clue, Filled, Frame};

pub(super) struct LittleKiller;

impl Rule for LittleKiller {
    fn about(&self) -> About {
        About::new(Shape::Diagonal, &["value"]).turning()
    }

    fn check(&self, clue: &Clue, frame: Frame) -> Checked {
        let cells = clue.cells.len() as i32;
        value_in(clue, cells..=cells * frame.top())
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        grid.sum(&clue.cells) == clue.number()
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        out.sum(&clue.cells, clue.number());
    }
}
