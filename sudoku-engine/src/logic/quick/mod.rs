//! The level of a classic puzzle, and nothing else, in the solver's vectors.
//!
//! A level does not depend on the order of the steps, so this applies every instance of a technique
//! at once and never looks at one alone. The ladder in `techniques` is the definition, and the tests
//! hold the two to the same answers.
#![allow(clippy::needless_range_loop, reason = "the indices are cells, shared by several arrays")]

mod colouring;
mod houses;
mod rows;
mod singles;
mod subsets;
mod sweeps;
mod views;
mod wings;

pub use rows::GradedRows;

use super::Level;
use crate::solve::classic::boxes::{Outcome, Stored};
use crate::solve::classic::{Row, Supported};
use sweeps::{EXPERT, Exhaust, HARD, MEDIUM, TRIPLES};

/// How far the ladder gets.
#[derive(Clone, Copy)]
#[allow(clippy::large_enum_variant, reason = "a box would cost the dealer an allocation")]
pub(crate) enum Reach {
    /// To the solution, which is therefore the only one, with the techniques of this level.
    Finished(Level),
    /// To a standstill, or to a contradiction.
    Stuck(Standstill),
}

/// A position that the ladder did not finish.
#[derive(Clone, Copy)]
pub(crate) struct Standstill(Stored);

impl Standstill {
    /// Whether `cell` has more than one candidate.
    pub(crate) fn is_open(&self, cell: usize) -> bool {
        self.0.cell(cell).count_ones() > 1
    }

    /// Whether `digit` is a candidate of `cell`.
    pub(crate) fn has(&self, cell: usize, digit: u8) -> bool {
        self.0.cell(cell) >> (digit - 1) & 1 == 1
    }

    /// How many candidates it has beyond one for each cell.
    pub(crate) fn spare_candidates(&self) -> u32 {
        (0..81).map(|cell| self.0.cell(cell).count_ones()).sum::<u32>().saturating_sub(81)
    }
}

/// Climbs the ladder no higher than `ceiling`. The values of `row` are at most 9.
pub(crate) fn reach(kernel: Supported, row: &Row, ceiling: Level) -> Reach {
    let mut position = Stored::default();
    let outcome = kernel.run(singles::Fill { row, position: &mut position });
    climb_past_singles(kernel, position, outcome, ceiling)
}

/// Goes on from a `position` that singles left with this `outcome`.
#[inline]
fn climb_past_singles(
    kernel: Supported,
    mut position: Stored,
    mut outcome: Outcome,
    ceiling: Level,
) -> Reach {
    let (mut level, mut idle) = (Level::Easy, 0);
    let exhaust =
        |position: &mut Stored, allowed, idle| kernel.run(Exhaust { position, allowed, idle });
    // Triples are the dearest sweep, so they are put off: first here, and then until Expert's are done.
    for (rung, allowed) in [(Level::Medium, MEDIUM), (Level::Hard, HARD & !TRIPLES)] {
        if outcome == Outcome::Stuck && rung <= ceiling {
            outcome = exhaust(&mut position, allowed, idle);
            (level, idle) = (rung, allowed);
        }
    }
    if outcome == Outcome::Stuck && ceiling >= Level::Hard {
        let mut by_hard = position;
        outcome = exhaust(&mut position, if ceiling == Level::Hard { HARD } else { EXPERT }, idle);
        if outcome == Outcome::Solved
            && ceiling > Level::Hard
            && exhaust(&mut by_hard, HARD, idle) != Outcome::Solved
        {
            level = Level::Expert;
        }
    }
    if outcome == Outcome::Solved {
        Reach::Finished(level)
    } else {
        Reach::Stuck(Standstill(position))
    }
}
