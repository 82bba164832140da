//! One long diagonal is a house.

use super::{About, Checked, Lie, Rule, ensure};
use crate::board::glyph::{Layer, Rgb, Shape, Sketch, Stroke, centre};
use crate::board::{Cell, Clue, Filled, Frame, HouseKind};

pub(super) struct SingleDiagonal;

impl Rule for SingleDiagonal {
    fn about(&self) -> About {
        About::new(Lie::Diagonal, &[]).turning()
    }

    fn check(&self, clue: &Clue, frame: Frame) -> Checked {
        let is_long =
            clue.cells.len() == frame.digits() && frame.grid_around(&clue.cells).is_some();
        ensure(is_long, || "it must run from corner to corner".into())
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        grid.each_pair(&clue.cells, |a, b| a != b)
    }

    fn apart(&self, clue: &Clue, _: Frame, add: &mut dyn FnMut(&[Cell])) {
        add(&clue.cells);
    }

    fn house(&self) -> Option<HouseKind> {
        Some(HouseKind::Diagonal)
    }

    fn glyphs(&self, clue: &Clue, out: &mut Sketch) {
        let (first, last) = (centre(clue.cells[0]), centre(clue.cells[clue.cells.len() - 1]));
        let overhang = (last - first).unit() * 0.67;
        out.stroke(
            Layer::Lines,
            Shape::line([first - overhang, last + overhang]),
            Stroke::solid(Rgb::DIAGONAL, 0.04),
        );
    }
}
