//! One deduction, as data to draw and as a sentence to read.

mod eureka;
mod json;
mod node;
mod premises;
mod read;
mod reason;
mod supposition;

use std::fmt;

pub use node::Node;
pub use read::StepError;
pub(super) use reason::Reason;
use serde::{Deserialize, Serialize};
pub use supposition::{Contradiction, Supposition};

use self::reason::Wording;
use super::board::Board;
use super::geometry::Geometry;
use super::mask::Mask;
use super::{Candidate, Technique, phrases};
use crate::board::{Cage, Cell, CellSet, Digit, DigitSet, House};
use crate::words::{Catalogue, Message, Value, message};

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

/// A digit on the grid, and the cells that it keeps that digit out of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Blocker {
    /// Where it is.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
    /// The cells of the step that it blocks. No other blocker of that digit lists them.
    pub blocks: CellSet,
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

    /// Its sentence, for any language.
    pub fn words(&self) -> Message {
        match &self.reason.wording {
            Wording::Premise(reason) => {
                message!("step", reason = reason.clone(), result = self.result())
            }
            Wording::Whole(words) => words.clone(),
        }
    }

    /// What it changes, in words.
    pub(super) fn result(&self) -> Value {
        phrases::result(&self.placements, &self.eliminations)
    }

    /// Its technique and its sentence, with the steps of a what-if on indented lines below.
    pub fn lines(&self, catalogue: &Catalogue) -> String {
        let titled =
            message!("step-titled", technique = self.technique.words(), step = self.words());
        catalogue.text(&titled) + &self.inner_lines(catalogue)
    }

    fn inner_lines(&self, catalogue: &Catalogue) -> String {
        let steps = self.supposition().map_or(&[][..], Supposition::steps).iter();
        steps.map(|step| format!("\n{}", step.lines(catalogue)).replace('\n', "\n    ")).collect()
    }

    /// The houses to look at. Those of a fish are its base lines and then as many cover lines.
    pub fn houses(&self) -> &[House] {
        &self.reason.houses
    }

    /// The cages to look at.
    pub fn cages(&self) -> &[Cage] {
        &self.reason.cages
    }

    /// The clues to look at, by their places among those of the rules.
    pub fn clues(&self) -> &[usize] {
        &self.reason.clues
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

    /// For a technique whose chains may pass through groups or sets, the nodes of each chain. Each of
    /// its [links](Step::links) then joins the nearest cells of two nodes, and stands for them whole.
    pub fn chains(&self) -> &[Vec<Node>] {
        &self.reason.chains
    }

    /// For a single, the digits on the grid that rule out its other cells or its other digits.
    pub fn blockers(&self) -> &[Blocker] {
        &self.reason.blockers
    }

    /// For a step about a total, the ways in which its empty cells can make up the rest, each with
    /// its digits in order. There are none if they are too many to list.
    pub fn combinations(&self) -> &[Vec<Digit>] {
        &self.reason.combinations
    }

    /// For an implied house, the houses to add up. One that counts twice is listed twice.
    pub fn added(&self) -> &[House] {
        &self.reason.added
    }

    /// For an implied house, the houses to take away from those [added](Step::added).
    pub fn taken(&self) -> &[House] {
        &self.reason.taken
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
        let english = Catalogue::english();
        f.write_str(&english.text(&self.words()))?;
        if f.alternate() { f.write_str(&self.inner_lines(english)) } else { Ok(()) }
    }
}

impl<G: Geometry> Board<'_, G> {
    /// Makes the changes of `step`, and returns the cells whose candidates changed.
    pub(super) fn apply(&mut self, step: &Step) -> G::Set {
        let mut changed = G::Set::EMPTY;
        for gone in step.eliminations() {
            changed |= self.remove(gone.digit, G::Set::only(gone.cell.index(self.side())));
        }
        for placed in step.placements() {
            changed |= self.place(placed.cell.index(self.side()), placed.digit);
        }
        changed
    }
}
