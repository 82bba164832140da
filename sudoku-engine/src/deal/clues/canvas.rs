//! Where there is still room to draw.

use crate::board::{Cell, Frame};

/// A place to draw, in half cells down and across from the centre of the top left cell. So a cell's
/// centre has two even numbers, an edge has one, and a corner has none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Spot(pub(super) i8, pub(super) i8);

/// How far outside the grid a number stands.
const MARGIN: i8 = 2;

impl Spot {
    pub(super) fn of(cell: Cell) -> Self {
        Self::between(cell, cell)
    }

    /// Where a line from one cell to the next passes. Two that would cross have the same one.
    pub(super) fn between(a: Cell, b: Cell) -> Self {
        Self((a.row() + b.row()) as i8, (a.column() + b.column()) as i8)
    }

    pub(super) fn moved(self, (down, right): (i8, i8)) -> Self {
        Self(self.0 + down, self.1 + right)
    }

    /// The cell whose centre it is.
    pub(super) fn cell(self, frame: Frame) -> Option<Cell> {
        let cell = Cell::new((self.0 / 2) as u8, (self.1 / 2) as u8);
        ((self.0 | self.1) & 1 == 0 && frame.contains(cell)).then_some(cell)
    }
}

pub(super) struct Canvas {
    width: usize,
    taken: Vec<bool>,
}

impl Canvas {
    pub(super) fn new(frame: Frame) -> Self {
        let width = 2 * frame.side() - 1 + 2 * MARGIN as usize;
        Self { width, taken: vec![false; width * width] }
    }

    pub(super) fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let width = self.width;
        (0..width * width)
            .map(move |at| Spot((at / width) as i8 - MARGIN, (at % width) as i8 - MARGIN))
    }

    pub(super) fn is_free(&self, spot: Spot) -> bool {
        !self.taken[self.place(spot)]
    }

    pub(super) fn has_room(&self, spots: &[Spot]) -> bool {
        spots.iter().all(|&spot| self.is_free(spot))
    }

    pub(super) fn take(&mut self, spot: Spot) {
        let place = self.place(spot);
        self.taken[place] = true;
    }

    fn place(&self, spot: Spot) -> usize {
        (spot.0 + MARGIN) as usize * self.width + (spot.1 + MARGIN) as usize
    }
}
