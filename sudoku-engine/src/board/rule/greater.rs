//! The first of two cells is the larger.

use super::{About, Rule, Shape};
use crate::board::relation::Lowering;
use crate::board::{Clue, Filled};

pub(super) struct Greater;

impl Rule for Greater {
    fn about(&self) -> About {
        About::new(Shape::Pair, &[]).turning()
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        grid.each_link(&clue.cells, allows)
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        out.along(&clue.cells, allows);
    }
}

fn allows(a: i32, b: i32) -> bool {
    a > b
}
