//! Where the expert techniques put what they find.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use crate::logic::finds::{DONE, Flow};
use crate::logic::step::Reason;
use crate::logic::{Candidate, Step, Technique};
use crate::sorting::Sorting;

/// It keeps only the first step to each conclusion, so a technique offers its plainest first.
pub(super) struct Report {
    technique: Technique,
    pub(super) wants_all: bool,
    allowance: u64,
    /// It goes by the grid and not by the type of set, so that every build finds the same steps.
    set_cost: usize,
    conclusions: BTreeSet<[Vec<Candidate>; 2]>,
    steps: Vec<Step>,
}

impl Report {
    pub(super) fn new(technique: Technique, wants_all: bool, allowance: u64, cells: usize) -> Self {
        let set_cost = if cells <= 128 { 1 } else { 5 };
        let (conclusions, steps) = Default::default();
        Self { technique, wants_all, allowance, set_cost, conclusions, steps }
    }

    pub(super) fn spend_on_sets(&mut self, operations: usize) -> Flow {
        self.spend(operations * self.set_cost)
    }

    /// Ends the search if it cannot pay.
    pub(super) fn spend(&mut self, work: usize) -> Flow {
        self.allowance = self.allowance.saturating_sub(work as u64);
        if self.allowance == 0 { ControlFlow::Break(()) } else { DONE }
    }

    pub(super) fn allowance(&self) -> u64 {
        self.allowance
    }

    /// Nothing happens if there is no candidate to remove.
    pub(super) fn remove(&mut self, gone: Vec<Candidate>, why: &dyn Fn() -> Reason) -> Flow {
        self.keep([Vec::new(), gone], why)
    }

    pub(super) fn place(&mut self, placed: Vec<Candidate>, why: &dyn Fn() -> Reason) -> Flow {
        self.keep([placed, Vec::new()], why)
    }

    fn keep(&mut self, mut conclusion: [Vec<Candidate>; 2], why: &dyn Fn() -> Reason) -> Flow {
        for candidates in &mut conclusion {
            candidates.order();
            candidates.dedup();
        }
        if conclusion.iter().all(Vec::is_empty) || !self.conclusions.insert(conclusion.clone()) {
            return DONE;
        }
        let [placed, gone] = conclusion;
        self.steps.push(why().conclude(self.technique, placed, gone));
        if self.wants_all { DONE } else { ControlFlow::Break(()) }
    }

    pub(super) fn into_steps(self) -> Vec<Step> {
        self.steps
    }
}
