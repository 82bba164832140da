//! Cutting a trail of consequences down to those that its conflict rests on.

use crate::board::{Cage, Cell, Digit, DigitSet, Grid, HouseKind};
use crate::logic::board::Board;
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;
use crate::logic::{Step, Technique};

/// One thing that happened under a supposition.
pub(super) enum Event {
    Supposed(usize, Digit),
    Naked(usize, Digit),
    /// A hidden single, and its house.
    Hidden(usize, Digit, usize),
    Deduced(Box<Step>),
    Refuted(Box<Proof>),
}

/// A [`Contradiction`](crate::logic::Contradiction), with cells and houses as numbers.
#[derive(Clone, Copy)]
pub(super) enum Conflict {
    NoDigit(usize),
    NoPlace(usize, Digit),
    BrokenRule(usize),
}

/// Why a candidate is false.
pub(super) struct Proof {
    pub(super) supposed: (usize, Digit),
    pub(super) consequences: Vec<Event>,
    pub(super) conflict: Conflict,
    /// Its steps, those of nested proofs included.
    pub(super) length: usize,
    /// The events before the supposition that it rests on.
    premises: Vec<usize>,
}

impl Event {
    /// What it places, if it is a supposition or a single.
    #[inline]
    pub(super) fn single(&self) -> Option<(usize, Digit)> {
        match *self {
            Self::Supposed(cell, digit)
            | Self::Naked(cell, digit)
            | Self::Hidden(cell, digit, _) => Some((cell, digit)),
            Self::Deduced(_) | Self::Refuted(_) => None,
        }
    }

    /// What it places, of any kind.
    fn placed(&self, side: usize) -> Option<(usize, Digit)> {
        match self {
            Self::Deduced(step) => {
                step.placements().first().map(|new| (new.cell.index(side), new.digit))
            }
            _ => self.single(),
        }
    }

    fn rules_out<G: Geometry>(&self, board: &Board<G>, cell: usize, digit: Digit) -> bool {
        let by_placing = |(at, placed): (usize, Digit)| {
            if placed == digit { board.geometry.peers(at).has(cell) } else { at == cell }
        };
        match self {
            Self::Refuted(proof) => proof.supposed == (cell, digit),
            Self::Deduced(step) => {
                let mut placements = step.placements().iter();
                step.eliminations().contains(&board.candidate(cell, digit))
                    || placements.any(|new| by_placing((new.cell.index(board.side()), new.digit)))
            }
            _ => self.single().is_some_and(by_placing),
        }
    }
}

impl Proof {
    /// Takes the events after the supposition at `start` that `conflict` rests on. Unless it
    /// `is_for_reading`, a variant's rule is taken to rest on all that came before.
    pub(super) fn new<G: Geometry>(
        root: &Board<G>,
        events: &mut Vec<Event>,
        start: usize,
        supposed: (usize, Digit),
        conflict: Conflict,
        is_for_reading: bool,
    ) -> Self {
        let mut trail = Trail { root, events, needed: vec![false; events.len()], is_for_reading };
        trail.needed[start] = true;
        trail.support_conflict(conflict);
        for event in (start + 1..events.len()).rev() {
            if trail.needed[event] {
                trail.support(event);
            }
        }
        let needed = trail.needed;
        let consequences: Vec<Event> = (events.drain(start + 1..).zip(&needed[start + 1..]))
            .filter_map(|(event, &is_needed)| is_needed.then_some(event))
            .collect();
        let length =
            |event: &Event| if let Event::Refuted(inner) = event { inner.length } else { 1 };
        Self {
            supposed,
            length: 1 + consequences.iter().map(length).sum::<usize>(),
            consequences,
            conflict,
            premises: (0..start).filter(|&event| needed[event]).collect(),
        }
    }
}

/// Events, and which of them the proof needs.
struct Trail<'a, G: Geometry> {
    /// The board before any event.
    root: &'a Board<'a, G>,
    events: &'a [Event],
    needed: Vec<bool>,
    is_for_reading: bool,
}

impl<G: Geometry> Trail<'_, G> {
    fn support_conflict(&mut self, conflict: Conflict) {
        let (root, end) = (self.root, self.events.len());
        match conflict {
            Conflict::NoDigit(cell) => self.need_gone(end, G::Set::only(cell), root.marks(cell)),
            Conflict::NoPlace(house, digit) => {
                self.need_gone(end, root.geometry.houses()[house], digit.into());
            }
            Conflict::BrokenRule(cell) if self.is_for_reading => self.need_digits_against(cell),
            // A total or a mark joins a cell to some of its peers.
            Conflict::BrokenRule(cell) => {
                let near = root.geometry.peers(cell) | G::Set::only(cell);
                for (event, needed) in self.events.iter().zip(&mut self.needed) {
                    *needed |= match event {
                        Event::Deduced(step) => !step.placements().is_empty(),
                        _ => event.single().is_some_and(|(at, _)| near.has(at)),
                    };
                }
            }
        }
    }

    /// Marks the earlier events that `event` rests on.
    fn support(&mut self, event: usize) {
        let root = self.root;
        match &self.events[event] {
            Event::Supposed(..) => {}
            &Event::Naked(cell, digit) => {
                self.need_gone(event, G::Set::only(cell), root.marks(cell) - digit.into());
            }
            &Event::Hidden(cell, digit, house) => {
                self.need_gone(event, root.geometry.houses()[house].without(cell), digit.into());
            }
            Event::Refuted(proof) => proof.premises.iter().for_each(|&at| self.needed[at] = true),
            Event::Deduced(step) => self.support_step(event, step),
        }
    }

    fn support_step(&mut self, event: usize, step: &Step) {
        let side = self.root.side();
        let cells = G::Set::of(step.cells().iter().map(|cell| cell.index(side)));
        let house = |number: usize| {
            G::Set::of(step.houses()[number].indices().iter().map(|&cell| cell.into()))
        };
        match step.technique() {
            Technique::NakedPair => {
                self.need_gone(event, cells, DigitSet::full(self.root.size()) - step.digits())
            }
            Technique::Pointing | Technique::Claiming | Technique::HiddenPair => {
                self.need_gone(event, house(0) & !cells, step.digits());
            }
            _ if self.is_for_reading => self.need_cells(event, cells | self.also_read_by(step)),
            _ => self.needed[..event].fill(true),
        }
    }

    /// What a variant's step reads besides its own cells: its cage, or its implied house.
    fn also_read_by(&self, step: &Step) -> G::Set {
        let set_of = |cells: &mut dyn Iterator<Item = Cell>| {
            G::Set::of(cells.map(|cell| cell.index(self.root.side())))
        };
        match step.houses() {
            [] => set_of(&mut step.cages().iter().flat_map(Cage::cells).copied()),
            [house] if house.kind() == HouseKind::Implied => set_of(&mut house.cells().iter()),
            _ => G::Set::EMPTY,
        }
    }

    /// Marks the events before `end` that filled `cells`, or took candidates from those still empty.
    fn need_cells(&mut self, end: usize, mut cells: G::Set) {
        let side = self.root.side();
        for (event, needed) in self.events[..end].iter().zip(&mut self.needed) {
            if let Some((cell, _)) = event.placed(side).filter(|&(cell, _)| cells.has(cell)) {
                (*needed, cells) = (true, cells.without(cell));
            }
        }
        self.need_gone(end, cells, DigitSet::full(self.root.size()));
    }

    /// Marks the placements without which the digit in `cell` would break no rule.
    fn need_digits_against(&mut self, cell: usize) {
        let (root, side) = (self.root, self.root.side());
        let placed = self
            .events
            .iter()
            .enumerate()
            .filter_map(|(at, event)| Some((at, event.placed(side)?)));
        let mut grid = Grid::from_valid(side, root.values());
        placed.clone().for_each(|(_, (place, digit))| grid.values_mut()[place] = digit.get());
        for (event, (place, digit)) in placed.rev() {
            grid.values_mut()[place] = 0;
            if place == cell || !root.rules.breaks_other_rule(&grid, root.cell(cell)) {
                (grid.values_mut()[place], self.needed[event]) = (digit.get(), true);
            }
        }
    }

    /// Marks events before `end` that rule `digits` out of `cells`, preferring those marked already.
    fn need_gone(&mut self, end: usize, cells: G::Set, digits: DigitSet) {
        for digit in digits {
            for cell in (cells & self.root.places(digit)).cells() {
                let causes =
                    (0..end).filter(|&at| self.events[at].rules_out(self.root, cell, digit));
                if let Some(cause) = causes.min_by_key(|&at| !self.needed[at]) {
                    self.needed[cause] = true;
                }
            }
        }
    }
}
