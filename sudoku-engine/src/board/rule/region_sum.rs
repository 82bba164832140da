//! Box borders cut a line into pieces that all have one sum.

use super::{About, Lie, Rule};
use crate::board::relation::Lowering;
use crate::board::{Cell, Clue, Filled, Frame};

pub(super) struct RegionSum;

impl Rule for RegionSum {
    fn about(&self) -> About {
        About::new(Lie::Cells(2), &["loop?"]).turning().inked(0x7cc4f7, "S")
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        let pieces = pieces(clue, grid.frame);
        pieces.iter().all(|piece| grid.sum(piece) == grid.sum(&pieces[0]))
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        out.equal_sums(pieces(clue, out.frame));
    }
}

fn pieces(clue: &Clue, frame: Frame) -> Vec<Vec<Cell>> {
    let is_joined = |&a: &Cell, &b: &Cell| frame.region_of(a) == frame.region_of(b);
    let mut pieces: Vec<Vec<Cell>> = clue.cells.chunk_by(is_joined).map(Vec::from).collect();
    if let [first, .., last] = &mut pieces[..]
        && clue.is_loop
        && is_joined(&first[0], &last[0])
    {
        first.append(last);
        pieces.pop();
    }
    pieces
}
