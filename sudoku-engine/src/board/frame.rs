//! The bare board, as a rule sees it.
//!
//! The board is a square with a *side*, whose cells are numbered in reading order. Its *live* cells
//! are those of a grid, and any others are *holes*. A grid has as many rows, columns and boxes as
//! there are *digits*, which is what `size` means.

use std::ops::RangeInclusive;

use super::{Cell, Grid, Rules, Variant};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Frame<'a> {
    side: usize,
    digits: usize,
    /// The top left cell of each grid.
    grids: &'a [Cell],
    /// The number of each cell's box or region, in reading order, or [`Rules::HOLE`].
    regions: &'a [u8],
}

impl<'a> Frame<'a> {
    #[inline]
    pub(super) fn new(variant: &'a Variant, regions: &'a [u8]) -> Self {
        Self { side: variant.side(), digits: variant.size(), grids: variant.grids(), regions }
    }

    /// One grid of any size, for a caller who knows no more and asks for no region.
    pub(crate) fn square(size: usize) -> Self {
        Self { side: size, digits: size, grids: const { &[Cell::new(0, 0)] }, regions: &[] }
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
    #[inline]
    pub(crate) fn contains(self, cell: Cell) -> bool {
        cell.index_in(self.side).is_some_and(|index| self.regions.get(index) != Some(&Rules::HOLE))
    }

    pub(crate) fn is_hole(self, cell: Cell) -> bool {
        cell.index_in(self.side).is_some() && !self.contains(cell)
    }

    /// The top left cell of each grid that has `cell`.
    pub(crate) fn grids_at(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.grids.iter().copied().filter(move |&corner| cell.is_in_grid(corner, self.digits))
    }

    /// The top left cell of the first grid that has all of `cells`.
    pub(crate) fn grid_around(self, cells: &[Cell]) -> Option<Cell> {
        let has_all = |&corner: &Cell| cells.iter().all(|it| it.is_in_grid(corner, self.digits));
        self.grids.iter().copied().find(has_all)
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

    /// For each of `cells`, numbers below 64 for its row, its column and its box or region, unless
    /// they are in too many. A cell of several grids is counted in the first.
    pub(crate) fn houses_of(self, cells: &[Cell]) -> Option<Vec<[u8; 3]>> {
        let mut houses =
            Vec::from_iter(cells.iter().map(|&it| [it.row(), it.column(), self.region_of(it)]));
        for way in (0..3).filter(|_| self.side != self.digits) {
            let mut seen = Vec::new();
            for (houses, &cell) in houses.iter_mut().zip(cells) {
                let house = (self.grids_at(cell).next(), houses[way]);
                seen.extend((!seen.contains(&house)).then_some(house));
                houses[way] = seen.iter().take(64).position(|&other| other == house)? as u8;
            }
        }
        Some(houses)
    }

    /// The cell so many rows down and columns right, if it is live.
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

    /// The step that `cells` take, if they run straight from edge to edge of a grid, or along a
    /// diagonal from edge to edge of the live cells.
    pub(crate) fn crossing(self, cells: &[Cell]) -> Option<(i8, i8)> {
        let first = *cells.first()?;
        let steps = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
        steps.into_iter().find(|&(down, right)| {
            let crosses = |grid: Option<Cell>| {
                let is_inside = |to: &Cell| grid.is_none_or(|at| to.is_in_grid(at, self.digits));
                let next = |cell, step| self.step(cell, step).filter(is_inside);
                let run = std::iter::successors(Some(first), |&cell| next(cell, (down, right)));
                run.eq(cells.iter().copied()) && next(first, (-down, -right)).is_none()
            };
            self.grids_at(first).map(Some).any(crosses) || down != 0 && right != 0 && crosses(None)
        })
    }

    /// Whether there is room to write before `cells`, which are a [crossing](Frame::crossing).
    pub(crate) fn has_room_before(self, cells: &[Cell]) -> bool {
        self.crossing(cells)
            .is_some_and(|(down, right)| self.step(cells[0], (-down, -right)).is_none())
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
