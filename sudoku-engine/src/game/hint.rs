//! Finding the next thing to do.

use serde::Serialize;

use super::{Move, Sheet};
use crate::board::{Cell, Digit, DigitSet, Grid};
use crate::logic::{Candidate, Position, Step, Technique};
use crate::names::named_enum;
use crate::solve::{Budget, Stopped};

/// The next thing to do on a sheet. [`Hint::view`] gives it in stages.
///
/// Its JSON form has a `type` of [its kind](HintKind), beside its fields.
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
    /// A digit can be worked out: from the pen digits alone, or for a step hint from the notes.
    #[non_exhaustive]
    Placement {
        /// Where it goes.
        cell: Cell,
        /// The digit.
        digit: Digit,
        /// The steps that lead to it. The last one places it.
        steps: Vec<Step>,
        /// For each step, every cell's candidates as they stand before it, in reading order.
        candidates: Vec<Vec<DigitSet>>,
    },
    /// No known technique places a digit.
    Stuck,
    /// A cell's true digit has been removed from its notes. Only a step hint says so.
    #[non_exhaustive]
    MissingNote {
        /// Where.
        cell: Cell,
        /// The digit to note again.
        digit: Digit,
    },
    /// Some candidates can be struck out. Only a step hint stops there.
    #[non_exhaustive]
    Elimination {
        /// The one step that does so.
        steps: Vec<Step>,
        /// For that step, every cell's candidates as they stand before it, in reading order.
        candidates: Vec<Vec<DigitSet>>,
    },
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
        /// A true candidate has been removed.
        MissingNote = "missing_note",
        /// Some candidates can be struck out.
        Elimination = "elimination",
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
        Ok(Self::of_steps(start, steps))
    }

    /// The hint that takes `steps` from `position`.
    pub(super) fn of_steps(mut position: Position, steps: Vec<Step>) -> Self {
        let before = |step| {
            let cells = position.rules().cells().map(|cell| position.candidates(cell)).collect();
            position.apply(step);
            cells
        };
        let candidates = steps.iter().map(before).collect();
        match steps.last().map(Step::placements) {
            Some(&[Candidate { cell, digit }, ..]) => {
                Self::Placement { cell, digit, steps, candidates }
            }
            Some([]) => Self::Elimination { steps, candidates },
            None => Self::Stuck,
        }
    }

    /// Which sort it is.
    pub fn kind(&self) -> HintKind {
        match self {
            Self::WrongDigit { .. } => HintKind::WrongDigit,
            Self::Placement { .. } => HintKind::Placement,
            Self::Stuck => HintKind::Stuck,
            Self::MissingNote { .. } => HintKind::MissingNote,
            Self::Elimination { .. } => HintKind::Elimination,
        }
    }

    /// The steps of a placement or an elimination; none for any other hint.
    pub fn steps(&self) -> &[Step] {
        match self {
            Self::Placement { steps, .. } | Self::Elimination { steps, .. } => steps,
            Self::WrongDigit { .. } | Self::MissingNote { .. } | Self::Stuck => &[],
        }
    }

    /// For each of its steps, every cell's candidates as they stand before it, in reading order.
    pub fn candidates(&self) -> &[Vec<DigitSet>] {
        match self {
            Self::Placement { candidates, .. } | Self::Elimination { candidates, .. } => candidates,
            Self::WrongDigit { .. } | Self::MissingNote { .. } | Self::Stuck => &[],
        }
    }

    /// The hardest technique among its steps.
    pub fn technique(&self) -> Option<Technique> {
        self.steps().iter().map(Step::technique).max()
    }

    /// The move that applies it. An elimination has none: [`Game::apply_hint`](super::Game::apply_hint)
    /// plays it.
    pub fn to_move(&self) -> Option<Move> {
        match *self {
            Self::WrongDigit { cell, .. } => Some(Move::Erase(cell)),
            Self::Placement { cell, digit, .. } => Some(Move::Pen(cell, digit)),
            Self::MissingNote { cell, digit } => Some(Move::Pencil(cell, digit)),
            Self::Stuck | Self::Elimination { .. } => None,
        }
    }
}
