//! A puzzle's rules as a list of constraints, cheapest first.

use crate::board::{CageTarget, Cell, Places, RuleKind, Rules};

pub(super) enum Constraint {
    /// Every digit has a place in this one of [`Rules::all_houses`].
    House(usize),
    /// Two neighbours are consecutive if they are marked, and not if they are not.
    Neighbours {
        cells: [u16; 2],
        marked: bool,
    },
    MagicSquare([u16; 9]),
    /// A cage, or a sum that follows from the cages.
    Total {
        cells: Places,
        target: CageTarget,
        distinct: bool,
        overlaps: Vec<Overlap>,
    },
    /// A digit that a house has only where it meets another is nowhere else in the other.
    Locks {
        house: usize,
        overlaps: Vec<Overlap>,
    },
}

/// Where some cells meet a house.
pub(super) struct Overlap {
    /// A bit for each of the cells that is in the house.
    pub(super) shared: u32,
    /// Its place in [`Rules::all_houses`].
    pub(super) house: usize,
}

/// How many of the constraints that follow from the stated ones are in a model. They prune much
/// more, but take longer to set up than an easy puzzle takes to solve.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Strength {
    Stated,
    /// Digits locked where houses and cages overlap.
    Locks,
    /// Locks, and the sums that cages leave over.
    Leftovers,
}

pub(super) struct Model {
    pub(super) strength: Strength,
    pub(super) rules: Rules,
    pub(super) constraints: Vec<Constraint>,
    /// For each cell, a bit for each constraint on it.
    watchers: Vec<u64>,
}

impl Model {
    pub(super) fn new(rules: &Rules, strength: Strength) -> Self {
        let size = rules.size();
        let index = |cell: Cell| cell.index(size) as u16;
        let mut constraints: Vec<_> =
            (0..rules.all_houses().len()).map(Constraint::House).collect();
        if rules.variant().has(RuleKind::Consecutive) {
            constraints.extend(Cell::edges(size).map(|(a, b)| Constraint::Neighbours {
                cells: [a, b].map(index),
                marked: rules.is_marked(a, b),
            }));
        }
        constraints
            .extend(rules.magic_cells().map(|cells| Constraint::MagicSquare(cells.map(index))));
        constraints.extend(rules.cages().iter().map(|cage| Constraint::Total {
            cells: cage.cells().iter().copied().map(index).collect(),
            target: cage.target(),
            distinct: true,
            overlaps: Vec::new(),
        }));
        let mut model = Self { strength, rules: rules.clone(), constraints, watchers: Vec::new() };
        if strength == Strength::Leftovers {
            model.add_leftovers();
        }
        if strength != Strength::Stated {
            model.add_locks();
        }
        model.index_watchers();
        model
    }

    fn add_leftovers(&mut self) {
        let mut leftovers: Vec<_> = self.rules.leftovers().iter().collect();
        leftovers.sort_by_key(|leftover| (leftover.cells.len(), &leftover.cells[..], leftover.sum));
        leftovers.dedup_by_key(|leftover| (&leftover.cells, leftover.sum));
        self.constraints.extend(leftovers.into_iter().map(|leftover| Constraint::Total {
            cells: leftover.cells,
            target: CageTarget::Sum(leftover.sum),
            distinct: leftover.distinct,
            overlaps: Vec::new(),
        }));
    }

    fn add_locks(&mut self) {
        let rules = &self.rules;
        let mut shared = vec![0; rules.all_houses().len()];
        for constraint in &mut self.constraints {
            if let Constraint::Total { cells, overlaps, .. } = constraint {
                *overlaps = overlaps_of(rules, cells, &mut shared);
            }
        }
        self.constraints.extend(rules.all_houses().iter().enumerate().map(|(house, cells)| {
            Constraint::Locks { house, overlaps: overlaps_of(rules, cells.indices(), &mut shared) }
        }));
    }

    pub(super) fn cells_of<'a>(&'a self, constraint: &'a Constraint) -> &'a [u16] {
        match constraint {
            Constraint::House(house) | Constraint::Locks { house, .. } => {
                self.rules.all_houses()[*house].indices()
            }
            Constraint::Neighbours { cells, .. } => cells,
            Constraint::MagicSquare(cells) => cells,
            Constraint::Total { cells, .. } => cells,
        }
    }

    /// The length of a set of constraints.
    #[inline]
    pub(super) fn words(&self) -> usize {
        self.constraints.len().div_ceil(64)
    }

    /// The set of constraints on `cell`.
    #[inline]
    pub(super) fn watchers(&self, cell: usize) -> &[u64] {
        &self.watchers[cell * self.words()..][..self.words()]
    }

    fn index_watchers(&mut self) {
        let mut watchers = vec![0; self.rules.cell_count() * self.words()];
        for (number, constraint) in self.constraints.iter().enumerate() {
            for &cell in self.cells_of(constraint) {
                watchers[usize::from(cell) * self.words() + number / 64] |= 1 << (number % 64);
            }
        }
        self.watchers = watchers;
    }
}

/// The houses that have two or more of `cells`, and other cells too. `shared` has a zero for each
/// house, and is left that way.
fn overlaps_of(rules: &Rules, cells: &[u16], shared: &mut [u32]) -> Vec<Overlap> {
    let houses_at = |&cell: &u16| rules.houses_at(cell.into()).iter().map(|&house| house as usize);
    for (place, cell) in cells.iter().enumerate() {
        houses_at(cell).for_each(|house| shared[house] |= 1 << place);
    }
    let overlaps = (cells.iter().flat_map(houses_at))
        .map(|house| Overlap { shared: std::mem::take(&mut shared[house]), house });
    let partial =
        |overlap: &Overlap| (2..rules.size()).contains(&(overlap.shared.count_ones() as usize));
    overlaps.filter(partial).collect()
}
