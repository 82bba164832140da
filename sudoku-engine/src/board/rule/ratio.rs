//! One of two cells is a number of times the other: a black dot.

use super::{About, Checked, Lie, Rule, value_in};
use crate::board::glyph::{Rgb, Sketch};
use crate::board::relation::Lowering;
use crate::board::{Clue, Filled, Frame};

pub(super) struct Ratio;

impl Rule for Ratio {
    fn about(&self) -> About {
        About::new(Lie::Pair, &["value"]).turning()
    }

    fn usual_value(&self, _: Frame) -> Option<i32> {
        Some(2)
    }

    fn check(&self, clue: &Clue, frame: Frame) -> Checked {
        value_in(clue, 2..=frame.top())
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        grid.each_link(&clue.cells, allows(clue))
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        out.along(&clue.cells, allows(clue));
    }

    fn glyphs(&self, clue: &Clue, out: &mut Sketch) {
        out.dot(clue, 2, [Rgb::BLACK, Rgb::WHITE]);
    }
}

fn allows(clue: &Clue) -> impl Fn(i32, i32) -> bool {
    |a, b| a == b * clue.number() || b == a * clue.number()
}
