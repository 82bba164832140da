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
    conclusions: BTreeSet<[Vec<Candidate>; 2]>,
    steps: Vec<Step>,
}

impl Report {
    pub(super) fn new(technique: Technique, wants_all: bool, allowance: u64) -> Self {
        Self { technique, wants_all, allowance, conclusions: BTreeSet::new(), steps: Vec::new() }
    }

    /// Pays for `count` operations on sets of type `S`, and ends the search if it cannot.
    pub(super) fn spend<S>(&mut self, count: usize) -> Flow {
        let work = count as u64 * size_of::<S>().div_ceil(size_of::<u128>()) as u64;
        self.allowance = self.allowance.saturating_sub(work);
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
