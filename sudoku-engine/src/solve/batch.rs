use super::{SolveError, Solver, Status};
use crate::board::{Grid, Puzzle};

/// Work on many puzzles at once, on several threads, with results in the order of the input.
///
/// A batch owns its threads. They start when work first needs them and end when it is dropped, so
/// nothing global is left to hang in a forked child.
///
/// ```
/// use sudoku_engine::solve::{Batch, Status};
///
/// let mut clashing = [0; 81];
/// clashing[..2].fill(1);
/// let solved = Batch::new().threads(2).solve_rows(&[[0; 81], clashing, [10; 81]]);
/// assert_eq!(solved.statuses, [Status::Multiple, Status::None, Status::Invalid]);
/// ```
#[derive(Debug, Default)]
pub struct Batch {
    pub(crate) solver: Solver,
    threads: usize,
    #[cfg(feature = "threads")]
    pool: std::sync::OnceLock<Option<rayon::ThreadPool>>,
}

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

impl Batch {
    /// A batch with a thread for each core, and the default solver.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the most threads to use; 0 means one for each core. Without the `threads` feature, and
    /// wherever threads cannot be started, the work is done on the calling thread.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { solver: self.solver, threads, ..Self::default() }
    }

    /// Sets the budget and the method for each puzzle.
    #[must_use]
    pub fn solver(self, solver: Solver) -> Self {
        Self { solver, ..self }
    }

    /// Solves puzzles of any rules.
    pub fn solve(&self, puzzles: &[Puzzle]) -> Vec<Result<Grid, SolveError>> {
        self.map(puzzles, |puzzle| self.solver.solve(puzzle))
    }

    /// Solves classic puzzles packed as 81 values each, 0 for a blank. This is the fastest way.
    pub fn solve_rows(&self, rows: &[[u8; 81]]) -> SolvedRows {
        let mut solved = SolvedRows {
            statuses: vec![Status::Unknown; rows.len()],
            solutions: vec![[0; 81]; rows.len()],
        };
        self.solve_rows_into(rows, &mut solved.statuses, &mut solved.solutions)
            .expect("the lengths are equal");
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
        let length = self.share(rows.len());
        let jobs =
            rows.chunks(length).zip(statuses.chunks_mut(length)).zip(solutions.chunks_mut(length));
        self.run(jobs.collect(), |((rows, statuses), solutions)| {
            for ((row, status), solution) in rows.iter().zip(statuses).zip(solutions) {
                *solution = [0; 81];
                let puzzle =
                    Grid::from_values(row).ok().and_then(|givens| Puzzle::plain(givens).ok());
                *status = match puzzle.map(|puzzle| self.solver.solve(&puzzle)) {
                    Some(Ok(grid)) => {
                        solution.copy_from_slice(grid.values());
                        Status::Unique
                    }
                    Some(Err(error)) => error.status(),
                    None => Status::Invalid,
                };
            }
        });
        Ok(())
    }

    /// Calls `work` on every item, on this batch's threads.
    pub fn map<T: Sync, R: Send>(&self, items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
        self.run(items.iter().collect(), work)
    }

    /// Like [`Batch::map`], for work that is faster on a run of items than on each alone.
    pub(crate) fn map_runs<T: Sync, R: Send>(
        &self,
        items: &[T],
        work: impl Fn(&[T]) -> Vec<R> + Sync,
    ) -> Vec<R> {
        self.run(items.chunks(self.share(items.len())).collect(), work)
            .into_iter()
            .flatten()
            .collect()
    }

    /// How many of `items` make one job: enough to keep a kernel's lanes full, and few enough
    /// that the threads finish together.
    fn share(&self, items: usize) -> usize {
        if self.threads == 1 { items.max(1) } else { (items / 64).clamp(64, 4096) }
    }

    fn run<J: Send, R: Send>(&self, jobs: Vec<J>, work: impl Fn(J) -> R + Sync) -> Vec<R> {
        #[cfg(feature = "threads")]
        if self.threads != 1 && jobs.len() > 1 {
            use rayon::prelude::*;
            let start =
                || rayon::ThreadPoolBuilder::new().num_threads(self.threads.min(1024)).build().ok();
            if let Some(pool) = self.pool.get_or_init(start) {
                return pool.install(|| jobs.into_par_iter().map(&work).collect());
            }
        }
        jobs.into_iter().map(work).collect()
    }
}
