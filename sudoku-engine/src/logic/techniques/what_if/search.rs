//! Following a supposition.

use std::ops::ControlFlow::{self, Continue};

use super::proof::{Conflict, Event, Proof};
use crate::board::{Digit, DigitSet, Grid};
use crate::logic::board::Board;
use crate::logic::finds::{Finds, Want};
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;
use crate::logic::unseen::Unseen;
use crate::logic::{Level, Step, Technique, TechniqueSet};
use crate::solve::Budget;

/// What may be used under a supposition. Each adds to the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Depth {
    Singles,
    /// The allowed techniques up to Medium, and for a reader hidden cages too.
    Flat,
    /// What-ifs that have none inside them.
    Nested,
    /// What-ifs of any depth, which refute every false candidate.
    Unbounded,
}

pub(super) struct Search<'a, G: Geometry> {
    root: &'a Board<'a, G>,
    /// Pays for the work.
    account: &'a mut Finds<G>,
    helpers: Finds<G>,
    /// Whether some rule is about more than houses, so that singles alone cannot see it.
    is_arithmetic: bool,
    /// What has followed from the suppositions now in force, in order.
    events: Vec<Event>,
    suppositions: u64,
    /// Whether its proofs are to be read. Otherwise they steer scores and seeds, and never change.
    is_for_reading: bool,
    work: u64,
    /// It gives up, with no error, when its work comes to this.
    pub(super) most_work: u64,
    /// It drops a supposition that has led to this many steps other than singles.
    pub(super) most_steps: usize,
}

impl<'a, G: Geometry> Search<'a, G> {
    pub(super) fn new(root: &'a Board<'a, G>, account: &'a mut Finds<G>) -> Self {
        let is_for_reading = account.want() != Want::Changes;
        let sums = [Technique::HiddenCage, Technique::WideHiddenCage];
        let sums: TechniqueSet = sums.into_iter().filter(|_| is_for_reading).collect();
        let helpers = (account.allowed() & (TechniqueSet::up_to(Level::Medium) | sums))
            .without(Technique::HiddenSingle)
            .without(Technique::NakedSingle);
        Self {
            root,
            account,
            helpers: Finds::new(Want::FirstStep, helpers, &Budget::unlimited()),
            is_arithmetic: !root.rules.is_exact_cover(),
            events: Vec::new(),
            suppositions: 0,
            is_for_reading,
            work: 0,
            most_work: u64::MAX,
            most_steps: usize::MAX,
        }
    }

    /// How many it has made so far.
    pub(super) fn suppositions(&self) -> u64 {
        self.suppositions
    }

    /// What it has paid so far.
    pub(super) fn work(&self) -> u64 {
        self.work
    }

    /// A proof that `suspect` is false, if there is one at this depth.
    pub(super) fn refute(
        &mut self,
        suspect: (usize, Digit),
        depth: Depth,
    ) -> ControlFlow<(), Option<Proof>> {
        self.events.clear();
        self.suppose(self.root, suspect, depth)
    }

    fn suppose(
        &mut self,
        board: &Board<G>,
        (cell, digit): (usize, Digit),
        depth: Depth,
    ) -> ControlFlow<(), Option<Proof>> {
        self.suppositions += 1;
        self.pay(1)?;
        let (mut board, start) = (board.clone(), self.events.len());
        self.events.push(Event::Supposed(cell, digit));
        let changed = board.place(cell, digit);
        let conflict = self.follow(&mut board, changed, depth)?;
        let proof = conflict.map(|conflict| {
            Proof::new(
                self.root,
                &mut self.events,
                start,
                (cell, digit),
                conflict,
                self.is_for_reading,
            )
        });
        self.events.truncate(start);
        Continue(proof)
    }

    /// Makes deductions until there is a conflict, or none is left to make.
    fn follow(
        &mut self,
        board: &mut Board<G>,
        mut changed: G::Set,
        depth: Depth,
    ) -> ControlFlow<(), Option<Conflict>> {
        let (mut next_probe, mut unseen) = (0, Unseen::new());
        let mut steps = 0..self.most_steps;
        while !changed.is_empty() && steps.next().is_some() {
            if let Some(conflict) = self.place_singles(board, changed, &mut unseen) {
                return Continue(Some(conflict));
            }
            changed = G::Set::EMPTY;
            if depth >= Depth::Flat {
                changed = self.take_helper_step(board, &mut unseen)?;
            }
            if changed.is_empty() && depth >= Depth::Nested {
                changed = self.probe(board, &mut next_probe)?;
            }
            if changed.is_empty() && depth == Depth::Unbounded {
                changed = self.branch(board)?;
            }
        }
        Continue(None)
    }

    /// Places singles a round at a time, which keeps the road to a conflict short.
    fn place_singles(
        &mut self,
        board: &mut Board<G>,
        mut changed: G::Set,
        unseen: &mut Unseen<G::Set>,
    ) -> Option<Conflict> {
        while !changed.is_empty() {
            unseen.add(changed);
            let round = self.events.len();
            if let Some(conflict) = self.note_singles(board, changed) {
                self.events.truncate(round);
                return Some(conflict);
            }
            changed = G::Set::EMPTY;
            // A single that an earlier one has ruled out shows as a conflict in the next round.
            let mut kept = round;
            for noted in round..self.events.len() {
                if let Some((cell, digit)) = self.events[noted].single()
                    && board.marks(cell).contains(digit)
                {
                    changed |= board.place(cell, digit);
                    self.events.swap(kept, noted);
                    kept += 1;
                }
            }
            self.events.truncate(kept);
        }
        None
    }

    /// Notes the singles in and around the `changed` cells, unless there is a conflict.
    fn note_singles(&mut self, board: &Board<G>, changed: G::Set) -> Option<Conflict> {
        if self.is_arithmetic {
            let grid = Grid::from_valid(board.side(), board.values());
            let breaks = |&cell: &usize| board.rules.breaks_other_rule(&grid, board.cell(cell));
            if let Some(cell) = (changed & !board.open()).cells().find(breaks) {
                return Some(Conflict::BrokenRule(cell));
            }
        }
        for cell in (changed & board.open()).cells() {
            match board.marks(cell).single() {
                Some(digit) => self.events.push(Event::Naked(cell, digit)),
                None if board.marks(cell).is_empty() => return Some(Conflict::NoDigit(cell)),
                None => {}
            }
        }
        let houses = board.geometry.houses().iter().enumerate();
        for (house, _) in houses.filter(|(_, cells)| cells.meets(changed)) {
            let (mut once, mut twice, mut placed) = (DigitSet::EMPTY, DigitSet::EMPTY, 0);
            for cell in board.geometry.members(house).iter().map(|&cell| usize::from(cell)) {
                twice |= once & board.marks(cell);
                once |= board.marks(cell);
                placed |= 1 << board.values()[cell];
            }
            let missing = DigitSet::full(board.size()) - once - DigitSet::from_bits(placed >> 1);
            if let Some(digit) = missing.iter().next() {
                return Some(Conflict::NoPlace(house, digit));
            }
            for digit in once - twice {
                let cell = board.places_in(house, digit).first();
                self.events.extend(cell.map(|cell| Event::Hidden(cell, digit, house)));
            }
        }
        None
    }

    /// This and the two below return the cells that they changed.
    fn take_helper_step(
        &mut self,
        board: &mut Board<G>,
        unseen: &mut Unseen<G::Set>,
    ) -> ControlFlow<(), G::Set> {
        self.pay(4)?;
        let step = if self.is_for_reading {
            self.step_near(board, unseen)
        } else {
            self.helpers.first_step(board)
        };
        let Some(step) = step else { return Continue(G::Set::EMPTY) };
        let changed = board.apply(&step);
        self.events.push(Event::Deduced(Box::new(step)));
        Continue(changed)
    }

    /// Like the solver, it weighs only the totals whose cells have changed.
    fn step_near(&mut self, board: &Board<G>, unseen: &mut Unseen<G::Set>) -> Option<Step> {
        self.helpers.allowed().iter().find_map(|technique| {
            let focus = unseen.take(technique);
            self.helpers.focus_on(focus);
            self.helpers.step_by(board, technique).inspect(|_| unseen.put_back(technique, focus))
        })
    }

    /// Refutes one candidate with no further nesting. It goes round the grid from `next`, where
    /// the last probe left off.
    fn probe(&mut self, board: &mut Board<G>, next: &mut usize) -> ControlFlow<(), G::Set> {
        let depth = if self.is_arithmetic { Depth::Flat } else { Depth::Singles };
        for cell in (*next..board.geometry.cell_count()).chain(0..*next) {
            for digit in board.marks(cell) {
                if let Some(proof) = self.suppose(board, (cell, digit), depth)? {
                    *next = cell;
                    return Continue(self.accept(board, proof));
                }
            }
        }
        Continue(G::Set::EMPTY)
    }

    /// Refutes a candidate of the cell with the fewest, however deep that goes.
    fn branch(&mut self, board: &mut Board<G>) -> ControlFlow<(), G::Set> {
        let cell = board.open().cells().min_by_key(|&cell| board.marks(cell).len());
        let suspect = cell.and_then(|cell| Some((cell, board.marks(cell).iter().next()?)));
        let Some(suspect) = suspect else { return Continue(G::Set::EMPTY) };
        let proof = self.suppose(board, suspect, Depth::Unbounded)?;
        Continue(proof.map_or(G::Set::EMPTY, |proof| self.accept(board, proof)))
    }

    fn accept(&mut self, board: &mut Board<G>, proof: Proof) -> G::Set {
        let (cell, digit) = proof.supposed;
        self.events.push(Event::Refuted(Box::new(proof)));
        board.remove(digit, G::Set::only(cell))
    }

    /// Work on a larger grid costs more, so that a budget lasts about as long on any.
    fn pay(&mut self, work: u64) -> ControlFlow<()> {
        let cost = work * self.root.geometry.cell_count().div_ceil(27) as u64;
        self.work += cost;
        if self.work > self.most_work { ControlFlow::Break(()) } else { self.account.spend(cost) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Rules;
    use crate::logic::geometry::Classic;

    fn nesting(proof: &Proof) -> usize {
        let inner =
            |event: &Event| if let Event::Refuted(inner) = event { nesting(inner) } else { 0 };
        1 + proof.consequences.iter().map(inner).max().unwrap_or(0)
    }

    /// Five cells of a row have only 1 to 5. If a sixth takes one of those, they run out of digits,
    /// but singles see that only once three more are supposed.
    #[test]
    fn unbounded_nesting_refutes_what_one_level_cannot() {
        let rules = Rules::classic();
        let mut board = Board::new(&Classic, &rules, &[0; 81]);
        for digit in DigitSet::full(9) - DigitSet::full(5) {
            board.remove(digit, Mask::of(0..5));
        }
        let mut account = Finds::new(Want::Changes, Technique::WhatIf.into(), &Budget::default());
        let mut search = Search::new(&board, &mut account);
        let mut refute = |digit, depth| {
            let proof = search.refute((5, Digit::new(digit).unwrap()), depth);
            proof.continue_value().unwrap().as_ref().map(nesting)
        };
        assert_eq!(refute(1, Depth::Nested), None);
        assert_eq!(refute(1, Depth::Unbounded), Some(4));
        assert_eq!(refute(6, Depth::Unbounded), None);
    }
}
