//! Cages that are cut from the grid, each in one piece and with no digit twice.

use super::{neighbours, pick};
use crate::board::{Cage, CageTarget, Cell, Grid, RuleKind, Variant};
use crate::random::Random;

/// The size that a new cage grows to is drawn from these.
const SIZES: [usize; 8] = [2, 2, 2, 2, 2, 2, 3, 3];
/// The largest cage that joining makes.
const MOST_CELLS: usize = 5;

#[derive(Clone)]
pub(in crate::deal) struct Cages {
    variant: Variant,
    /// For each cell, the number of its cage; empty if the variant has no cages.
    cage_of_cell: Vec<Option<usize>>,
    /// A cage that is dissolved or joined to another stays here with no cells.
    shapes: Vec<Shape>,
}

#[derive(Clone, Copy, Default)]
struct Shape {
    cells: [u16; MOST_CELLS],
    len: usize,
    /// The digits in it, as a mask.
    digits: u32,
    product: bool,
}

impl Shape {
    fn cells(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        self.cells.into_iter().take(self.len).map(usize::from)
    }

    fn can_take(&self, cell: usize, solution: &Grid) -> bool {
        self.len < MOST_CELLS && self.digits >> solution.values()[cell] & 1 == 0
    }
}

impl Cages {
    pub(super) fn deal(variant: Variant, solution: &Grid, random: &mut Random) -> Self {
        let cells = if variant.has_cages() { solution.values().len() } else { 0 };
        let mut cages = Self { variant, cage_of_cell: vec![None; cells], shapes: Vec::new() };
        cages.cut(
            (0..cells).filter(|&cell| solution.values()[cell] != 0).collect(),
            solution,
            random,
        );
        cages.part_rectangles(solution, random);
        cages
    }

    /// These cages, with those at and beside `cell` cut afresh.
    pub(in crate::deal) fn recut(&self, cell: Cell, solution: &Grid, random: &mut Random) -> Self {
        let mut cages = self.clone();
        cages.cut_around(cell.index(solution.size()), solution, random);
        cages.part_rectangles(solution, random);
        cages
    }

    /// These cages, with the two that have `a` and `b` made one, if they can be.
    pub(in crate::deal) fn joined(&self, a: Cell, b: Cell, solution: &Grid) -> Option<Self> {
        let [a, b] = [a, b].map(|cell| cell.index(solution.size()));
        let (kept, lost) = (self.cage_of_cell[a]?, self.cage_of_cell[b]?);
        let (first, second) = (&self.shapes[kept], &self.shapes[lost]);
        (first.len + second.len <= MOST_CELLS && first.digits & second.digits == 0).then(|| {
            let mut cages = self.clone();
            cages.dissolve(b).for_each(|cell| cages.add(kept, cell, solution));
            cages
        })
    }

    /// Takes away every other cage, so that about half the grid has none.
    pub(super) fn thin_out(&mut self) {
        let cages = self.shapes.iter().filter_map(|shape| shape.cells().next());
        for cell in cages.step_by(2).collect::<Vec<_>>() {
            _ = self.dissolve(cell);
        }
    }

    pub(in crate::deal) fn one_cell_count(&self) -> usize {
        self.shapes.iter().filter(|shape| shape.len == 1).count()
    }

    /// The cages, with the totals that they have in `solution`.
    pub(in crate::deal) fn totalled(&self, solution: &Grid) -> impl Iterator<Item = Cage> {
        self.shapes.iter().filter(|shape| shape.len > 0).map(|shape| {
            let values = shape.cells().map(|cell| solution.values()[cell]);
            let target = if shape.product {
                CageTarget::Product(values.map(u64::from).product())
            } else {
                CageTarget::Sum(values.map(u32::from).sum())
            };
            Cage::new(shape.cells().map(|cell| Cell::from_index(cell, solution.size())), target)
        })
    }

    /// Cuts afresh where two cages hold opposite sides of a rectangle of two digits. Those could
    /// swap places and change no total, which is the commonest way to have a second solution.
    fn part_rectangles(&mut self, solution: &Grid, random: &mut Random) {
        for _ in 0..self.cage_of_cell.len() {
            let mut pairs = self.shapes.iter().flat_map(|shape| {
                shape
                    .cells()
                    .flat_map(|a| shape.cells().filter(move |&b| a < b).map(move |b| (a, b)))
            });
            let found = pairs.find(|&(a, b)| self.faces_its_swap(a, b, solution));
            match found {
                Some((cell, _)) => self.cut_around(cell, solution, random),
                None => return,
            }
        }
    }

    /// Whether a cage in a parallel line has the digits of `a` and `b` the other way round.
    fn faces_its_swap(&self, a: usize, b: usize, solution: &Grid) -> bool {
        let (size, values) = (solution.size(), solution.values());
        let (first, stride) = match b - a {
            _ if a / size == b / size => (a % size, size),
            gap if gap % size == 0 => (a - a % size, 1),
            _ => return false,
        };
        (0..size).map(|line| first + line * stride).any(|across| {
            let beside = across + b - a;
            (values[across], values[beside]) == (values[b], values[a])
                && self.cage_of_cell[across] == self.cage_of_cell[beside]
        })
    }

    fn cut_around(&mut self, cell: usize, solution: &Grid, random: &mut Random) {
        let around = neighbours(cell, solution.size()).chain([cell]);
        let mut freed: Vec<usize> = around.flat_map(|cell| self.dissolve(cell)).collect();
        random.shuffle(&mut freed);
        self.cut(freed, solution, random);
    }

    /// Grows a cage from each of `cells` that has none yet.
    fn cut(&mut self, cells: Vec<usize>, solution: &Grid, random: &mut Random) {
        let is_live = |&cell: &usize| solution.values()[cell] != 0;
        let neighbours = |cell| neighbours(cell, solution.size()).filter(is_live);
        for start in cells {
            if self.cage_of_cell[start].is_some() {
                continue;
            }
            // A cell that is walled in joins a neighbour's cage rather than stand alone.
            let beside = neighbours(start).map(|cell| self.cage_of_cell[cell]);
            if beside.clone().all(|cage| cage.is_some()) {
                let hosts =
                    beside.flatten().filter(|&cage| self.shapes[cage].can_take(start, solution));
                if let Some(host) = hosts.min_by_key(|&cage| self.shapes[cage].len) {
                    self.add(host, start, solution);
                    continue;
                }
            }
            let cage = self.shapes.len();
            let product = self.variant.has(RuleKind::Product)
                && (!self.variant.has(RuleKind::Killer) || random.below(2) == 0);
            self.shapes.push(Shape { product, ..Shape::default() });
            self.add(cage, start, solution);
            for _ in 1..SIZES[random.below(SIZES.len())] {
                let shape = self.shapes[cage];
                let around = shape.cells().flat_map(neighbours);
                let fits = |&cell: &usize| {
                    self.cage_of_cell[cell].is_none() && shape.can_take(cell, solution)
                };
                if let Some(cell) = pick(around.filter(fits), random) {
                    self.add(cage, cell, solution);
                }
            }
        }
    }

    fn add(&mut self, cage: usize, cell: usize, solution: &Grid) {
        let shape = &mut self.shapes[cage];
        shape.cells[shape.len] = cell as u16;
        shape.len += 1;
        shape.digits |= 1 << solution.values()[cell];
        self.cage_of_cell[cell] = Some(cage);
    }

    /// Frees the cells of the cage that has `cell`, and returns them.
    fn dissolve(&mut self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let cage = self.cage_of_cell[cell];
        let shape = cage.map(|cage| std::mem::take(&mut self.shapes[cage])).unwrap_or_default();
        shape.cells().for_each(|cell| self.cage_of_cell[cell] = None);
        shape.cells()
    }
}
