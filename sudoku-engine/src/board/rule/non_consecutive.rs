//! Neighbours never differ by 1.

use super::{About, Lie, Rule};
use crate::board::relation::Lowering;
use crate::board::{Clue, Filled};

pub(super) struct NonConsecutive;

impl Rule for NonConsecutive {
    fn about(&self) -> About {
        About::new(Lie::Free, &[]).turning().worded()
    }

    fn holds(&self, _: &Clue, grid: Filled) -> bool {
        grid.frame.edges().all(|pair| grid.each_link(&pair, allows))
    }

    fn lower(&self, _: &Clue, out: &mut Lowering) {
        let table = out.table(allows);
        out.frame.edges().for_each(|pair| out.chain(&pair, &table));
    }
}

fn allows(a: i32, b: i32) -> bool {
    (a - b).abs() != 1
}
