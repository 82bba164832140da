//! The places within a cell.

use crate::board::glyph::{Point, centre, point};
use crate::board::{Cell, Digit};
use crate::game::NoteLayout;

/// Where a cell's digit and its notes go.
#[derive(Clone, Copy)]
pub(in crate::render) struct Spots {
    layout: NoteLayout,
    pub(in crate::render) caged: bool,
}

impl Spots {
    pub(in crate::render) fn new(size: usize, caged: bool) -> Self {
        Self { layout: NoteLayout::for_size(size), caged }
    }

    /// A digit is a little low in a cage, to be clear of the total.
    pub(in crate::render) fn digit(self, cell: Cell) -> Point {
        centre(cell) + point(0.0, if self.caged { 0.06 } else { 0.0 })
    }

    /// The centre and the size of the part of a cell that notes fill, clear of cages and totals.
    pub(in crate::render) fn area(self) -> (Point, Point) {
        if self.caged {
            (point(0.0, 0.085), point(0.74, 0.6))
        } else {
            (point(0.0, 0.0), point(0.88, 0.88))
        }
    }

    /// The size of one note's spot.
    pub(in crate::render) fn size(self) -> Point {
        let (_, area) = self.area();
        point(area.x / f32::from(self.layout.columns), area.y / f32::from(self.layout.rows))
    }

    pub(in crate::render) fn of(self, cell: Cell, digit: Digit) -> Point {
        let ((row, column), (middle, area), spot) =
            (self.layout.spot(digit), self.area(), self.size());
        let within = point((f32::from(column) + 0.5) * spot.x, (f32::from(row) + 0.5) * spot.y);
        centre(cell) + middle - area * 0.5 + within
    }
}
