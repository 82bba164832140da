//! Some cells all differ.

use super::{About, Checked, Lie, Rule, at_most};
use crate::board::glyph::Sketch;
use crate::board::{Cell, Clue, Filled, Frame, HouseKind};

pub(super) struct Distinct;

impl Rule for Distinct {
    fn about(&self) -> About {
        About::new(Lie::Cells(1), &[]).turning()
    }

    fn check(&self, clue: &Clue, frame: Frame) -> Checked {
        at_most(clue, frame.digits())
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        grid.each_pair(&clue.cells, |a, b| a != b)
    }

    fn apart(&self, clue: &Clue, _: Frame, add: &mut dyn FnMut(&[Cell])) {
        add(&clue.cells);
    }

    fn house(&self) -> Option<HouseKind> {
        Some(HouseKind::Extra)
    }

    fn glyphs(&self, clue: &Clue, out: &mut Sketch) {
        // One with a cell for every digit is shaded as a house.
        if clue.cells.len() < out.frame.digits() {
            out.cage(&clue.cells, String::new());
        }
    }
}
