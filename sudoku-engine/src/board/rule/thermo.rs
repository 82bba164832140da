//! Digits rise along a line, from its bulb.

use super::{About, Checked, Rule, Shape, at_most};
use crate::board::relation::Lowering;
use crate::board::{Cell, Clue, Filled, Frame};

pub(super) struct Thermo;

impl Rule for Thermo {
    fn about(&self) -> About {
        About::new(Shape::Cells(2), &[]).turning()
    }

    fn check(&self, clue: &Clue, frame: Frame) -> Checked {
        at_most(clue, frame.digits())
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        grid.each_link(&clue.cells, allows)
    }

    fn apart(&self, clue: &Clue, _: Frame, add: &mut dyn FnMut(&[Cell])) {
        add(&clue.cells);
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        out.along(&clue.cells, allows);
    }
}

fn allows(a: i32, b: i32) -> bool {
    a < b
}
