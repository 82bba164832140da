//! Sudoku Explainer's rating, and the guesses of a fixed search.

use super::rows::{Batching, Codes};
use super::training::on_rows;
use crate::board::Puzzle;
use crate::call::Session;
use crate::call::error::Answer;
use crate::call::forms::Within;
use crate::rate::{RateError, Rating, RatingVersion};

calls! {
    /// A classic puzzle's rating by Sudoku Explainer's scale.
    "puzzle.rate": rate,
    /// The same, or null as soon as its ER is known to be above a ceiling.
    "puzzle.rate_up_to": rate_up_to,
    /// Rates the rows in the request's bytes. The reply's bytes are each one's ER, EP and ED in
    /// tenths, which are 0 unless it has one solution, and then a code for each one's status.
    "rows.rate": rate_rows,
    /// How many guesses a fixed search makes to solve a classic puzzle and prove its solution unique.
    "puzzle.guesses": guesses,
    /// Counts the guesses for the rows in the request's bytes. The reply's bytes are a 64-bit
    /// little-endian count for each, and then a code for each one's status.
    "rows.guesses": guesses_rows,
}

requests! {
    struct Rate {
        /// The version of the rating. Each gives a puzzle the same rating for good.
        version: Option<RatingVersion>,
        /// The most steps of work.
        budget: Option<u64>,
    }

    struct RateUpTo {
        /// The greatest ER of interest.
        ceiling: f64,
        /// The version of the rating. Each gives a puzzle the same rating for good.
        version: Option<RatingVersion>,
        /// The most steps of work.
        budget: Option<u64>,
    }

    struct RateRows {
        /// The version of the rating. Each gives a puzzle the same rating for good.
        version: Option<RatingVersion>,
        /// The most steps of work for each puzzle.
        budget: Option<u64>,
        /// How many threads to use. The default is one for each core.
        threads: Option<usize>,
    }
}

fn rate(puzzle: &mut Puzzle, with: Rate, session: &mut Session) -> Answer<Rating> {
    Ok(session.solver(with.budget).rate(puzzle, with.version.unwrap_or_default())?)
}

fn rate_up_to(on: &mut Puzzle, with: RateUpTo, session: &mut Session) -> Answer<Option<Rating>> {
    let version = with.version.unwrap_or_default();
    Ok(session.solver(with.budget).rate_up_to(on, version, with.ceiling)?)
}

fn guesses(puzzle: &mut Puzzle, with: Within, session: &mut Session) -> Answer<u64> {
    Ok(session.solver(with.budget).guesses(puzzle)?)
}

fn rate_rows(with: RateRows, session: &mut Session) -> Answer<Codes> {
    let (batching, version) =
        (Batching { budget: with.budget, threads: with.threads }, with.version.unwrap_or_default());
    on_rows(batching, session, 81, &[0; 3], &|solver, puzzle, _| {
        Ok(solver.rate(puzzle, version).map_err(RateError::status)?.tenths().into())
    })
}

fn guesses_rows(with: Batching, session: &mut Session) -> Answer<Codes> {
    on_rows(with, session, 81, &[0; 8], &|solver, puzzle, _| {
        Ok(solver.guesses(puzzle).map_err(RateError::status)?.to_le_bytes().into())
    })
}
