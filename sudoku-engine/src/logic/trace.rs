//! What an explanation does, without its reasons, for those who want a great many.

use serde::Serialize;

use super::finds::{Finds, Want};
use super::geometry::{AnyGeometry, with_geometry};
use super::mask::Mask;
use super::reserve::Reserve;
use super::{Candidate, Position, Technique, TechniqueSet};
use crate::board::{Cell, Digit, Puzzle};
use crate::solve::{SolveError, Solver};

/// One digit that a step places, or one candidate that it removes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TraceEvent {
    /// The step's place in the explanation, from 0.
    pub step: u16,
    /// The step's technique.
    pub technique: Technique,
    /// Whether the digit is placed, and not removed.
    pub placed: bool,
    /// Where.
    pub cell: Cell,
    /// Which digit.
    pub digit: Digit,
}

impl TraceEvent {
    /// Its fields in order, as numbers, on a board of this `side`. The technique is its place in this
    /// release's [`Technique::ALL`], and the cell its place in reading order.
    pub fn to_array(self, side: usize) -> [u16; 5] {
        let cell = self.cell.index(side) as u16;
        [self.step, self.technique as u16, self.placed.into(), cell, self.digit.get().into()]
    }
}

impl Solver {
    /// The changes that the steps of [`Solver::explain`] make, in order, found without putting
    /// them in words.
    pub fn trace(
        &self,
        puzzle: &Puzzle,
        techniques: TechniqueSet,
    ) -> Result<Vec<TraceEvent>, SolveError> {
        let reserve = Reserve::for_explanation(Some(self.solve(puzzle)?));
        let (start, mut events) = (Position::new(puzzle).known_unique(), Vec::new());
        with_geometry!(&AnyGeometry::new(puzzle.rules()), geometry => {
            let mut board = start.board(geometry);
            let mut finds = Finds::new(Want::FirstStep, techniques, &self.budget);
            (finds.reserve, finds.is_terse) = (reserve, true);
            let mut number = 0;
            while !board.open().is_empty() && let Some(step) = finds.first_step(&board) {
                board.apply(&step);
                for (placed, changes) in [(false, step.eliminations()), (true, step.placements())] {
                    events.extend(changes.iter().map(|&Candidate { cell, digit }| {
                        TraceEvent { step: number, technique: step.technique(), placed, cell, digit }
                    }));
                }
                number += 1;
            }
            finds.ran_in_full()?;
        });
        Ok(events)
    }
}
