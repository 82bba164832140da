//! Sums that follow from the cages: the "innies" and "outies" of killer sudoku.
//!
//! Houses that do not overlap have a known sum. Take away the cages that lie inside them, and the
//! cells left over have a known sum too. If more cages cover those cells, so do the cells by which
//! these stick out.

use std::ops::Range;

use super::{CageTarget, Rules};

/// Some cells whose sum follows from some houses and cages.
#[derive(Debug, Clone)]
pub(crate) struct Leftover {
    /// One house, or a run of rows or of columns, as places in [`Rules::all_houses`].
    pub(crate) houses: Range<usize>,
    /// Whether the cells stick out of the houses, rather than lie inside them.
    pub(crate) outside: bool,
    /// Places in reading order, ascending.
    pub(crate) cells: Vec<u16>,
    pub(crate) sum: u32,
    /// Whether the cells all see each other.
    pub(crate) distinct: bool,
}

const NO_CAGE: u16 = u16::MAX;

/// The sum cages that the arithmetic uses: each one that overlaps none before it.
struct Tiling<'a> {
    rules: &'a Rules,
    cage_of_cell: Vec<u16>,
    /// For each cage, how many of its cells are in the area at hand.
    inside: Vec<u8>,
    in_area: Vec<bool>,
}

/// Every leftover of no more cells than a house has: those of single houses, then those of runs.
pub(super) fn derive(rules: &Rules) -> Vec<Leftover> {
    let size = rules.size();
    let singles = (0..rules.all_houses().len()).map(|house| house..house + 1);
    let runs = (2..=size).flat_map(|length| {
        let starts = (0..=size - length).flat_map(|start| [start, size + start]);
        starts.take(if length == size { 1 } else { usize::MAX }).map(move |at| at..at + length)
    });
    let mut tiling = Tiling::new(rules);
    let mut leftovers = Vec::new();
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
            let cells = || cage.cells().iter().map(|cell| cell.index(rules.size()));
            if matches!(cage.target(), CageTarget::Sum(_))
                && cells().all(|cell| cage_of_cell[cell] == NO_CAGE)
            {
                cells().for_each(|cell| cage_of_cell[cell] = number);
            }
        }
        let (inside, in_area) = (vec![0; rules.cages().len()], vec![false; rules.cell_count()]);
        Self { rules, cage_of_cell, inside, in_area }
    }

    fn area(&self, houses: Range<usize>) -> impl Iterator<Item = u16> + use<'a> {
        self.rules.all_houses()[houses].iter().flat_map(|house| house.indices()).copied()
    }

    fn enter(&mut self, houses: Range<usize>) {
        self.inside.fill(0);
        self.in_area.fill(false);
        self.area(houses).map(usize::from).for_each(|cell| {
            self.in_area[cell] = true;
            if let Some(inside) = self.inside.get_mut(usize::from(self.cage_of_cell[cell])) {
                *inside += 1;
            }
        });
    }

    /// Whether the whole cage is in the area.
    fn holds(&self, cage: usize) -> bool {
        let cells = |&inside| usize::from(inside) == self.rules.cages()[cage].cells().len();
        self.inside.get(cage).is_some_and(cells)
    }

    fn add_leftovers(&mut self, houses: Range<usize>, leftovers: &mut Vec<Leftover>) {
        self.enter(houses.clone());
        let (rules, size) = (self.rules, self.rules.size());
        let (mut held_sum, mut cut_sum, mut held_cells, mut cut_cells, mut outies) =
            (0, 0, 0, 0, 0);
        for (cage, &inside) in rules.cages().iter().zip(&self.inside) {
            let (inside, cells) = (usize::from(inside), cage.cells().len());
            if inside == cells {
                held_sum += cage.target().value() as u32;
                held_cells += cells;
            } else if inside > 0 {
                cut_sum += cage.target().value() as u32;
                cut_cells += inside;
                outies += cells - inside;
            }
        }
        let total = (houses.len() * size * (size + 1) / 2) as u32;
        let innies = houses.len() * size - held_cells;
        let mut add = |outside: bool, mut cells: Vec<u16>, sum| {
            cells.sort_unstable();
            let sees_later = |(place, &cell): (usize, &u16)| {
                let peers = rules.peers_at(cell.into());
                cells[place + 1..].iter().rev().all(|other| peers.contains(other))
            };
            let distinct =
                !outside && houses.len() == 1 || cells.iter().enumerate().all(sees_later);
            leftovers.push(Leftover { houses: houses.clone(), outside, cells, sum, distinct });
        };
        // A sum that would be negative becomes 0, which no cells can reach either.
        if held_cells > 0 && (1..=size).contains(&innies) {
            let loose = |&cell: &u16| !self.holds(self.cage_of_cell[usize::from(cell)].into());
            add(
                false,
                self.area(houses.clone()).filter(loose).collect(),
                total.saturating_sub(held_sum),
            );
        }
        if cut_cells == innies && (1..=size).contains(&outies) {
            let touched = rules.cages().iter().zip(&self.inside).filter(|(_, inside)| **inside > 0);
            let cells = touched.flat_map(|(cage, _)| cage.cells()).map(|cell| cell.index(size));
            let cells = cells.filter(|&cell| !self.in_area[cell]).map(|cell| cell as u16);
            add(true, cells.collect(), (held_sum + cut_sum).saturating_sub(total));
        }
    }
}
