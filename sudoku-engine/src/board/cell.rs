use std::fmt;

use serde::{Deserialize, Serialize};

/// A place on a grid: a row and a column, each counted from 0.
///
/// A cell does not know its grid's size, so calls that take one check that it is on their grid.
/// It prints as players write it, from 1 (`r1c3`), and its JSON form is `[row, column]`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(expecting = "a cell, as [row, column]")]
pub struct Cell(u8, u8);

impl Cell {
    /// The cell at `row` and `column`.
    pub const fn new(row: u8, column: u8) -> Self {
        Self(row, column)
    }

    /// The row, from 0 at the top.
    pub const fn row(self) -> u8 {
        self.0
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> u8 {
        self.1
    }

    /// Its place in reading order on a grid of side `size`, or `None` if it is off that grid.
    pub const fn index_in(self, size: usize) -> Option<usize> {
        if (self.0 as usize) < size && (self.1 as usize) < size {
            Some(self.index(size))
        } else {
            None
        }
    }

    /// Like [`Cell::index_in`], for a cell known to be on the grid.
    pub(crate) const fn index(self, size: usize) -> usize {
        self.0 as usize * size + self.1 as usize
    }

    pub(crate) const fn from_index(index: usize, size: usize) -> Self {
        Self((index / size) as u8, (index % size) as u8)
    }

    /// Whether it is in the grid of side `size` whose top left cell is `corner`.
    pub(crate) fn is_in_grid(self, corner: Self, size: usize) -> bool {
        let is_near =
            |line: u8, first: u8| line.checked_sub(first).is_some_and(|by| usize::from(by) < size);
        is_near(self.0, corner.0) && is_near(self.1, corner.1)
    }

    /// Where this cell of a grid is on the board, if the grid's top left cell is `corner`.
    pub(crate) const fn on_board(self, corner: Self) -> Self {
        Self(self.0 + corner.0, self.1 + corner.1)
    }

    /// Where this cell of the board is in its grid, whose top left cell is `corner`.
    pub(crate) const fn in_grid(self, corner: Self) -> Self {
        Self(self.0 - corner.0, self.1 - corner.1)
    }

    /// Every cell of a grid of side `size`, in reading order.
    pub(crate) fn all(size: usize) -> impl Iterator<Item = Self> + Clone + use<> {
        (0..size as u8).flat_map(move |row| (0..size as u8).map(move |column| Self(row, column)))
    }

    /// Every pair of neighbours on a grid of side `size`, each in reading order.
    pub(crate) fn edges(size: usize) -> impl Iterator<Item = (Self, Self)> + use<> {
        Self::all(size).flat_map(move |cell| {
            cell.neighbours(size).filter(move |&other| other > cell).map(move |other| (cell, other))
        })
    }

    /// Where one of the eight turns and mirrors of the grid takes it. `turn` has a bit each for
    /// flipping the rows, flipping the columns, and then transposing.
    pub(crate) fn turned(self, turn: u8, size: usize) -> Self {
        let flipped =
            |line: u8, bit: u8| if turn & bit == 0 { line } else { size as u8 - 1 - line };
        let (row, column) = (flipped(self.0, 1), flipped(self.1, 2));
        if turn & 4 == 0 { Self(row, column) } else { Self(column, row) }
    }

    /// The cells that share an edge with this one, on a grid of side `size`.
    pub(crate) fn neighbours(self, size: usize) -> impl Iterator<Item = Self> + Clone + use<> {
        [(-1, 0), (0, -1), (0, 1), (1, 0)]
            .into_iter()
            .map(move |(down, right)| {
                Self(self.0.wrapping_add_signed(down), self.1.wrapping_add_signed(right))
            })
            .filter(move |cell| cell.index_in(size).is_some())
    }
}

impl From<(u8, u8)> for Cell {
    fn from((row, column): (u8, u8)) -> Self {
        Self(row, column)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", u16::from(self.0) + 1, u16::from(self.1) + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
