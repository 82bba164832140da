//! Telling a player which of several grids is meant.

use super::Cell;
use crate::words::{Message, message};

const PLACES: [&str; 9] = [
    "top_left",
    "top",
    "top_right",
    "left",
    "centre",
    "right",
    "bottom_left",
    "bottom",
    "bottom_right",
];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Whereabouts {
    pub(super) corner: Cell,
    /// One of [`PLACES`], unless another grid is there too.
    place: Option<u8>,
}

impl Whereabouts {
    pub(super) fn new(corner: Cell, grids: &[Cell]) -> Self {
        let third = |cell: Cell, line: fn(Cell) -> u8| {
            let has_before = grids.iter().any(|&other| line(other) < line(cell));
            let has_after = grids.iter().any(|&other| line(other) > line(cell));
            1 + u8::from(has_before) - u8::from(has_after)
        };
        let place = |cell| 3 * third(cell, Cell::row) + third(cell, Cell::column);
        let own = place(corner);
        let is_alone = grids.iter().all(|&other| other == corner || place(other) != own);
        Self { corner, place: is_alone.then_some(own) }
    }

    /// `the top left grid`, or `the grid at r4c4`.
    pub(super) fn words(self) -> Message {
        match self.place {
            Some(place) => message!("grid", place = PLACES[usize::from(place)]),
            None => message!("grid-at", cell = self.corner),
        }
    }
}
