//! Sums that follow from the cages: the "innies" and "outies" of killer sudoku.
//!
//! Houses that do not overlap have a known sum. Take away the cages that lie inside them, and the
//! cells left over have a known sum too. If more cages cover those cells, so do the cells by which
//! these stick out.

use std::ops::Range;

use super::{CageTarget, Cell, House, Lines, Places, Rules};
use crate::sorting::Sorting;

/// Some cells whose sum follows from some houses and cages.
#[derive(Debug, Clone)]
pub(crate) struct Leftover {
    /// One house, or a run of rows or of columns, as places in [`Rules::all_houses`].
    pub(crate) houses: Range<usize>,
    /// Whether the cells stick out of the houses, rather than lie inside them.
    pub(crate) outside: bool,
    /// Places in reading order, ascending.
    pub(crate) cells: Places,
    pub(crate) sum: u32,
    /// Whether the cells all see each other.
    pub(crate) distinct: bool,
}

const NO_CAGE: u16 = u16::MAX;

/// The sum cages that the arithmetic uses: each one that overlaps none before it.
struct Tiling<'a> {
    rules: &'a Rules,
    cage_of_cell: Vec<u16>,
    /// Each cage's size and sum.
    cages: Vec<(u8, u32)>,
    /// For each house and then each cage, how many cells they share.
    shared: Vec<u8>,
    /// For each cage, how many of its cells are in the area at hand.
    inside: Vec<u8>,
}

/// Every leftover of no more cells than a house has: those of single houses, then those of runs.
pub(super) fn derive(rules: &Rules) -> Vec<Leftover> {
    let size = rules.size();
    let singles = (0..rules.all_houses().len()).map(|house| house..house + 1);
    let runs = (2..=size).flat_map(|length| {
        let of_grid = move |lines: &Lines| {
            let first = lines.first;
            let starts = (0..=size - length).flat_map(move |start| first.map(|it| it + start));
            starts.take(if length == size { 1 } else { usize::MAX })
        };
        rules.lines().iter().flat_map(of_grid).map(move |at| at..at + length)
    });
    let mut tiling = Tiling::new(rules);
    let mut leftovers = Vec::with_capacity(2 * rules.all_houses().len());
    if tiling.cage_of_cell.iter().any(|&cage| cage != NO_CAGE) {
        singles.chain(runs).for_each(|houses| tiling.add_leftovers(houses, &mut leftovers));
    }
    leftovers
}

impl Leftover {
    /// The cages whose sums went into it, as places in [`Rules::cages`].
    pub(crate) fn cages(&self, rules: &Rules) -> Vec<usize> {
        let mut tiling = Tiling::new(rules);
        tiling.enter(self.houses.clone());
        let used = |&cage: &usize| tiling.inside[cage] > 0 && (self.outside || tiling.holds(cage));
        (0..rules.cages().len()).filter(used).collect()
    }
}

impl<'a> Tiling<'a> {
    fn new(rules: &'a Rules) -> Self {
        let mut cage_of_cell = vec![NO_CAGE; rules.cell_count()];
        for (number, cage) in (0..).zip(rules.cages()) {
            let cells = || cage.cells().iter().map(|cell| cell.index(rules.side()));
            if matches!(cage.target(), CageTarget::Sum(_))
                && cells().all(|cell| cage_of_cell[cell] == NO_CAGE)
            {
                cells().for_each(|cell| cage_of_cell[cell] = number);
            }
        }
        let cages: Vec<_> = (rules.cages().iter())
            .map(|cage| (cage.cells().len() as u8, cage.target().value() as u32))
            .collect();
        let mut shared = vec![0; rules.all_houses().len() * cages.len()];
        for (cell, &cage) in cage_of_cell.iter().enumerate().filter(|(_, cage)| **cage != NO_CAGE) {
            for &house in rules.houses_at(cell) {
                shared[usize::from(house) * cages.len() + usize::from(cage)] += 1;
            }
        }
        Self { rules, cage_of_cell, inside: vec![0; cages.len()], cages, shared }
    }

    fn enter(&mut self, houses: Range<usize>) {
        self.inside.fill(0);
        for house in houses {
            let shared = &self.shared[house * self.cages.len()..];
            self.inside.iter_mut().zip(shared).for_each(|(inside, cells)| *inside += cells);
        }
    }

    /// Whether the whole cage is in the area.
    fn holds(&self, cage: usize) -> bool {
        self.inside.get(cage).is_some_and(|&inside| inside == self.cages[cage].0)
    }

    fn add_leftovers(&mut self, houses: Range<usize>, leftovers: &mut Vec<Leftover>) {
        self.enter(houses.clone());
        let (rules, size, side) = (self.rules, self.rules.size(), self.rules.side());
        let (mut held_sum, mut cut_sum, mut held_cells, mut cut_cells, mut outies) =
            (0, 0, 0, 0, 0);
        for (&(cells, sum), &inside) in self.cages.iter().zip(&self.inside) {
            // Products with 0 or 1, because these two cannot be predicted.
            let (held, cut) = (inside == cells, (inside > 0) & (inside < cells));
            held_sum += sum * u32::from(held);
            held_cells += usize::from(cells * u8::from(held));
            cut_sum += sum * u32::from(cut);
            cut_cells += usize::from(inside * u8::from(cut));
            outies += usize::from((cells - inside) * u8::from(cut));
        }
        let total = (houses.len() * size * (size + 1) / 2) as u32;
        let innies = houses.len() * size - held_cells;
        let mut add = |outside: bool, mut cells: Places, sum| {
            cells.order();
            let sees_later = |(place, &cell): (usize, &u16)| {
                let peers = rules.peers(Cell::from_index(cell.into(), side));
                let mut later = cells[place + 1..].iter().rev();
                later.all(|&other| peers.contains(Cell::from_index(other.into(), side)))
            };
            let distinct =
                !outside && houses.len() == 1 || cells.iter().enumerate().all(sees_later);
            leftovers.push(Leftover { houses: houses.clone(), outside, cells, sum, distinct });
        };
        // A sum that would be negative becomes 0, which no cells can reach either.
        if held_cells > 0 && (1..=size).contains(&innies) {
            let area = rules.all_houses()[houses.clone()].iter().flat_map(House::indices).copied();
            let loose = |&cell: &u16| !self.holds(self.cage_of_cell[usize::from(cell)].into());
            add(false, area.filter(loose).collect(), total.saturating_sub(held_sum));
        }
        if cut_cells == innies && (1..=size).contains(&outies) {
            let in_area =
                |cell| rules.houses_at(cell).iter().any(|&house| houses.contains(&house.into()));
            let cut =
                (0..self.cages.len()).filter(|&cage| self.inside[cage] > 0 && !self.holds(cage));
            let places =
                cut.flat_map(|cage| rules.cages()[cage].cells()).map(|cell| cell.index(side));
            let cells = places.filter(|&cell| !in_area(cell)).map(|cell| cell as u16).collect();
            add(true, cells, (held_sum + cut_sum).saturating_sub(total));
        }
    }
}
