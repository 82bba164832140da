//! Finding the next thing to do.

use serde::Serialize;

use super::solo::wrong_digits;
use super::{Move, Sheet};
use crate::board::{Cell, Digit, Grid};
use crate::logic::{Candidate, Position, Step, Technique, TechniqueSet};

/// The next thing to do on a sheet. [`Hint::view`] gives it in stages.
///
/// Its JSON form has a `type` of `wrong_digit`, `placement` or `stuck`, beside its fields.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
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
    pub(super) fn find(sheet: &Sheet, solution: &Grid) -> Self {
        if let Some((cell, digit)) = wrong_digits(sheet, solution).next() {
            return Self::WrongDigit { cell, digit };
        }
        let mut position = Position::from_digits(sheet.puzzle().rules(), sheet.digits())
            .expect("a sheet is the size of its rules")
            .known_unique();
        let mut taken = Vec::new();
        while let Some(step) = position.next_step(TechniqueSet::ALL) {
            if let Some(&Candidate { cell, digit }) = step.placements().first() {
                return Self::Placement { cell, digit, steps: needed(taken, step) };
            }
            let before = position.clone();
            position.apply(&step);
            taken.push((before, step));
        }
        Self::Stuck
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
fn needed(taken: Vec<(Position, Step)>, placing: Step) -> Vec<Step> {
    let mut kept = vec![placing];
    for (before, step) in taken.into_iter().rev() {
        match found_again(before, &kept) {
            Some(steps) => kept = steps,
            None => kept.insert(0, step),
        }
    }
    kept
}

/// The patterns of `steps` as they stand from `position`, if they are all there.
fn found_again(mut position: Position, steps: &[Step]) -> Option<Vec<Step>> {
    // Searching for chains again costs too much, so what comes before one is kept.
    if steps.iter().any(|step| step.technique() >= Technique::XChain) {
        return None;
    }
    let is_same = |a: &Step, b: &Step| {
        (a.cells(), a.digits(), a.placements()) == (b.cells(), b.digits(), b.placements())
    };
    let find = |step: &Step| {
        let found = position.all_steps(step.technique().into());
        let again = found.into_iter().find(|other| is_same(other, step))?;
        position.apply(&again);
        Some(again)
    };
    steps.iter().map(find).collect()
}
