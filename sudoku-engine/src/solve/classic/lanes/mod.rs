//! Many positions at once, one in each 16-bit lane.
//!
//! There is a vector for each cell, and each lane of it holds that cell's candidates in one
//! position. So all deduction is bit logic between whole vectors, with no branches and no tables
//! ([`propagate`]). After each round of it, the lanes that are stuck choose a cell ([`guess`]), and
//! those that have ended take their next position ([`search`]).

mod board;
mod guess;
mod propagate;
mod search;
mod singles;

pub(super) use board::Node;
pub(super) use search::{Search, Source};
pub(crate) use singles::FillSingles;

use super::vector::Lanes;

/// The candidates of an empty cell, with bit *d* − 1 for digit *d*.
const ALL_DIGITS: u16 = 0x1ff;

/// The place in reading order of the cell at `row` and `column` of the box at `band` and `stack`.
const fn place(band: usize, stack: usize, row: usize, column: usize) -> usize {
    27 * band + 9 * row + 3 * stack + column
}

/// A cell's candidates but the lowest: not zero while it is unsolved.
#[inline(always)]
fn spare<V: Lanes>(cell: V) -> V {
    cell & (cell - V::splat(1))
}

/// A cell's digit if it is solved, and zero if it is not.
#[inline(always)]
fn if_solved<V: Lanes>(cell: V) -> V {
    cell.without(cell.where_any(spare(cell)))
}
