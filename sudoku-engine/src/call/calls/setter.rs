//! A setter's tools, and the size of a search.

use crate::board::{DigitSet, Puzzle};
use crate::call::Session;
use crate::call::error::Answer;
use crate::call::forms::{Searching, SeedForm};
use crate::setter::{Conflict, Estimate, PuzzlePart};
use crate::solve::{Progress, SearchStatistics};

calls! {
    /// The digits that each cell holds in some solution, and in how many.
    "puzzle.true_candidates": true_candidates,
    /// The givens and clues that can each go, on their own, and leave the same solutions.
    "puzzle.redundant": redundant,
    /// The fewest givens and clues that leave no solution, or null if there is one.
    "puzzle.conflict": conflict,
    /// Estimates a number of solutions that is too large to count.
    "puzzle.estimate": estimate,
    /// Counts the solutions, and gives the size of that search.
    "puzzle.search_statistics": statistics,
}

requests! {
    struct CandidatesUpTo {
        /// Each candidate's solutions are counted up to this many. The default is 1.
        limit: Option<u64>,
        /// The most steps of work.
        budget: Option<u64>,
        /// The most threads for a search that proves long: 1 by default, or 0 for one for each core.
        threads: Option<usize>,
    }

    struct Sampling {
        /// Four times as many halve the error. The default is 32.
        samples: Option<u32>,
        /// Picks the samples. The default is 0.
        seed: Option<SeedForm>,
        /// The most steps of work.
        budget: Option<u64>,
    }

    struct Measuring {
        /// The search stops on finding this many solutions. The default is 2, as for solving.
        limit: Option<u64>,
        /// The most steps of work.
        budget: Option<u64>,
        /// The most threads for a search that proves long: 1 by default, or 0 for one for each core.
        threads: Option<usize>,
    }
}

replies! {
    /// The digits that each cell holds in some solution.
    struct TrueCandidates {
        /// Those of each cell, in reading order.
        candidates: Vec<DigitSet>,
        /// For each of those digits, how many solutions have it there, or the limit if that is less.
        counts: Vec<Vec<u64>>,
    }
}

fn true_candidates(
    on: &mut Puzzle,
    with: CandidatesUpTo,
    session: &mut Session,
) -> Answer<TrueCandidates> {
    let solver = session.solver_on(with.budget, with.threads);
    let found = solver.true_candidates(on, with.limit.unwrap_or(1))?;
    let each = on.rules().cells().map(|cell| {
        let digits = found.digits(cell);
        (digits, digits.iter().map(|digit| found.count(cell, digit).get()).collect())
    });
    let (candidates, counts) = each.unzip();
    Ok(TrueCandidates { candidates, counts })
}

fn redundant(on: &mut Puzzle, with: Searching, session: &mut Session) -> Answer<Vec<PuzzlePart>> {
    Ok(session.solver_on(with.budget, with.threads).redundant(on)?)
}

fn conflict(on: &mut Puzzle, with: Searching, session: &mut Session) -> Answer<Option<Conflict>> {
    Ok(session.solver_on(with.budget, with.threads).conflict(on)?)
}

fn estimate(on: &mut Puzzle, with: Sampling, session: &mut Session) -> Answer<Estimate> {
    let samples = with.samples.unwrap_or(Estimate::DEFAULT_SAMPLES);
    let seed = with.seed.map_or(0.into(), |seed| seed.0);
    Ok(session.solver(with.budget).estimate_solutions(on, samples, seed)?)
}

fn statistics(on: &mut Puzzle, with: Measuring, session: &mut Session) -> Answer<SearchStatistics> {
    let progress = Progress::new();
    let budget = session.budget(with.budget).watched_by(&progress);
    session
        .solver_on(None, with.threads)
        .budget(budget)
        .count_solutions(on, with.limit.unwrap_or(2))?;
    Ok(progress.statistics())
}
