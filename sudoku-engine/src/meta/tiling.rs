//! Every way to cut the grid into five different pentominoes, and every way to fill each.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::border::Borders;
use super::{CELLS, SIDE};
use crate::board::{Cell, Grid};
use crate::solve::SolveError;

/// Cells, as a bit for each in reading order.
pub(super) type Area = u32;
/// Five areas that cover the grid, in the order of their first cells.
type Partition = [Area; SIDE];

/// In a fixed order, on which what a seed deals depends.
static TILINGS: LazyLock<Vec<Tiling>> = LazyLock::new(|| {
    let squares = partitions(&one_in_each_line(), |&area| area);
    let tilings = partitions(&pentominoes(), |&area| shape(area));
    tilings.into_iter().map(|areas| Tiling::new(areas, &squares)).collect()
});

pub(super) struct Tiling {
    pub(super) regions: [u8; CELLS],
    pub(super) borders: Borders,
    areas: Partition,
    /// The cells of each digit in each full grid, apart from which digit is which.
    pub(super) fillings: Vec<Partition>,
}

/// The cells in which each digit is given.
pub(super) struct Givens([Area; SIDE]);

impl Givens {
    pub(super) fn new(grid: &Grid) -> Self {
        let mut areas = [0; SIDE];
        grid.digits().for_each(|(cell, digit)| areas[digit.index()] |= bit(cell));
        Self(areas)
    }

    /// The digit that each area of `filling` must have, or 0, unless the givens rule it out.
    fn digits_of(&self, filling: &Partition) -> Option<[u8; SIDE]> {
        let mut digits = [0; SIDE];
        for (digit, &given) in (1..).zip(&self.0).filter(|(_, given)| **given != 0) {
            let place = filling.iter().position(|area| area & given == given)?;
            digits[place] = (digits[place] == 0).then_some(digit)?;
        }
        Some(digits)
    }
}

impl Tiling {
    fn new(areas: Partition, squares: &[Partition]) -> Self {
        let meets_all = |digit: &Area| areas.iter().all(|area| area & digit != 0);
        let fillings = squares.iter().filter(|square| square.iter().all(meets_all));
        let regions = labelled(&areas, [0, 1, 2, 3, 4]);
        Self {
            regions,
            borders: Borders::between(&regions),
            areas,
            fillings: fillings.copied().collect(),
        }
    }

    /// Those that have all of `borders`.
    pub(super) fn with(borders: Borders) -> impl Iterator<Item = &'static Self> + Clone {
        TILINGS.iter().filter(move |tiling| tiling.borders.has_all(borders))
    }

    /// Whether no region has a given twice.
    pub(super) fn parts(&self, givens: &Givens) -> bool {
        givens.0.iter().all(|digit| self.areas.iter().all(|area| (area & digit).count_ones() < 2))
    }

    /// The one solution of the jigsaw sudoku that it makes with `givens`.
    pub(super) fn solve(&self, givens: &Givens) -> Result<Grid, SolveError> {
        let mut fitting = self.fillings.iter().filter_map(|it| Some((it, givens.digits_of(it)?)));
        let (filling, digits) = fitting.next().ok_or(SolveError::NoSolution)?;
        // Two digits that are not given could change places.
        if fitting.next().is_some() || digits.iter().filter(|&&digit| digit == 0).count() > 1 {
            return Err(SolveError::MultipleSolutions);
        }
        let absent = (1..=SIDE as u8).sum::<u8>() - digits.iter().sum::<u8>();
        let digits = digits.map(|digit| if digit == 0 { absent } else { digit });
        Ok(Grid::from_valid(SIDE, labelled(filling, digits)))
    }
}

pub(super) fn bit(cell: Cell) -> Area {
    1 << cell.index(SIDE)
}

pub(super) fn cells(area: Area) -> impl Iterator<Item = Cell> + Clone {
    Cell::all(SIDE).filter(move |&cell| area & bit(cell) != 0)
}

/// The label of each cell's area.
pub(super) fn labelled(areas: &Partition, labels: [u8; SIDE]) -> [u8; CELLS] {
    let place = |cell: usize| areas.iter().position(|area| area >> cell & 1 == 1);
    std::array::from_fn(|cell| labels[place(cell).expect("the areas cover the grid")])
}

/// The same for any two areas that are each other moved, turned or flipped.
pub(super) fn shape(area: Area) -> Area {
    let in_the_corner = |turn| {
        let turned = Vec::from_iter(cells(area).map(|cell| cell.turned(turn, SIDE)));
        let top = turned.iter().map(|cell| cell.row()).min().unwrap_or(0);
        let left = turned.iter().map(|cell| cell.column()).min().unwrap_or(0);
        turned.iter().map(|cell| bit(Cell::new(cell.row() - top, cell.column() - left))).sum()
    };
    (0..8).map(in_the_corner).fold(Area::MAX, Area::min)
}

/// The areas of five cells that `next` reaches a cell at a time, from any of `starts`.
fn grown(starts: impl Iterator<Item = Cell>, next: impl Fn(Area) -> Vec<Cell>) -> BTreeSet<Area> {
    let larger = |area: Area| next(area).into_iter().map(move |cell| area | bit(cell));
    (1..SIDE).fold(starts.map(bit).collect(), |areas: BTreeSet<_>, _| {
        areas.into_iter().flat_map(larger).collect()
    })
}

fn pentominoes() -> BTreeSet<Area> {
    grown(Cell::all(SIDE), |area| {
        let beside = cells(area).flat_map(|cell| cell.neighbours(SIDE));
        beside.filter(|&cell| area & bit(cell) == 0).collect()
    })
}

/// The places that one digit can have: a cell of each row and of each column.
fn one_in_each_line() -> BTreeSet<Area> {
    let row = |row| (0..SIDE as u8).map(move |column| Cell::new(row, column));
    grown(row(0), |area| {
        let is_free = |next: &Cell| cells(area).all(|cell| cell.column() != next.column());
        row(area.count_ones() as u8).filter(is_free).collect()
    })
}

/// Every way to cover the grid with five of `areas` that differ in `kind`.
fn partitions(areas: &BTreeSet<Area>, kind: impl Fn(&Area) -> Area) -> Vec<Partition> {
    let mut starting_at = [const { Vec::new() }; CELLS];
    areas
        .iter()
        .for_each(|area| starting_at[area.trailing_zeros() as usize].push((*area, kind(area))));
    let mut partial: Vec<(Partition, [Area; SIDE])> = vec![Default::default()];
    for place in 0..SIDE {
        let mut longer = Vec::new();
        for (mut areas, mut kinds) in partial {
            let covered: Area = areas.iter().sum();
            for &(area, kind) in &starting_at[covered.trailing_ones() as usize] {
                if area & covered == 0 && !kinds[..place].contains(&kind) {
                    (areas[place], kinds[place]) = (area, kind);
                    longer.push((areas, kinds));
                }
            }
        }
        partial = longer;
    }
    partial.into_iter().map(|(areas, _)| areas).collect()
}
