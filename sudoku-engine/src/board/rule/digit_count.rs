//! A digit appears in some cells exactly so often.

use super::{About, Checked, Lie, Rule, value_in};
use crate::board::glyph::Sketch;
use crate::board::relation::Lowering;
use crate::board::{Clue, Filled, Frame};

pub(super) struct DigitCount;

impl Rule for DigitCount {
    fn about(&self) -> About {
        About::new(Lie::Cells(1), &["digit", "value"]).turning().worded()
    }

    fn check(&self, clue: &Clue, _: Frame) -> Checked {
        value_in(clue, 0..=clue.cells.len() as i32)
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        grid.times(&clue.cells, counted(clue)) == clue.number()
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        out.count(&clue.cells, |digit, times| digit != counted(clue) || times == clue.number());
    }

    fn glyphs(&self, clue: &Clue, out: &mut Sketch) {
        out.trace(&clue.cells);
    }
}

fn counted(clue: &Clue) -> i32 {
    clue.digit.map_or(0, |digit| digit.get().into())
}
