//! Where a technique reports what it finds.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::analysis::Analyses;
use super::barren::Barren;
use super::board::Board;
use super::geometry::Geometry;
use super::mask::Mask;
use super::reserve::Reserve;
use super::step::Reason;
use super::{Candidate, Step, Technique, TechniqueSet};
use crate::board::{CellSet, Digit, DigitSet, Grid};
use crate::solve::{Budget, Meter, Stopped};
use crate::sorting::Sorting;

/// Whether to look further. A technique passes it on with `?`.
pub(super) type Flow = ControlFlow<()>;

/// How a technique ends when it has looked everywhere.
pub(super) const DONE: Flow = ControlFlow::Continue(());

/// What the caller is after.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Want {
    /// Changes to make, with no explanations.
    Changes,
    FirstStep,
    AllSteps,
}

/// The deductions made from one board. An explanation is a closure, which is only called if steps
/// are wanted.
pub(super) struct Finds<G: Geometry> {
    want: Want,
    allowed: TechniqueSet,
    technique: Technique,
    focus: G::Set,
    budget: Budget,
    meter: Meter,
    stopped: Option<Stopped>,
    removals: Vec<(Digit, G::Set)>,
    placements: Vec<(usize, Digit)>,
    steps: Vec<Step>,
    length: usize,
    /// The looks at clues that have found nothing.
    pub(super) barren: Barren,
    pub(super) reserve: Reserve,
    pub(super) analyses: Analyses,
    /// Whether steps may go without their reasons.
    pub(super) is_terse: bool,
}

impl<G: Geometry> Finds<G> {
    pub(super) fn new(want: Want, allowed: TechniqueSet, budget: &Budget) -> Self {
        Self {
            want,
            allowed,
            budget: budget.clone(),
            technique: Technique::HiddenSingle,
            focus: !G::Set::EMPTY,
            meter: budget.meter(),
            stopped: None,
            removals: Vec::new(),
            placements: Vec::new(),
            steps: Vec::new(),
            length: 0,
            barren: Barren::default(),
            reserve: Reserve::for_explanation(None),
            analyses: Analyses::default(),
            is_terse: false,
        }
    }

    pub(super) fn want(&self) -> Want {
        self.want
    }

    pub(super) fn allowed(&self) -> TechniqueSet {
        self.allowed
    }

    /// Says that a total with none of `cells` has nothing new to give.
    #[inline]
    pub(super) fn focus_on(&mut self, cells: G::Set) {
        self.focus = cells;
    }

    /// The cells whose totals are worth a look: by default, all.
    pub(super) fn focus(&self) -> G::Set {
        self.focus
    }

    /// The solution, if the board's candidates leave exactly one. The solver has a budget of its
    /// own, as large as the one that this search began with.
    pub(super) fn solution(&mut self, board: &Board<G>) -> ControlFlow<(), Option<Grid>> {
        let solution = self.reserve.solution(board, &self.budget).map(|it| it.cloned());
        self.stopped = self.stopped.or(solution.as_ref().err().copied());
        solution.map_or(ControlFlow::Break(()), ControlFlow::Continue)
    }

    /// Pays for open-ended work, and ends the search if the budget cannot.
    pub(super) fn spend(&mut self, steps: u64) -> Flow {
        self.stopped = self.stopped.or(self.meter.spend(steps).err());
        if self.stopped.is_some() { ControlFlow::Break(()) } else { DONE }
    }

    /// Ends the search at a technique that this build lacks.
    #[cfg(feature = "small")]
    pub(super) fn leave_out(&mut self) -> Flow {
        self.stopped = self.stopped.or(Some(Stopped::LeftOut));
        ControlFlow::Break(())
    }

    /// Fails if the search ended early, because finding nothing then proves nothing.
    pub(super) fn ran_in_full(&self) -> Result<(), Stopped> {
        self.stopped.map_or(Ok(()), Err)
    }

    /// Says whose finds follow, and whether the work may go on.
    pub(super) fn begin(&mut self, technique: Technique) -> Flow {
        (self.technique, self.length) = (technique, 0);
        self.spend(0)
    }

    pub(super) fn any(&self) -> bool {
        !(self.removals.is_empty() && self.placements.is_empty() && self.steps.is_empty())
    }

    /// Records how many links or steps the chains or the what-if of this search have.
    pub(super) fn note_length(&mut self, length: usize) {
        self.length = length;
    }

    /// What the last search noted, or 0.
    pub(super) fn length(&self) -> usize {
        self.length
    }

    /// Reports that `digit` belongs in `cell`.
    #[inline]
    pub(super) fn place(
        &mut self,
        board: &Board<G>,
        cell: usize,
        digit: Digit,
        why: impl FnOnce() -> Reason,
    ) -> Flow {
        if self.want == Want::Changes {
            self.placements.push((cell, digit));
            return DONE;
        }
        let reason = if self.is_terse { Reason::blank() } else { why() };
        self.keep(reason.conclude(self.technique, vec![board.candidate(cell, digit)], Vec::new()))
    }

    /// Reports that none of `digits` can be in any of `cells`. Nothing happens if none is there.
    #[inline]
    pub(super) fn remove(
        &mut self,
        board: &Board<G>,
        digits: impl Into<DigitSet>,
        cells: G::Set,
        why: impl FnOnce() -> Reason,
    ) -> Flow {
        self.remove_each(board, digits.into().iter().map(|digit| (digit, cells)), why)
    }

    /// Like [`Finds::remove`], with each digit going from its own cells.
    #[inline]
    pub(super) fn remove_each(
        &mut self,
        board: &Board<G>,
        removals: impl IntoIterator<Item = (Digit, G::Set)>,
        why: impl FnOnce() -> Reason,
    ) -> Flow {
        for (digit, cells) in removals {
            if cells.meets(board.places(digit)) {
                self.removals.push((digit, cells & board.places(digit)));
            }
        }
        if self.want == Want::Changes || self.removals.is_empty() {
            return DONE;
        }
        self.keep_removals(board, if self.is_terse { Reason::blank() } else { why() })
    }

    /// Reports a step that is already put together.
    pub(super) fn report(&mut self, board: &Board<G>, step: Step) -> Flow {
        if self.want != Want::Changes {
            return self.keep(step);
        }
        let cell = |it: &Candidate| it.cell.index(board.side());
        self.placements.extend(step.placements().iter().map(|it| (cell(it), it.digit)));
        self.removals
            .extend(step.eliminations().iter().map(|it| (it.digit, G::Set::only(cell(it)))));
        DONE
    }

    /// Takes the placements out of the changes found so far.
    pub(super) fn take_placements(&mut self) -> impl Iterator<Item = (usize, Digit)> {
        self.placements.drain(..)
    }

    fn keep_removals(&mut self, board: &Board<G>, reason: Reason) -> Flow {
        let mut gone: Vec<Candidate> = (self.removals.drain(..))
            .flat_map(|(digit, cells)| cells.cells().map(move |cell| board.candidate(cell, digit)))
            .collect();
        gone.order();
        gone.dedup();
        self.keep(reason.conclude(self.technique, Vec::new(), gone))
    }

    fn keep(&mut self, step: Step) -> Flow {
        self.steps.push(step);
        if self.want == Want::FirstStep { ControlFlow::Break(()) } else { DONE }
    }

    /// Makes the changes found so far, and returns the cells whose candidates changed.
    pub(super) fn apply_changes(&mut self, board: &mut Board<G>) -> G::Set {
        let mut changed = G::Set::EMPTY;
        self.removals.drain(..).for_each(|(digit, cells)| changed |= board.remove(digit, cells));
        self.placements.drain(..).for_each(|(cell, digit)| changed |= board.place(cell, digit));
        changed
    }

    /// Takes out the last step found.
    pub(super) fn take_step(&mut self) -> Option<Step> {
        self.steps.pop()
    }

    /// The steps found, less those that only see an earlier one from another house.
    pub(super) fn into_steps(mut self) -> Vec<Step> {
        let mut seen: HashSet<(Technique, CellSet, DigitSet, Vec<Candidate>)> = HashSet::new();
        self.steps.retain(|step| {
            let changes = [step.placements(), step.eliminations()].concat();
            seen.insert((step.technique(), *step.cells(), step.digits(), changes))
        });
        self.steps
    }
}
