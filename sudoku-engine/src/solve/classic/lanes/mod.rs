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

/// The place in reading order of the cell at `row` and `column` of the box at `band` and `stack`.
const fn place(band: usize, stack: usize, row: usize, column: usize) -> usize {
    27 * band + 9 * row + 3 * stack + column
}
