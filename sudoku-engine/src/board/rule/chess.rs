//! Cells that are a chess piece's move apart differ.

use super::{About, Lie, Rule};
use crate::board::{Cell, Clue, Filled, Frame};

pub(super) const KNIGHT: Piece = Piece(&[(1, -2), (1, 2), (2, -1), (2, 1)]);
pub(super) const KING: Piece = Piece(&[(1, -1), (1, 1)]);

/// Its moves down the board that leave the row and the column.
pub(super) struct Piece(&'static [(i8, i8)]);

impl Rule for Piece {
    fn about(&self) -> About {
        About::new(Lie::Free, &[]).turning().worded()
    }

    fn holds(&self, _: &Clue, grid: Filled) -> bool {
        grid.frame.pairs(self.0).all(|[a, b]| grid.at(a) != grid.at(b))
    }

    fn apart(&self, _: &Clue, frame: Frame, add: &mut dyn FnMut(&[Cell])) {
        frame.pairs(self.0).for_each(|pair| add(&pair));
    }
}
