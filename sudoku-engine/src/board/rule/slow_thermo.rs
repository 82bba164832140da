//! Digits never fall along a line, from its bulb.

use super::{About, Lie, Rule};
use crate::board::glyph::{Layer, Rgb, Shape, Sketch, Stroke, centre};
use crate::board::relation::Lowering;
use crate::board::{Clue, Filled};

pub(super) struct SlowThermo;

impl Rule for SlowThermo {
    fn about(&self) -> About {
        About::new(Lie::Path(2), &[]).turning()
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        grid.each_link(&clue.cells, allows)
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        out.along(&clue.cells, allows);
    }

    fn glyphs(&self, clue: &Clue, out: &mut Sketch) {
        for (colour, inset) in [(Rgb::GREY, 0.0), (Rgb::WHITE, 0.03)] {
            out.thread(&clue.cells, Stroke::solid(colour, 0.29 - 2.0 * inset));
            out.fill(
                Layer::Lines,
                Shape::Circle { centre: centre(clue.cells[0]), radius: 0.39 - inset },
                colour,
            );
        }
    }
}

fn allows(a: i32, b: i32) -> bool {
    a <= b
}
