//! No two digits on a line are equal or consecutive.

use super::{About, Checked, Lie, Rule, at_most};
use crate::board::relation::{Lowering, Role};
use crate::board::{Cell, Clue, Filled, Frame};

/// With more digits, there are too many sets for a list of them to pay.
const MOST_DIGITS_FOR_SETS: usize = 12;

pub(super) struct Nabner;

impl Rule for Nabner {
    fn about(&self) -> About {
        About::new(Lie::Cells(2), &["loop?"]).turning().inked(0xf5dc5a, "N")
    }

    fn check(&self, clue: &Clue, frame: Frame) -> Checked {
        at_most(clue, frame.digits().div_ceil(2))
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        grid.each_pair(&clue.cells, allows)
    }

    fn apart(&self, clue: &Clue, _: Frame, add: &mut dyn FnMut(&[Cell])) {
        add(&clue.cells);
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        out.every_pair(&clue.cells, &out.table(allows));
        if out.frame.digits() <= MOST_DIGITS_FOR_SETS {
            let fits =
                |set: &u32| set.count_ones() as usize == clue.cells.len() && set & set << 1 == 0;
            let sets = (0..1 << out.frame.digits()).filter(fits);
            out.with_role(Role::Implied, |out| out.sets(&clue.cells, sets));
        }
    }
}

fn allows(a: i32, b: i32) -> bool {
    (a - b).abs() > 1
}
