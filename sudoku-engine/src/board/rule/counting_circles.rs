//! A digit in one of some cells is in that many of them.

use super::{About, Checked, Lie, Rule, at_most};
use crate::board::glyph::{Rgb, Sketch};
use crate::board::relation::Lowering;
use crate::board::{Clue, Filled, Frame};

pub(super) struct CountingCircles;

impl Rule for CountingCircles {
    fn about(&self) -> About {
        About::new(Lie::Cells(1), &[]).turning()
    }

    fn check(&self, clue: &Clue, frame: Frame) -> Checked {
        at_most(clue, frame.each_digit().sum::<i32>() as usize)
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        grid.along(&clue.cells).into_iter().all(|digit| grid.times(&clue.cells, digit) == digit)
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        out.count(&clue.cells, |digit, times| times == 0 || times == digit);
    }

    fn glyphs(&self, clue: &Clue, out: &mut Sketch) {
        clue.cells.iter().for_each(|&cell| out.ring(cell, Rgb::DARK_GREY));
    }
}
