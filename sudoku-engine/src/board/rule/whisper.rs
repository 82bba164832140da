//! Each digit on a line differs from the next by at least a number.

use super::{About, Checked, Lie, Rule, value_in};
use crate::board::glyph::Sketch;
use crate::board::relation::Lowering;
use crate::board::{Clue, Filled, Frame};

pub(super) struct Whisper;

impl Rule for Whisper {
    fn about(&self) -> About {
        About::new(Lie::Path(2), &["value", "loop?"]).turning().inked(0x7fdc7f, "W")
    }

    fn usual_value(&self, frame: Frame) -> Option<i32> {
        Some((frame.top() + 1) / 2)
    }

    fn check(&self, clue: &Clue, frame: Frame) -> Checked {
        value_in(clue, 1..=frame.top() - 1)
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        grid.each_link(&clue.around(1), allows(clue))
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        out.along(&clue.around(1), allows(clue));
    }

    fn glyphs(&self, clue: &Clue, out: &mut Sketch) {
        // The rule's description names 5, whatever the size.
        out.ribbon(clue, Some(5));
    }
}

fn allows(clue: &Clue) -> impl Fn(i32, i32) -> bool {
    |a, b| (a - b).abs() >= clue.number()
}
