use std::fmt;

use serde::Serialize;

use super::{Candidate, Step};
use crate::board::{Cell, Digit, House};
use crate::words::{Message, message};

/// The argument of a what-if.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Supposition {
    pub(in crate::logic) candidate: Candidate,
    pub(in crate::logic) steps: Vec<Step>,
    pub(in crate::logic) contradiction: Contradiction,
}

impl Supposition {
    /// The candidate that is supposed to be true.
    pub fn candidate(&self) -> Candidate {
        self.candidate
    }

    /// What follows, in order. A step here may be another what-if.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// What is impossible after those steps.
    pub fn contradiction(&self) -> &Contradiction {
        &self.contradiction
    }
}

/// What shows that a supposition is false, or that a position has no solution.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Contradiction {
    /// This cell has no candidate left.
    NoDigit(Cell),
    /// This house has no place left for this digit.
    NoPlace(House, Digit),
    /// The digit in this cell breaks a rule.
    BrokenRule(Cell),
}

impl Contradiction {
    /// What it says, for any language.
    pub fn words(&self) -> Message {
        match *self {
            Self::NoDigit(cell) => message!("contradiction-no_digit", cell),
            Self::NoPlace(ref house, digit) => message!("contradiction-no_place", house, digit),
            Self::BrokenRule(cell) => message!("contradiction-broken_rule", cell),
        }
    }
}

impl fmt::Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.words().fmt(f)
    }
}
