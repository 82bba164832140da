//! All of some clues hold.

use super::{About, Lie, Rule};
use crate::board::glyph::Sketch;
use crate::board::relation::Lowering;
use crate::board::{Cell, Clue, Filled, Frame};

pub(super) struct AllOf;

impl Rule for AllOf {
    fn about(&self) -> About {
        About::new(Lie::Free, &["of"]).turning().worded()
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

    fn glyphs(&self, clue: &Clue, out: &mut Sketch) {
        clue.of.iter().for_each(|inner| inner.definition().glyphs(inner, out));
    }
}
