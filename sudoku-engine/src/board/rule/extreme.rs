//! Each of some cells is larger, or smaller, than its neighbours that are not among them.

use std::cmp::Ordering;

use super::{About, Lie, Rule};
use crate::board::glyph::{Layer, Rgb, Shape, Sketch, Stroke, centre};
use crate::board::relation::Lowering;
use crate::board::{Cell, CellSet, Clue, Filled, Frame};

pub(super) const MAXIMUM: Extreme = Extreme(Ordering::Greater);
pub(super) const MINIMUM: Extreme = Extreme(Ordering::Less);

pub(super) struct Extreme(Ordering);

impl Rule for Extreme {
    fn about(&self) -> About {
        About::new(Lie::Cells(1), &[]).turning()
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        borders(clue, grid.frame).all(|[a, b]| grid.at(a).cmp(&grid.at(b)) == self.0)
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        let table = out.table(|a, b| a.cmp(&b) == self.0);
        borders(clue, out.frame).for_each(|pair| out.chain(&pair, &table));
    }

    fn glyphs(&self, clue: &Clue, out: &mut Sketch) {
        out.shade(&clue.cells, Rgb::SHADE);
        for [inside, outside] in borders(clue, out.frame) {
            let outwards = centre(outside) - centre(inside);
            let (reach, towards) =
                if self.0.is_gt() { (0.45, outwards) } else { (0.36, outwards * -1.0) };
            let sign = Shape::chevron(centre(inside) + outwards * reach, towards, 0.08, 0.11);
            out.stroke(Layer::Lines, sign, Stroke::solid(Rgb::DARK_GREY, 0.03));
        }
    }
}

/// Each cell of the clue with each neighbour outside it.
fn borders(clue: &Clue, frame: Frame) -> impl Iterator<Item = [Cell; 2]> {
    let inside: CellSet = clue.cells.iter().copied().collect();
    let pairs = frame.edges().flat_map(|[a, b]| [[a, b], [b, a]]);
    pairs.filter(move |&[a, b]| inside.contains(a) && !inside.contains(b))
}
