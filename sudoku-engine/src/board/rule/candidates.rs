//! Each of some cells holds one of some digits.

use super::{About, Lie, Rule};
use crate::board::glyph::Sketch;
use crate::board::relation::Lowering;
use crate::board::{Clue, Filled};

pub(super) struct Candidates;

impl Rule for Candidates {
    fn about(&self) -> About {
        About::new(Lie::Cells(1), &["digits"]).turning()
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        grid.along(&clue.cells).into_iter().all(|digit| lists(clue, digit))
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        out.among(&clue.cells, |digit| lists(clue, digit));
    }

    fn glyphs(&self, clue: &Clue, out: &mut Sketch) {
        clue.cells.iter().for_each(|&cell| out.print(cell, clue.digits.iter().copied().collect()));
    }
}

fn lists(clue: &Clue, digit: i32) -> bool {
    clue.digits.iter().any(|listed| i32::from(listed.get()) == digit)
}
