//! Each of some cells is larger, or smaller, than its neighbours that are not among them.

use std::cmp::Ordering;

use super::{About, Rule, Shape};
use crate::board::relation::Lowering;
use crate::board::{Cell, CellSet, Clue, Filled, Frame};

pub(super) const MAXIMUM: Extreme = Extreme(Ordering::Greater);
pub(super) const MINIMUM: Extreme = Extreme(Ordering::Less);

pub(super) struct Extreme(Ordering);

impl Rule for Extreme {
    fn about(&self) -> About {
        About::new(Shape::Cells(1), &[]).turning()
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        borders(clue, grid.frame).all(|[a, b]| grid.at(a).cmp(&grid.at(b)) == self.0)
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        let table = out.table(|a, b| a.cmp(&b) == self.0);
        borders(clue, out.frame).for_each(|pair| out.chain(&pair, &table));
    }
}

/// Each cell of the clue with each neighbour outside it.
fn borders(clue: &Clue, frame: Frame) -> impl Iterator<Item = [Cell; 2]> {
    let inside: CellSet = clue.cells.iter().copied().collect();
    let pairs = frame.edges().flat_map(|[a, b]| [[a, b], [b, a]]);
    pairs.filter(move |&[a, b]| inside.contains(a) && !inside.contains(b))
}
