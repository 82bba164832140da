//! Finding the next thing to do.

use serde::Serialize;

use super::{Move, Sheet};
use crate::board::{Cell, Digit, Grid};
use crate::logic::{Candidate, Position, Step, Technique, TechniqueSet};
use crate::solve::{Budget, Stopped};

/// The next thing to do on a sheet. [`Hint::view`] gives it in stages.
///
/// Its JSON form has a `type` of `wrong_digit`, `placement` or `stuck`, beside its fields.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Hint {
    /// A pen digit is wrong. This is the first, in reading order.
    #[non_exhaustive]
    WrongDigit {
        /// Where it is.
        cell: Cell,
        /// The wrong digit.
        digit: Digit,
    },
    /// A digit can be worked out from the pen digits. The notes play no part.
    #[non_exhaustive]
    Placement {
        /// Where it goes.
        cell: Cell,
        /// The digit.
        digit: Digit,
        /// The steps that lead to it. The last one places it.
        steps: Vec<Step>,
    },
    /// No known technique places a digit.
    Stuck,
}

impl Hint {
    pub(super) fn find(sheet: &Sheet, solution: &Grid, budget: &Budget) -> Result<Self, Stopped> {
        if let Some((cell, digit)) = sheet.wrong_digits(solution).next() {
            return Ok(Self::WrongDigit { cell, digit });
        }
        let start = Position::from_digits(sheet.puzzle().rules(), sheet.digits())
            .expect("a sheet is the size of its rules")
            .known_unique();
        let path =
            start.explain_until(TechniqueSet::ALL, budget, |step| !step.placements().is_empty())?;
        if let Some((placing, earlier)) = path.steps().split_last()
            && let Some(&Candidate { cell, digit }) = placing.placements().first()
        {
            let steps = needed(start, earlier, placing, budget)?;
            return Ok(Self::Placement { cell, digit, steps });
        }
        Ok(Self::Stuck)
    }

    /// The steps of a placement; none for any other hint.
    pub fn steps(&self) -> &[Step] {
        match self {
            Self::Placement { steps, .. } => steps,
            Self::WrongDigit { .. } | Self::Stuck => &[],
        }
    }

    /// The hardest technique among its steps.
    pub fn technique(&self) -> Option<Technique> {
        self.steps().iter().map(Step::technique).max()
    }

    /// The move that applies it.
    pub fn to_move(&self) -> Option<Move> {
        match *self {
            Self::WrongDigit { cell, .. } => Some(Move::Erase(cell)),
            Self::Placement { cell, digit, .. } => Some(Move::Pen(cell, digit)),
            Self::Stuck => None,
        }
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
