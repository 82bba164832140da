//! Where the expert techniques put what they find.

use std::collections::BTreeSet;
use std::ops::ControlFlow::{self, Break, Continue};

use crate::logic::step::Reason;
use crate::logic::{Candidate, Step, Technique};
use crate::sorting::Sorting;

/// It keeps only the first step to each conclusion, so a technique offers its plainest first.
pub(in crate::logic) struct Report {
    technique: Technique,
    pub wants_all: bool,
    allowance: u64,
    /// It goes by the grid and not by the type of set, so that every build finds the same steps.
    set_cost: usize,
    conclusions: BTreeSet<[Vec<Candidate>; 2]>,
    steps: Vec<Step>,
}

impl Report {
    pub fn new(technique: Technique, wants_all: bool, allowance: u64, cells: usize) -> Self {
        let set_cost = if cells <= 128 { 1 } else { 5 };
        let (conclusions, steps) = Default::default();
        Self { technique, wants_all, allowance, set_cost, conclusions, steps }
    }

    pub fn spend_on_sets(&mut self, operations: usize) -> ControlFlow<()> {
        self.spend(operations * self.set_cost)
    }

    /// Ends the search if it cannot pay.
    pub fn spend(&mut self, work: usize) -> ControlFlow<()> {
        self.allowance = self.allowance.saturating_sub(work as u64);
        if self.allowance == 0 { Break(()) } else { Continue(()) }
    }

    pub fn allowance(&self) -> u64 {
        self.allowance
    }

    /// Nothing happens if there is no candidate to remove.
    pub fn remove(&mut self, gone: Vec<Candidate>, why: &dyn Fn() -> Reason) -> ControlFlow<()> {
        self.keep([Vec::new(), gone], why)
    }

    pub fn place(&mut self, placed: Vec<Candidate>, why: &dyn Fn() -> Reason) -> ControlFlow<()> {
        self.keep([placed, Vec::new()], why)
    }

    fn keep(
        &mut self,
        mut conclusion: [Vec<Candidate>; 2],
        why: &dyn Fn() -> Reason,
    ) -> ControlFlow<()> {
        for candidates in &mut conclusion {
            candidates.order();
            candidates.dedup();
        }
        if conclusion.iter().all(Vec::is_empty) || !self.conclusions.insert(conclusion.clone()) {
            return Continue(());
        }
        let [placed, gone] = conclusion;
        self.steps.push(why().conclude(self.technique, placed, gone));
        if self.wants_all { Continue(()) } else { Break(()) }
    }

    pub fn into_steps(self) -> Vec<Step> {
        self.steps
    }
}
