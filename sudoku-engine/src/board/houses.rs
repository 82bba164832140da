//! The houses that follow from the variant alone, on all the grids of a board.
//!
//! A house that several grids share is listed once.

use std::ops::Range;

use super::{Cell, CellSet, House, HouseKind, Rules, RulesError, Variant, house};
use crate::sorting::Sorting;

/// A grid's rows and its columns, each of which are a run of [`Rules::houses`].
#[derive(Debug, Clone, Copy)]
pub(crate) struct Lines {
    /// The place of its first row, and that of its first column.
    pub(crate) first: [usize; 2],
    pub(crate) count: usize,
}

impl Lines {
    /// Those of each grid. `houses` start with the rows and the columns.
    pub(super) fn of_each(variant: &Variant, houses: &[House]) -> Vec<Self> {
        let lines = |corner: &Cell| {
            let first = [HouseKind::Row, HouseKind::Column].map(|kind| {
                let start = corner.index(variant.side()) as u16;
                let is_first = |it: &House| it.kind() == kind && it.indices()[0] == start;
                houses.iter().position(is_first).expect("a line starts at each corner")
            });
            Self { first, count: variant.size() }
        };
        variant.grids().iter().map(lines).collect()
    }

    pub(crate) fn rows(self) -> Range<usize> {
        self.first[0]..self.first[0] + self.count
    }

    pub(crate) fn columns(self) -> Range<usize> {
        self.first[1]..self.first[1] + self.count
    }
}

/// The houses of `kind`. Grids that share lines come together, so that each one's are a run.
pub(super) fn of_kind(kind: HouseKind, variant: &Variant) -> Vec<House> {
    let (pattern, mut corners) = (house::pattern(kind, *variant), variant.grids().to_vec());
    if kind == HouseKind::Row {
        corners.order_by_key(|corner| (corner.column(), corner.row()));
    }
    let mut houses: Vec<House> = Vec::new();
    for corner in corners {
        let earlier = houses.len();
        for (number, cells) in pattern.iter().enumerate() {
            let cells: CellSet = cells.iter().map(|cell| cell.on_board(corner)).collect();
            if houses[..earlier].iter().all(|known| *known.cells() != cells) {
                houses
                    .push(House::new(kind, number, cells, variant.side()).of_grid(corner, variant));
            }
        }
    }
    houses
}

/// The number of each cell's box in reading order, or [`Rules::HOLE`]. Where the boxes of two grids
/// cross, each piece between their borders has a number of its own.
pub(super) fn box_map(variant: &Variant) -> Result<Vec<u8>, RulesError> {
    let Some(shape) = variant.box_shape() else { return Ok(Vec::new()) };
    if !variant.has_grids() {
        return Ok(house::box_map(shape));
    }
    let (boxes, mut pieces) = (of_kind(HouseKind::Box, variant), Vec::new());
    let number = |cell| {
        let piece = Vec::from_iter((0..boxes.len()).filter(|&it| boxes[it].contains(cell)));
        if piece.is_empty() {
            return Ok(Rules::HOLE);
        }
        let number = pieces.iter().position(|known| *known == piece).unwrap_or(pieces.len());
        pieces.extend((number == pieces.len()).then_some(piece));
        let limit = usize::from(Rules::HOLE);
        let too_many = RulesError::TooMany { what: "areas between the borders of boxes", limit };
        (number < limit).then_some(number as u8).ok_or(too_many)
    };
    Cell::all(variant.side()).map(number).collect()
}
