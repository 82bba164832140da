//! One deduction, as data to draw and as a sentence to read.

mod json;
mod read;
mod reason;

use std::fmt;

pub use read::StepError;
pub(super) use reason::Reason;
use serde::{Deserialize, Serialize};

use super::Technique;
use crate::board::{Cage, Cell, CellSet, Digit, DigitSet, House};

/// A digit in a cell. It prints as `5 in r1c3`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// Which digit.
    pub digit: Digit,
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", self.digit, self.cell)
    }
}

/// One link of a chain.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Link {
    /// Where it starts.
    pub from: Candidate,
    /// Where it ends.
    pub to: Candidate,
    /// At least one end of a strong link is true. At most one end of a weak link is.
    pub strong: bool,
}

/// One deduction. `Display` gives it as a plain sentence, and it has a JSON form.
///
/// With `{:#}`, the steps of a what-if follow the sentence on indented lines.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    technique: Technique,
    reason: Reason,
    placements: Vec<Candidate>,
    eliminations: Vec<Candidate>,
}

impl Step {
    /// The technique that found it.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The houses to look at. Those of a fish are its base lines and then as many cover lines.
    pub fn houses(&self) -> &[House] {
        &self.reason.houses
    }

    /// The cages to look at.
    pub fn cages(&self) -> &[Cage] {
        &self.reason.cages
    }

    /// The cells that make the pattern.
    pub fn cells(&self) -> &CellSet {
        &self.reason.cells
    }

    /// The digits that make the pattern.
    pub fn digits(&self) -> DigitSet {
        self.reason.digits
    }

    /// The candidates that make the pattern, in up to four colours. Each colour is one role: a
    /// fish and its fins, a pivot and its wings, or the two sides of a chain.
    pub fn colours(&self) -> &[Vec<Candidate>] {
        &self.reason.colours
    }

    /// The links of its chain, in order.
    pub fn links(&self) -> &[Link] {
        &self.reason.links
    }

    /// For a what-if, what was supposed and where that led.
    pub fn supposition(&self) -> Option<&Supposition> {
        self.reason.supposition.as_deref()
    }

    /// The digits that it places.
    pub fn placements(&self) -> &[Candidate] {
        &self.placements
    }

    /// The candidates that it removes, in reading order. What a placement removes from the cell
    /// and its peers is not listed.
    pub fn eliminations(&self) -> &[Candidate] {
        &self.eliminations
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, so {}.", self.reason.text, super::words::conclusion(self))?;
        if f.alternate() {
            for step in self.supposition().map_or(&[][..], Supposition::steps) {
                let lines = format!("\n{}: {step:#}", step.technique.title());
                f.write_str(&lines.replace('\n', "\n    "))?;
            }
        }
        Ok(())
    }
}

/// The argument of a what-if.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Supposition {
    pub(super) candidate: Candidate,
    pub(super) steps: Vec<Step>,
    pub(super) contradiction: Contradiction,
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

impl fmt::Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoDigit(cell) => write!(f, "{cell} has no digit left"),
            Self::NoPlace(house, digit) => write!(f, "{house} has no place for {digit}"),
            Self::BrokenRule(cell) => write!(f, "{cell} breaks a rule"),
        }
    }
}
