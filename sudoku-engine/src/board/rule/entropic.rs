//! Any three cells in a row on a line have a low, a middle and a high digit.

use super::modular::Classes;
use super::{About, Lie, Rule};
use crate::board::relation::Lowering;
use crate::board::{Clue, Filled, Frame};

pub(super) struct Entropic;

impl Rule for Entropic {
    fn about(&self) -> About {
        About::new(Lie::Cells(2), &["loop?"]).turning().inked(0xffc69e, "E")
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        Classes { count: 3, of: band(grid.frame) }.holds(clue, grid)
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        Classes { count: 3, of: band(out.frame) }.lower(clue, out);
    }
}

/// The low and the high band are of one size, and the middle one has what is left.
fn band(frame: Frame) -> impl Fn(i32) -> i32 + use<> {
    let (outer, top) = ((frame.top() + 1) / 3, frame.top());
    move |digit| i32::from(digit > outer) + i32::from(digit > top - outer)
}
