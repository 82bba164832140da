//! Where a rule puts its relations.

use super::{Automaton, Chain, Count, Kind, Machine, Relation, Side, Sight, Sum, Table, sets};
use crate::board::{Cell, Frame};
use crate::sorting::Sorting;

/// The relations would take more memory than a puzzle may.
#[derive(Debug)]
pub(crate) struct TooIntricate;

/// What a relation is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// It is part of a rule, and clashes as soon as its digits make it impossible.
    Stated,
    /// The same, but it clashes only when it is full.
    Patient,
    /// It follows from the others, and only helps to narrow.
    Implied,
}

/// A relation, and where it came from.
#[derive(Debug, Clone)]
pub(crate) struct Part {
    pub(crate) relation: Relation,
    pub(crate) role: Role,
    /// Its clue's place among the puzzle's.
    pub(crate) clue: Option<usize>,
}

pub(crate) struct Lowering<'a> {
    pub(crate) frame: Frame<'a>,
    sight: &'a Sight,
    parts: Vec<Part>,
    role: Role,
    clue: Option<usize>,
    /// How many more cells and edges there may be. It stays at 0 once too many were asked for.
    room: usize,
}

impl<'a> Lowering<'a> {
    /// The most cells and edges in all the relations of a puzzle.
    pub(crate) const ROOM: usize = 2_000_000;
    /// What a relation takes besides its cells.
    const OVERHEAD: usize = 30;

    pub(crate) fn new(frame: Frame<'a>, sight: &'a Sight) -> Self {
        Self { frame, sight, parts: Vec::new(), role: Role::Stated, clue: None, room: Self::ROOM }
    }

    pub(crate) fn finish(self) -> Vec<Part> {
        self.parts
    }

    /// Marks what `lower` adds as coming from this clue.
    pub(crate) fn for_clue(
        &mut self,
        clue: usize,
        lower: impl FnOnce(&mut Self),
    ) -> Result<(), TooIntricate> {
        self.clue = Some(clue);
        lower(self);
        if self.room == 0 { Err(TooIntricate) } else { Ok(()) }
    }

    /// Gives what `lower` adds this role.
    pub(crate) fn with_role(&mut self, role: Role, lower: impl FnOnce(&mut Self)) {
        let before = std::mem::replace(&mut self.role, role);
        lower(self);
        self.role = before;
    }

    /// How many of `cells` are sure to differ.
    pub(crate) fn most_apart(&self, cells: &[Cell]) -> usize {
        self.sight.groups(self.places(cells)).iter().map(Vec::len).max().unwrap_or(0)
    }

    pub(crate) fn table(&self, allows: impl Fn(i32, i32) -> bool) -> Table {
        Table::new(self.frame.digits(), allows)
    }

    /// Each of `cells` holds a digit that passes `allows`.
    pub(crate) fn among(&mut self, cells: &[Cell], allows: impl Fn(i32) -> bool) {
        let digits = self.frame.each_digit().map(|digit| u32::from(allows(digit)) << (digit - 1));
        self.add(cells, Kind::Among(digits.sum()));
    }

    pub(crate) fn apart(&mut self, cells: &[Cell]) {
        self.add(cells, Kind::Apart);
    }

    /// Each of `cells` and the next are a pair of `table`.
    pub(crate) fn chain(&mut self, cells: &[Cell], table: &Table) {
        if cells.len() > 1 && self.room > 0 {
            let cells = self.places(cells);
            let kind = Kind::Chain(Chain::new(&cells, table, self.sight));
            self.push(Relation { cells, kind });
        }
    }

    /// The digits of each of `cells` and the next pass `allows`.
    pub(crate) fn along(&mut self, cells: &[Cell], allows: impl Fn(i32, i32) -> bool) {
        self.chain(cells, &self.table(allows));
    }

    /// Each of `cells` and each later one are a pair of `table`.
    pub(crate) fn every_pair(&mut self, cells: &[Cell], table: &Table) {
        for (place, &first) in cells.iter().enumerate() {
            cells[place + 1..].iter().for_each(|&second| self.chain(&[first, second], table));
        }
    }

    /// The cells, each times its weight, add up to `total`. A weight may be negative, and a cell
    /// that is there twice counts twice.
    pub(crate) fn weighted_sum(
        &mut self,
        terms: impl IntoIterator<Item = (Cell, i32)>,
        total: i32,
    ) {
        let mut terms: Vec<_> = terms.into_iter().collect();
        terms.order();
        let mut sides = [Side::default(), Side { terms: Vec::new(), constant: total }];
        for same in terms.chunk_by(|a, b| a.0 == b.0) {
            let weight: i32 = same.iter().map(|(_, weight)| weight).sum();
            let term = (weight != 0).then(|| (self.frame.place(same[0].0), weight.abs()));
            sides[usize::from(weight < 0)].terms.extend(term);
        }
        match sides.iter().all(|side| side.terms.is_empty()) {
            true => self.among(&[terms[0].0], |_| total == 0),
            false => self.push(Sum::relation(sides, self.sight)),
        }
    }

    /// One or more cells add up to `total`.
    pub(crate) fn sum(&mut self, cells: &[Cell], total: i32) {
        self.weighted_sum(cells.iter().map(|&cell| (cell, 1)), total);
    }

    /// Cells that are peers add up to `total`.
    pub(crate) fn distinct_sum(&mut self, cells: &[Cell], total: i32) {
        self.push(Sum::of_distinct(self.places(cells), total));
    }

    /// The groups, none of which has a cell twice, all have one sum.
    pub(crate) fn equal_sums<G: AsRef<[Cell]>>(&mut self, groups: impl IntoIterator<Item = G>) {
        let side = |group: G| {
            let terms = group.as_ref().iter().map(|&cell| (self.frame.place(cell), 1));
            Side { terms: terms.collect(), constant: 0 }
        };
        let sides: Vec<Side> = groups.into_iter().map(side).collect();
        if sides.len() > 1 {
            self.push(Sum::relation(sides, self.sight));
        }
    }

    /// Cells that are peers multiply to `product`.
    pub(crate) fn product(&mut self, cells: &[Cell], product: u64) {
        let sets = sets::with_product(product, cells.len(), self.frame.digits() as u64);
        self.add(cells, Kind::Product(product, sets));
    }

    /// The cells hold one of `sets`, each of which has a digit for every cell.
    pub(crate) fn sets(&mut self, cells: &[Cell], sets: impl Iterator<Item = u32>) {
        self.add(cells, Kind::Sets(sets.collect()));
    }

    /// Each digit appears among `cells` a number of times that `allows`.
    pub(crate) fn count(&mut self, cells: &[Cell], allows: impl Fn(i32, i32) -> bool) {
        let times = |digit| (0..64).map(|times| u64::from(allows(digit, times)) << times).sum();
        let times = self.frame.each_digit().map(times).collect();
        match self.frame.houses_of(cells) {
            Some(houses) => self.add(cells, Kind::Count(Count { times, houses })),
            None => self.room = 0,
        }
    }

    /// `machine` accepts the digits of `cells`.
    pub(crate) fn automaton(&mut self, cells: &[Cell], machine: &impl Machine) {
        if let Ok(automaton) =
            Automaton::new(machine, (cells.len(), self.frame.digits()), &mut self.room)
        {
            self.add(cells, Kind::Automaton(automaton));
        }
    }

    /// What `lower` adds holds for at least one of `cases`. With none, `anchor` can hold nothing.
    pub(crate) fn any_of<T>(
        &mut self,
        anchor: Cell,
        cases: impl IntoIterator<Item = T>,
        mut lower: impl FnMut(&mut Self, T),
    ) {
        let (start, mut lowered) = (self.parts.len(), Vec::<Vec<Relation>>::new());
        for case in cases {
            lower(self, case);
            lowered.push(self.parts.drain(start..).map(|part| part.relation).collect());
        }
        let mut cells: Vec<u16> =
            lowered.iter().flatten().flat_map(|it| &it.cells).copied().collect();
        cells.order();
        cells.dedup();
        match cells.is_empty() {
            true => self.among(&[anchor], |_| !lowered.is_empty()),
            false => self.push(Relation { cells, kind: Kind::AnyOf(lowered) }),
        }
    }

    fn places(&self, cells: &[Cell]) -> Vec<u16> {
        cells.iter().map(|&cell| self.frame.place(cell)).collect()
    }

    fn add(&mut self, cells: &[Cell], kind: Kind) {
        self.push(Relation { cells: self.places(cells), kind });
    }

    fn push(&mut self, relation: Relation) {
        self.room = self.room.saturating_sub(relation.cells.len() + Self::OVERHEAD);
        if self.room > 0 && !relation.cells.is_empty() {
            self.parts.push(Part { relation, role: self.role, clue: self.clue });
        }
    }
}
