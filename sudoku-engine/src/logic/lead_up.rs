//! The steps that lead to the next digit.

use super::reserve::Reserve;
use super::{Position, Step, TechniqueSet};
use crate::board::Grid;
use crate::solve::{Budget, Stopped};

impl Position {
    /// The steps that the next placement rests on, and then that; or none, if no digit is found.
    /// `solution` is its only one.
    pub(crate) fn lead_up(&self, solution: &Grid, budget: &Budget) -> Result<Vec<Step>, Stopped> {
        let places = |step: &Step| !step.placements().is_empty();
        let reserve = Reserve::for_hint(solution.clone());
        let path = self.explain_until(TechniqueSet::ALL, budget, reserve, places)?;
        match path.steps().split_last() {
            Some((placing, earlier)) if places(placing) => {
                needed(self.clone(), earlier, placing, budget)
            }
            _ => Ok(Vec::new()),
        }
    }

    /// The simplest step, found within the work of a hint. `solution` is its only one.
    pub(crate) fn hint_step(
        &self,
        solution: &Grid,
        budget: &Budget,
    ) -> Result<Option<Step>, Stopped> {
        let reserve = Reserve::for_hint(solution.clone());
        let path = self.explain_until(TechniqueSet::ALL, budget, reserve, |_| true)?;
        Ok(path.steps().first().cloned())
    }
}

/// The steps that `placing` rests on, and then itself. Taking the simplest step each time also
/// takes ones elsewhere on the grid, which would only send the player the wrong way.
fn needed(
    mut position: Position,
    earlier: &[Step],
    placing: &Step,
    budget: &Budget,
) -> Result<Vec<Step>, Stopped> {
    let mut positions = Vec::new();
    for step in earlier {
        positions.push(position.clone());
        position.apply(step);
    }
    let mut kept = vec![placing.clone()];
    for (before, step) in positions.into_iter().zip(earlier).rev() {
        match found_again(before, &kept, budget)? {
            Some(steps) => kept = steps,
            None => kept.insert(0, step.clone()),
        }
    }
    Ok(kept)
}

/// The patterns of `steps` as they stand from `position`, if they are all there.
fn found_again(
    mut position: Position,
    steps: &[Step],
    budget: &Budget,
) -> Result<Option<Vec<Step>>, Stopped> {
    // Searching for chains again costs too much, so what comes before one is kept.
    if steps.iter().any(|step| step.technique().is_chain()) {
        return Ok(None);
    }
    let is_same = |a: &Step, b: &Step| {
        (a.cells(), a.digits(), a.placements()) == (b.cells(), b.digits(), b.placements())
    };
    let find = |step: &Step| {
        let found = position.all_steps(step.technique().into(), budget)?;
        let again = found.into_iter().find(|other| is_same(other, step));
        Ok(again.inspect(|again| position.apply(again)))
    };
    steps.iter().map(find).map(Result::transpose).collect::<Option<_>>().transpose()
}
