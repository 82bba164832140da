//! Some groups of cells match, cell for cell.

use super::{About, Checked, Lie, Rule, ensure, no_repeats};
use crate::board::glyph::{Rgb, Sketch, centre};
use crate::board::relation::Lowering;
use crate::board::{Cell, Clue, Filled, Frame};

pub(super) struct Clones;

impl Rule for Clones {
    fn about(&self) -> About {
        About::new(Lie::Free, &["groups"]).turning()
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

    fn glyphs(&self, clue: &Clue, out: &mut Sketch) {
        clue.groups.iter().for_each(|group| out.shade(group, Rgb::SHADE));
        // Unless each is the first one shifted, every set of cells that match needs its own letter.
        let shift = |group: &[Cell], place: usize| centre(group[place]) - centre(group[0]);
        let places = 0..clue.groups[0].len();
        let is_shifted = |group: &Vec<Cell>| {
            places.clone().all(|place| shift(group, place) == shift(&clue.groups[0], place))
        };
        match clue.groups.iter().all(is_shifted) {
            true => out.tie(clue.groups.iter().flatten().copied()),
            false => places.for_each(|place| out.tie(clue.groups.iter().map(|group| group[place]))),
        }
    }
}
