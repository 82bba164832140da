//! The sides between cells, and sets of them.

use std::ops::{BitAnd, Sub};

use serde::{Deserialize, Serialize};

use super::{CELLS, MetaError, SIDE};
use crate::board::Cell;

/// A side that two cells share. As JSON it is those cells: `[[0, 0], [0, 1]]`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "(Cell, Cell)")]
pub struct Border(Cell, Cell);

impl Border {
    /// The border that parts two neighbours, given in either order.
    pub fn new(one: Cell, other: Cell) -> Result<Self, MetaError> {
        match one.index_in(SIDE).is_some() && one.neighbours(SIDE).any(|cell| cell == other) {
            true => Ok(Self(one.min(other), one.max(other))),
            false => Err(MetaError::Border(one, other)),
        }
    }

    /// The cells that it parts, in reading order.
    pub fn cells(self) -> [Cell; 2] {
        [self.0, self.1]
    }

    /// Each cell has a bit for its right side, and then one for its lower side.
    fn bit(self) -> u64 {
        1 << (2 * self.0.index(SIDE) + usize::from(self.0.row() != self.1.row()))
    }
}

impl TryFrom<(Cell, Cell)> for Border {
    type Error = MetaError;

    fn try_from((one, other): (Cell, Cell)) -> Result<Self, MetaError> {
        Self::new(one, other)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Borders(u64);

impl Borders {
    fn every() -> impl Iterator<Item = Border> {
        Cell::edges(SIDE).map(|(one, other)| Border(one, other))
    }

    pub(super) fn between(regions: &[u8; CELLS]) -> Self {
        Self::every().filter(|it| regions[it.0.index(SIDE)] != regions[it.1.index(SIDE)]).collect()
    }

    pub(super) fn has(self, border: Border) -> bool {
        self.0 & border.bit() != 0
    }

    pub(super) fn has_all(self, others: Self) -> bool {
        self & others == others
    }

    /// In reading order.
    pub(super) fn iter(self) -> impl Iterator<Item = Border> {
        Self::every().filter(move |&border| self.has(border))
    }

    /// The number of the area that these close round each cell, from 0 in reading order.
    pub(super) fn regions(self) -> [u8; CELLS] {
        let (mut regions, mut count) = ([u8::MAX; CELLS], 0);
        while let Some(first) = regions.iter().position(|&region| region == u8::MAX) {
            let mut reached = vec![Cell::from_index(first, SIDE)];
            while let Some(cell) = reached.pop() {
                regions[cell.index(SIDE)] = count;
                let is_open = |&next: &Cell| !self.has(Border(cell.min(next), cell.max(next)));
                let open = cell.neighbours(SIDE).filter(is_open);
                reached.extend(open.filter(|next| regions[next.index(SIDE)] == u8::MAX));
            }
            count += 1;
        }
        regions
    }
}

impl FromIterator<Border> for Borders {
    fn from_iter<I: IntoIterator<Item = Border>>(borders: I) -> Self {
        Self(borders.into_iter().fold(0, |bits, border| bits | border.bit()))
    }
}

impl BitAnd for Borders {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Borders {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
