//! Digits rise along a line, from its bulb.

use super::{About, Checked, Lie, Rule, at_most};
use crate::board::glyph::{Layer, Rgb, Shape, Sketch, Stroke, centre};
use crate::board::relation::Lowering;
use crate::board::{Cell, Clue, Filled, Frame};

pub(super) struct Thermo;

impl Rule for Thermo {
    fn about(&self) -> About {
        About::new(Lie::Cells(2), &[]).turning()
    }

    fn check(&self, clue: &Clue, frame: Frame) -> Checked {
        at_most(clue, frame.digits())
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        grid.each_link(&clue.cells, allows)
    }

    fn apart(&self, clue: &Clue, _: Frame, add: &mut dyn FnMut(&[Cell])) {
        add(&clue.cells);
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        out.along(&clue.cells, allows);
    }

    fn glyphs(&self, clue: &Clue, out: &mut Sketch) {
        out.thread(&clue.cells, Stroke::solid(Rgb::MARK, 0.27));
        out.fill(
            Layer::Lines,
            Shape::Circle { centre: centre(clue.cells[0]), radius: 0.39 },
            Rgb::MARK,
        );
    }
}

fn allows(a: i32, b: i32) -> bool {
    a < b
}
