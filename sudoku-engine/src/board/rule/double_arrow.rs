//! The two ends of a line add up to as much as the cells between them.

use super::{About, Lie, Rule};
use crate::board::glyph::{Layer, Rgb, Shape, Sketch, Stroke, centre};
use crate::board::relation::Lowering;
use crate::board::{Clue, Filled};

pub(super) struct DoubleArrow;

impl Rule for DoubleArrow {
    fn about(&self) -> About {
        About::new(Lie::Cells(3), &[]).turning()
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        let (ends, inner) = clue.ends_and_inner();
        grid.sum(&ends) == grid.sum(inner)
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        let (ends, inner) = clue.ends_and_inner();
        out.equal_sums([&ends[..], inner]);
    }

    fn glyphs(&self, clue: &Clue, out: &mut Sketch) {
        let stroke = Stroke::solid(Rgb::GREY, 0.045);
        out.thread(&clue.cells, stroke);
        let last = clue.cells.len() - 1;
        for (end, next) in
            [(0, 1), (last, last - 1)].map(|(end, next)| (clue.cells[end], clue.cells[next]))
        {
            let towards = (centre(end) - centre(next)).unit();
            out.ring(end, Rgb::GREY);
            out.stroke(
                Layer::Lines,
                Shape::chevron(centre(end) - towards * 0.43, towards, 0.16, 0.14),
                stroke,
            );
        }
    }
}
