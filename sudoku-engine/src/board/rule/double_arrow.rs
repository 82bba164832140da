//! The two ends of a line add up to as much as the cells between them.

use super::{About, Rule, Shape};
use crate::board::relation::Lowering;
use crate::board::{Clue, Filled};

pub(super) struct DoubleArrow;

impl Rule for DoubleArrow {
    fn about(&self) -> About {
        About::new(Shape::Cells(3), &[]).turning()
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        let (ends, inner) = clue.ends_and_inner();
        grid.sum(&ends) == grid.sum(inner)
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        let (ends, inner) = clue.ends_and_inner();
        out.equal_sums([&ends[..], inner]);
    }
}
