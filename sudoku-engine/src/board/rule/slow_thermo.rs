//! Digits never fall along a line, from its bulb.

use super::{About, Rule, Shape};
use crate::board::relation::Lowering;
use crate::board::{Clue, Filled};

pub(super) struct SlowThermo;

impl Rule for SlowThermo {
    fn about(&self) -> About {
        About::new(Shape::Path(2), &[]).turning()
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        grid.each_link(&clue.cells, allows)
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        out.along(&clue.cells, allows);
    }
}

fn allows(a: i32, b: i32) -> bool {
    a <= b
}
