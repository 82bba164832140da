//! All of some clues hold.

use super::{About, Rule, Shape};
use crate::board::relation::Lowering;
use crate::board::{Cell, Clue, Filled, Frame};

pub(super) struct AllOf;

impl Rule for AllOf {
    fn about(&self) -> About {
        About::new(Shape::Free, &["of"]).turning().worded()
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        clue.of.iter().all(|inner| inner.holds(grid))
    }

    fn apart(&self, clue: &Clue, frame: Frame, add: &mut dyn FnMut(&[Cell])) {
        clue.of.iter().for_each(|inner| inner.definition().apart(inner, frame, add));
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        clue.of.iter().for_each(|inner| inner.definition().lower(inner, out));
    }
}
