//! A path without the steps that nothing later uses.

use super::{Candidate, Explanation, Step};

impl Explanation {
    /// The same path, less each step that only removes candidates whose removal no later step
    /// uses. It places the same digits in the same order, and ends in the same position.
    #[must_use]
    pub fn shortened(&self) -> Self {
        let (steps, rules) = (self.steps(), self.end().rules());
        let sweeps_away = |gone: Candidate| {
            let peers = rules.peers(gone.cell);
            move |step: &Step| {
                let removes = |it: &Candidate| {
                    it.cell == gone.cell || it.digit == gone.digit && peers.contains(it.cell)
                };
                step.placements().iter().any(removes)
            }
        };
        let mut kept: Vec<&Step> = Vec::new();
        for step in steps.iter().rev() {
            // A candidate that is left in goes anyway with a digit that sees it, if not before.
            let is_used = |&gone: &Candidate| {
                let removes = sweeps_away(gone);
                let next = kept.iter().rev().find_map(|&later| {
                    let is_premise = later.may_rest_on(gone, rules);
                    (is_premise || removes(later)).then_some(is_premise)
                });
                next.unwrap_or(true)
            };
            if !step.placements().is_empty() || step.eliminations().iter().any(is_used) {
                kept.push(step);
            }
        }
        self.with_steps(kept.into_iter().rev().cloned().collect())
    }
}
