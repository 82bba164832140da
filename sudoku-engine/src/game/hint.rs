//! Finding the next thing to do.

use serde::Serialize;

use super::{Move, Sheet};
use crate::board::{Cell, Digit, Grid};
use crate::logic::{Candidate, Position, Step, Technique};
use crate::names::named_enum;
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

named_enum! {
    /// Which sort of [`Hint`] one is.
    pub enum HintKind as "kind of hint" {
        /// A pen digit is wrong.
        WrongDigit = "wrong_digit",
        /// A digit can be worked out.
        Placement = "placement",
        /// No known technique places a digit.
        Stuck = "stuck",
    }
}

impl Hint {
    pub(super) fn find(sheet: &Sheet, solution: &Grid, budget: &Budget) -> Result<Self, Stopped> {
        if let Some((cell, digit)) = sheet.wrong_digits(solution).next() {
            return Ok(Self::WrongDigit { cell, digit });
        }
        let start = Position::from_digits(sheet.puzzle().rules(), sheet.digits())
            .expect("a sheet is the size of its rules")
            .known_unique();
        let steps = start.lead_up(solution, budget)?;
        Ok(match steps.last().and_then(|step| step.placements().first()) {
            Some(&Candidate { cell, digit }) => Self::Placement { cell, digit, steps },
            None => Self::Stuck,
        })
    }

    /// Which sort it is.
    pub fn kind(&self) -> HintKind {
        match self {
            Self::WrongDigit { .. } => HintKind::WrongDigit,
            Self::Placement { .. } => HintKind::Placement,
            Self::Stuck => HintKind::Stuck,
        }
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
