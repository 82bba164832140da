//! The shape of a set of cells.

use std::collections::BTreeSet;

use crate::board::glyph::{Point, centre, point};
use crate::board::{Cell, CellSet, MAX_SIZE};
use crate::sorting::inserted;

/// Down and right steps to the cell beyond each side, clockwise from the top.
const SIDES: [(i8, i8); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

fn beyond(cell: Cell, side: usize) -> Cell {
    let (down, right) = SIDES[side % 4];
    Cell::new(cell.row().wrapping_add_signed(down), cell.column().wrapping_add_signed(right))
}

fn outwards(side: usize) -> Point {
    let (down, right) = SIDES[side % 4];
    point(right.into(), down.into())
}

/// The edge of `cells`, drawn `inset` inside it. Each piece and each hole is a loop.
pub(in crate::render) fn outline(cells: &CellSet, inset: f32) -> Vec<Vec<Point>> {
    let sides = cells.iter().flat_map(|cell| (0..4).map(move |side| (cell, side)));
    let mut edges: BTreeSet<(Cell, usize)> =
        inserted(sides.filter(|&(cell, side)| !cells.contains(beyond(cell, side))));
    let mut loops = Vec::new();
    while let Some(&(mut cell, mut side)) = edges.first() {
        let mut corners = Vec::new();
        // Walk clockwise, with the inside on the right.
        while edges.remove(&(cell, side)) {
            let edge = centre(cell) + outwards(side) * (0.5 - inset);
            let ahead = beyond(cell, side + 1);
            if !cells.contains(ahead) {
                corners.push(edge + outwards(side + 1) * (0.5 - inset));
                side = (side + 1) % 4;
            } else if cells.contains(beyond(ahead, side)) {
                corners.push(edge + outwards(side + 1) * (0.5 + inset));
                (cell, side) = (beyond(ahead, side), (side + 3) % 4);
            } else {
                cell = ahead;
            }
        }
        loops.push(corners);
    }
    loops
}

/// The parts of `cells` that are joined along edges, in reading order.
pub(super) fn pieces(cells: &CellSet) -> Vec<CellSet> {
    let mut left = *cells;
    let mut pieces = Vec::new();
    while let Some(start) = left.iter().next() {
        let mut piece = CellSet::EMPTY;
        let mut frontier = vec![start];
        while let Some(cell) = frontier.pop() {
            piece.insert(cell);
            left.remove(cell);
            frontier.extend(cell.neighbours(MAX_SIZE).filter(|&next| left.contains(next)));
        }
        pieces.push(piece);
    }
    pieces
}
