//! Some groups of cells match, cell for cell.

use super::{About, Checked, Rule, Shape, ensure, no_repeats};
use crate::board::relation::Lowering;
use crate::board::{Clue, Filled, Frame};

pub(super) struct Clones;

impl Rule for Clones {
    fn about(&self) -> About {
        About::new(Shape::Free, &["groups"]).turning()
    }

    fn check(&self, clue: &Clue, _: Frame) -> Checked {
        ensure(clue.groups.len() > 1, || "it needs at least 2 groups".into())?;
        let is_like_first =
            |group: &Vec<_>| !group.is_empty() && group.len() == clue.groups[0].len();
        ensure(clue.groups.iter().all(is_like_first), || {
            "its groups must have one number of cells".into()
        })?;
        clue.groups.iter().try_for_each(|group| no_repeats(group))
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        clue.groups.iter().all(|group| grid.along(group) == grid.along(&clue.groups[0]))
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        let equal = out.table(|a, b| a == b);
        for place in 0..clue.groups[0].len() {
            out.chain(&clue.groups.iter().map(|group| group[place]).collect::<Vec<_>>(), &equal);
        }
    }
}
