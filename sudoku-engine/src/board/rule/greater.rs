//! The first of two cells is the larger.

use super::{About, Lie, Rule};
use crate::board::glyph::{Layer, Rgb, Shape, Sketch, Stroke, centre};
use crate::board::relation::Lowering;
use crate::board::{Clue, Filled};

pub(super) struct Greater;

impl Rule for Greater {
    fn about(&self) -> About {
        About::new(Lie::Pair, &[]).turning()
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        grid.each_link(&clue.cells, allows)
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        out.along(&clue.cells, allows);
    }

    fn glyphs(&self, clue: &Clue, out: &mut Sketch) {
        let (at, towards) =
            (out.between(&clue.cells), (centre(clue.cells[1]) - centre(clue.cells[0])).unit());
        out.fill(Layer::Marks, Shape::rectangle(at, 0.24, 0.24), Rgb::WHITE);
        let sign = Shape::chevron(at + towards * 0.08, towards, 0.16, 0.11);
        out.stroke(Layer::Marks, sign, Stroke::solid(Rgb::BLACK, 0.035));
    }
}

fn allows(a: i32, b: i32) -> bool {
    a > b
}
