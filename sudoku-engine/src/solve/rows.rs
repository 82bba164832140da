//! Batches of classic puzzles packed as rows of 81 values.

use std::ops::ControlFlow;

use super::classic::{self, Ledger, PATIENCE, Row};
use super::{Batch, Budget, Method, Solver, Status};
use crate::board::Puzzle;

/// How many rows go to the kernel between looks at the cancel flag.
const RUN: usize = 4096;

/// The results for some packed rows, one for each.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolvedRows {
    /// What became of each row.
    pub statuses: Vec<Status>,
    /// Each row's solution where it is [`Status::Unique`], and zeros where it is not.
    pub solutions: Vec<[u8; 81]>,
}

/// An output slice does not have one place for each input.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("there are {inputs} inputs, but an output has room for {outputs}")]
pub struct LengthMismatch {
    inputs: usize,
    outputs: usize,
}

impl SolvedRows {
    fn unknown(rows: usize) -> Self {
        Self { statuses: vec![Status::Unknown; rows], solutions: classic::blank_rows(rows) }
    }
}

impl Batch {
    /// Solves classic puzzles packed as 81 values each, 0 for a blank. This is the fastest way.
    pub fn solve_rows(&self, rows: &[[u8; 81]]) -> SolvedRows {
        let mut solved = SolvedRows::unknown(rows.len());
        self.share_rows(rows, &mut solved.statuses, &mut solved.solutions);
        solved
    }

    /// Like [`Batch::solve_rows`], into the caller's memory.
    pub fn solve_rows_into(
        &self,
        rows: &[[u8; 81]],
        statuses: &mut [Status],
        solutions: &mut [[u8; 81]],
    ) -> Result<(), LengthMismatch> {
        if let Some(outputs) =
            [statuses.len(), solutions.len()].into_iter().find(|&len| len != rows.len())
        {
            return Err(LengthMismatch { inputs: rows.len(), outputs });
        }
        self.share_rows(rows, statuses, solutions);
        Ok(())
    }

    fn share_rows(&self, rows: &[Row], statuses: &mut [Status], solutions: &mut [Row]) {
        let jobs = runs(self.share(rows.len()), rows, statuses, solutions).collect();
        self.run(jobs, |(rows, statuses, solutions)| {
            self.solver.solve_rows_into(rows, statuses, solutions)
        });
    }
}

impl Solver {
    /// Solves rows on this thread.
    pub(crate) fn solve_rows(&self, rows: &[Row]) -> SolvedRows {
        let mut solved = SolvedRows::unknown(rows.len());
        self.solve_rows_into(rows, &mut solved.statuses, &mut solved.solutions);
        solved
    }

    fn solve_rows_into(&self, rows: &[Row], statuses: &mut [Status], solutions: &mut [Row]) {
        for (rows, statuses, solutions) in runs(RUN, rows, statuses, solutions) {
            if self.method == Method::Auto && !self.budget.is_cancelled() {
                statuses.fill(Status::None);
                let allowance = self.budget.meter().left().min(PATIENCE.into()) as u16;
                let guesses_left = vec![allowance; rows.len()];
                let mut ledger =
                    Results { statuses, solutions, guesses_left, budget: &self.budget };
                classic::search_many(self.kernel, rows, &mut ledger);
            } else {
                statuses.fill(Status::Unknown);
            }
            for ((row, status), solution) in rows.iter().zip(statuses).zip(solutions) {
                if *status != Status::Unique {
                    (*status, *solution) = self.settle(row, *status);
                }
            }
        }
    }

    /// The final result for a row that the kernel did not find to be unique.
    #[inline]
    fn settle(&self, row: &Row, status: Status) -> (Status, Row) {
        match status {
            Status::None | Status::Unknown if row.iter().any(|&value| value > 9) => {
                (Status::Invalid, [0; 81])
            }
            Status::Unknown => match self.solve(&Puzzle::from_classic_row(row)) {
                Ok(solution) => {
                    (Status::Unique, std::array::from_fn(|cell| solution.values()[cell]))
                }
                Err(error) => (error.status(), [0; 81]),
            },
            settled => (settled, [0; 81]),
        }
    }
}

fn runs<'a>(
    length: usize,
    rows: &'a [Row],
    statuses: &'a mut [Status],
    solutions: &'a mut [Row],
) -> impl Iterator<Item = (&'a [Row], &'a mut [Status], &'a mut [Row])> {
    let outputs = statuses.chunks_mut(length).zip(solutions.chunks_mut(length));
    rows.chunks(length)
        .zip(outputs)
        .map(|(rows, (statuses, solutions))| (rows, statuses, solutions))
}

/// Turns what the kernel finds into statuses, which all start as `None`.
struct Results<'a> {
    statuses: &'a mut [Status],
    solutions: &'a mut [Row],
    guesses_left: Vec<u16>,
    budget: &'a Budget,
}

impl Ledger for Results<'_> {
    #[inline(always)]
    fn guessed(&mut self, job: usize) -> ControlFlow<()> {
        if self.guesses_left[job] == 0 || self.budget.is_cancelled() {
            self.statuses[job] = Status::Unknown;
            return ControlFlow::Break(());
        }
        self.guesses_left[job] -= 1;
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn found(&mut self, job: usize, solution: &Row) -> ControlFlow<()> {
        if self.statuses[job] == Status::Unique {
            self.statuses[job] = Status::Multiple;
            return ControlFlow::Break(());
        }
        (self.statuses[job], self.solutions[job]) = (Status::Unique, *solution);
        ControlFlow::Continue(())
    }
}
