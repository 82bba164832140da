//! The bare board, as a rule sees it.
//!
//! The board is a square with a *side*, whose cells are numbered in reading order. Its *live* cells
//! are those of a grid, and any others are *holes*. A grid has as many rows, columns and boxes as
//! there are *digits*, which is what `size` means.

use std::ops::RangeInclusive;

use super::{Cell, Grid, Variant};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Frame<'a> {
    side: usize,
    digits: usize,
    /// The number of each cell's box or region, in reading order.
    regions: &'a [u8],
}

impl<'a> Frame<'a> {
    pub(super) fn new(variant: &Variant, regions: &'a [u8]) -> Self {
        Self { side: variant.side(), digits: variant.size(), regions }
    }

    /// One grid of any size, for a caller who knows no more and asks for no region.
    pub(crate) fn square(size: usize) -> Self {
        Self { side: size, digits: size, regions: &[] }
    }

    /// The length of the board's side.
    pub(crate) fn side(self) -> usize {
        self.side
    }

    /// How many digits there are, which is also the length of a house.
    pub(crate) fn digits(self) -> usize {
        self.digits
    }

    /// The largest digit.
    pub(crate) fn top(self) -> i32 {
        self.digits() as i32
    }

    pub(crate) fn each_digit(self) -> RangeInclusive<i32> {
        1..=self.top()
    }

    /// Whether the cell is live.
    pub(crate) fn contains(self, cell: Cell) -> bool {
        cell.index_in(self.side()).is_some()
    }

    /// The live cells, in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        Cell::all(self.side()).filter(move |&cell| self.contains(cell))
    }

    /// The cell's place in reading order.
    pub(crate) fn place(self, cell: Cell) -> u16 {
        cell.index(self.side()) as u16
    }

    pub(crate) fn region_of(self, cell: Cell) -> u8 {
        self.regions[cell.index(self.side())]
    }

    /// The numbers of the cell's row, column and box or region.
    pub(crate) fn houses_of(self, cell: Cell) -> [u8; 3] {
        [cell.row(), cell.column(), self.region_of(cell)]
    }

    /// The cell so many rows down and columns right, if it is on the board.
    pub(crate) fn step(self, cell: Cell, (down, right): (i8, i8)) -> Option<Cell> {
        let to = Cell::new(
            cell.row().checked_add_signed(down)?,
            cell.column().checked_add_signed(right)?,
        );
        self.contains(to).then_some(to)
    }

    /// Every pair of cells that one of `moves` leads from and to.
    pub(crate) fn pairs(self, moves: &'a [(i8, i8)]) -> impl Iterator<Item = [Cell; 2]> {
        self.cells().flat_map(move |cell| {
            moves.iter().filter_map(move |&step| Some([cell, self.step(cell, step)?]))
        })
    }

    /// Every pair of cells that share a side, each in reading order.
    pub(crate) fn edges(self) -> impl Iterator<Item = [Cell; 2]> {
        self.pairs(&[(0, 1), (1, 0)])
    }

    /// The step that `cells` take, if they run straight across the board from edge to edge.
    pub(crate) fn crossing(self, cells: &[Cell]) -> Option<(i8, i8)> {
        let steps = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
        steps.into_iter().find(|&(down, right)| {
            let run = std::iter::successors(cells.first().copied(), |&cell| {
                self.step(cell, (down, right))
            });
            run.eq(cells.iter().copied()) && self.step(cells[0], (-down, -right)).is_none()
        })
    }
}

/// A full grid, as a rule's definition reads it.
#[derive(Clone, Copy)]
pub(crate) struct Filled<'a> {
    pub(crate) frame: Frame<'a>,
    pub(crate) grid: &'a Grid,
}

impl Filled<'_> {
    pub(crate) fn at(self, cell: Cell) -> i32 {
        self.grid.values()[usize::from(self.frame.place(cell))].into()
    }

    pub(crate) fn along(self, cells: &[Cell]) -> Vec<i32> {
        cells.iter().map(|&cell| self.at(cell)).collect()
    }

    pub(crate) fn sum(self, cells: &[Cell]) -> i32 {
        cells.iter().map(|&cell| self.at(cell)).sum()
    }

    /// Whether the digits of each of `cells` and the next pass `allows`.
    pub(crate) fn each_link(self, cells: &[Cell], allows: impl Fn(i32, i32) -> bool) -> bool {
        self.along(cells).windows(2).all(|pair| allows(pair[0], pair[1]))
    }

    /// Whether the digits of each of `cells` and each later one pass `allows`.
    pub(crate) fn each_pair(self, cells: &[Cell], allows: impl Fn(i32, i32) -> bool) -> bool {
        let digits = self.along(cells);
        (0..digits.len()).all(|at| digits[at + 1..].iter().all(|&later| allows(digits[at], later)))
    }

    pub(crate) fn times(self, cells: &[Cell], digit: i32) -> i32 {
        cells.iter().filter(|&&cell| self.at(cell) == digit).count() as i32
    }
}
