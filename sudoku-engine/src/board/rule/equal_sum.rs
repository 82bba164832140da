//! Some groups of cells all have one sum.

use super::{About, Checked, Lie, Rule, ensure, no_repeats};
use crate::board::glyph::Sketch;
use crate::board::relation::Lowering;
use crate::board::{Clue, Filled, Frame};

pub(super) struct EqualSum;

impl Rule for EqualSum {
    fn about(&self) -> About {
        About::new(Lie::Free, &["groups"]).turning().worded()
    }

    fn check(&self, clue: &Clue, _: Frame) -> Checked {
        ensure(clue.groups.len() > 1, || "it needs at least 2 groups".into())?;
        ensure(!clue.groups.iter().any(Vec::is_empty), || "it has a group with no cells".into())?;
        clue.groups.iter().try_for_each(|group| no_repeats(group))
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        clue.groups.iter().all(|group| grid.sum(group) == grid.sum(&clue.groups[0]))
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        out.equal_sums(&clue.groups);
    }

    fn glyphs(&self, clue: &Clue, out: &mut Sketch) {
        clue.groups.iter().for_each(|group| out.trace(group));
    }
}
