//! A position, and what is worked out about it only when an expert technique first asks.

mod graph;
mod report;

use std::cell::{OnceCell, RefCell};
use std::ops::ControlFlow::{self, Continue};

pub(super) use self::graph::{Bond, Graph, Id, Stem};
pub(super) use self::report::Report;
use crate::board::{Cell, Digit, DigitSet, House, Rules};
use crate::logic::Candidate;
use crate::logic::mask::{Mask, Words};
use crate::words::{Value, and};

/// What the expert techniques carry from one search to the next.
#[derive(Default)]
pub(super) struct Analyses {
    pub(super) narrow: Option<Box<Analysis<u128>>>,
    pub(super) wide: Option<Box<Analysis<Words<10>>>>,
    pub(super) spent: u64,
}

/// A board of any geometry.
pub(super) struct Seen<'a> {
    pub(super) rules: &'a Rules,
    pub(super) values: &'a [u8],
    pub(super) marks: &'a [DigitSet],
    /// In a classic puzzle with one solution, the filled cells that are not givens.
    pub(super) deduced: Option<u128>,
}

pub(super) struct Analysis<S> {
    pub(super) rules: Rules,
    pub(super) peers: Vec<S>,
    /// The rows, the columns, and then the other stated houses.
    pub(super) houses: Vec<S>,
    /// For each house, the others with which it shares two cells or more.
    pub(super) overlaps: Vec<Vec<usize>>,
    pub(super) marks: Vec<DigitSet>,
    pub(super) open: S,
    places: Vec<S>,
    /// Without almost locked sets, and with them.
    graphs: [OnceCell<Graph>; 2],
    /// For each digit, those of its places that are in no template. Most steps leave it true.
    pub(super) untemplated: RefCell<Vec<Option<S>>>,
}

impl<S: Mask> Analysis<S> {
    /// The analysis of `position`, which keeps all that still holds of the `last`.
    pub(super) fn of<'a>(last: &'a mut Option<Box<Self>>, position: &Seen) -> &'a Self {
        let analysis = last.get_or_insert_with(|| Box::new(Self::new(position.rules)));
        if analysis.marks != position.marks {
            analysis.update(position.marks);
        }
        analysis
    }

    fn new(rules: &Rules) -> Self {
        let set_of = |cells: &[u16]| S::of(cells.iter().map(|&cell| cell.into()));
        let houses = Vec::from_iter(rules.houses().iter().map(House::indices).map(set_of));
        let overlapping = |house: usize| {
            let overlaps =
                |&other: &usize| other != house && (houses[house] & houses[other]).len() > 1;
            (0..houses.len()).filter(overlaps).collect()
        };
        Self {
            rules: rules.clone(),
            peers: (0..rules.cell_count()).map(|cell| set_of(rules.peers_at(cell))).collect(),
            overlaps: (0..houses.len()).map(overlapping).collect(),
            houses,
            marks: Vec::new(),
            open: S::EMPTY,
            places: vec![S::EMPTY; rules.size()],
            graphs: Default::default(),
            untemplated: RefCell::new(vec![None; rules.size()]),
        }
    }

    fn update(&mut self, marks: &[DigitSet]) {
        let mut places = vec![S::EMPTY; self.places.len()];
        for (cell, digits) in marks.iter().enumerate() {
            digits.iter().for_each(|digit| places[digit.index()] |= S::only(cell));
        }
        for digit in (0..places.len()).filter(|&digit| places[digit] != self.places[digit]) {
            self.untemplated.get_mut()[digit] = None;
        }
        self.open = places.iter().fold(S::EMPTY, |open, &places| open | places);
        (self.marks, self.places, self.graphs) = (marks.to_vec(), places, Default::default());
    }

    pub(super) fn graph(&self, with_sets: bool, report: &mut Report) -> ControlFlow<(), &Graph> {
        let slot = &self.graphs[usize::from(with_sets)];
        if let Some(graph) = slot.get() {
            return Continue(graph);
        }
        let graph = Graph::new(self, with_sets, report)?;
        Continue(slot.get_or_init(|| graph))
    }

    pub(super) fn size(&self) -> usize {
        self.places.len()
    }

    pub(super) fn digits(&self) -> DigitSet {
        DigitSet::full(self.size())
    }

    pub(super) fn places(&self, digit: Digit) -> S {
        self.places[digit.index()]
    }

    pub(super) fn marks_in(&self, cells: S) -> DigitSet {
        cells.cells().fold(DigitSet::EMPTY, |marks, cell| marks | self.marks[cell])
    }

    /// The empty cells that see every one of `cells`.
    pub(super) fn seeing_all(&self, cells: S) -> S {
        cells.cells().fold(self.open, |seeing, cell| seeing & self.peers[cell])
    }

    /// The empty cells that have from two to `most` candidates.
    pub(super) fn cells_with_up_to(&self, most: usize) -> S {
        S::of(self.open.cells().filter(|&cell| (2..=most).contains(&self.marks[cell].len())))
    }

    pub(super) fn houses_around(&self, cells: S) -> impl Iterator<Item = usize> {
        (0..self.houses.len()).filter(move |&house| cells.is_within(self.houses[house]))
    }

    /// Visits each set of up to `most` of the cells `among` that has up to `most_digits` candidates.
    pub(super) fn subsets(
        &self,
        among: S,
        [most, most_digits]: [usize; 2],
        visit: &mut dyn FnMut(S, usize, DigitSet),
    ) {
        let mut stack = vec![(among, S::EMPTY, 0, DigitSet::EMPTY)];
        while let Some((mut rest, cells, count, digits)) = stack.pop() {
            while let Some(cell) = rest.pop() {
                let (cells, digits) = (cells | S::only(cell), digits | self.marks[cell]);
                if digits.len() <= most_digits {
                    visit(cells, count + 1, digits);
                    stack.extend((count + 1 < most).then_some((rest, cells, count + 1, digits)));
                }
            }
        }
    }

    pub(super) fn house(&self, house: usize) -> &House {
        &self.rules.houses()[house]
    }

    pub(super) fn cell(&self, cell: usize) -> Cell {
        Cell::from_index(cell, self.rules.side())
    }

    /// The cells of a set, to go in a list.
    pub(super) fn named(&self, cells: S) -> Vec<Cell> {
        cells.cells().map(|cell| self.cell(cell)).collect()
    }

    /// `r1c1 and r1c2`: those of `cells` that have `digit` to lose.
    pub(super) fn targets(&self, cells: S, digit: Digit) -> Value {
        and(self.named(cells & self.places(digit)))
    }

    /// The candidates of `digits` in `cells`.
    pub(super) fn candidates(&self, cells: S, digits: DigitSet) -> Vec<Candidate> {
        let mut found = Vec::new();
        for cell in (cells & self.open).cells() {
            let candidate = |digit| Candidate { cell: self.cell(cell), digit };
            found.extend((self.marks[cell] & digits).iter().map(candidate));
        }
        found
    }
}
