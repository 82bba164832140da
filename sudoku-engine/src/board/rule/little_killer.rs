//! A diagonal adds up to a number outside the grid.

use super::{About, Checked, Lie, Rule, value_in};
use crate::board::glyph::{Layer, Rgb, Shape, Sketch, Stroke};
use crate::board::relation::Lowering;
use crate::board::{Clue, Filled, Frame};

pub(super) struct LittleKiller;

impl Rule for LittleKiller {
    fn about(&self) -> About {
        About::new(Lie::Diagonal, &["value"]).turning()
    }

    fn check(&self, clue: &Clue, frame: Frame) -> Checked {
        let cells = clue.cells.len() as i32;
        value_in(clue, cells..=cells * frame.top())
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        grid.sum(&clue.cells) == clue.number()
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        out.sum(&clue.cells, clue.number());
    }

    fn glyphs(&self, clue: &Clue, out: &mut Sketch) {
        let (at, inwards) = out.place_outside(&clue.cells);
        let (tip, stroke) = (at + inwards * 0.57, Stroke::solid(Rgb::BLACK, 0.028));
        out.text(Layer::Marks, at + inwards * 0.04, 0.36, clue.number(), Rgb::BLACK);
        out.stroke(Layer::Marks, Shape::line([tip - inwards * 0.24, tip]), stroke);
        out.stroke(Layer::Marks, Shape::chevron(tip, inwards, 0.08, 0.07), stroke);
    }
}
