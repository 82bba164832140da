//! Two cells differ by a number: a white dot.

use super::{About, Checked, Rule, Shape, value_in};
use crate::board::relation::Lowering;
use crate::board::{Clue, Filled, Frame};

pub(super) struct Difference;

impl Rule for Difference {
    fn about(&self) -> About {
        About::new(Shape::Pair, &["value"]).turning()
    }

    fn usual_value(&self, _: Frame) -> Option<i32> {
        Some(1)
    }

    fn check(&self, clue: &Clue, frame: Frame) -> Checked {
        value_in(clue, 1..=frame.top() - 1)
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        grid.each_link(&clue.cells, allows(clue))
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        out.along(&clue.cells, allows(clue));
    }
}

fn allows(clue: &Clue) -> impl Fn(i32, i32) -> bool {
    |a, b| (a - b).abs() == clue.number()
}
