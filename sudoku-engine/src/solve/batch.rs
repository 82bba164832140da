use super::classic::Row;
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
    pool: std::sync::OnceLock<Option<super::pool::Pool>>,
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
        Self {
            solver: self.solver,
            threads,
            #[cfg(feature = "threads")]
            pool: std::sync::OnceLock::new(),
        }
    }

    /// Sets the budget and the method for each puzzle.
    #[must_use]
    pub fn solver(self, solver: Solver) -> Self {
        Self { solver, ..self }
    }

    /// Solves puzzles of any rules.
    pub fn solve(&self, puzzles: &[Puzzle]) -> Vec<Result<Grid, SolveError>> {
        let together = |rows: &[Row]| {
            let solved = self.solver.solve_rows(rows);
            let results = solved.statuses.into_iter().zip(solved.solutions);
            results
                .map(|(status, row)| {
                    (status, (status == Status::Unique).then(|| Grid::from_valid(9, row)))
                })
                .collect()
        };
        self.answer(puzzles, together, |puzzle| self.solver.solve(puzzle))
    }

    /// Answers the classic puzzles `together`, as rows. The others are answered `alone`, and so are
    /// those whose error has more to say than their status.
    pub(crate) fn answer<R: Send>(
        &self,
        puzzles: &[Puzzle],
        together: impl Fn(&[Row]) -> Vec<(Status, Option<R>)> + Sync,
        alone: impl Fn(&Puzzle) -> Result<R, SolveError> + Sync,
    ) -> Vec<Result<R, SolveError>> {
        if !puzzles.iter().any(|puzzle| puzzle.rules().is_classic()) {
            return self.map(puzzles, alone);
        }
        self.map_runs(puzzles, |puzzles| {
            let rows: Vec<Row> =
                puzzles.iter().filter_map(Puzzle::as_classic_row).copied().collect();
            let mut answers = together(&rows).into_iter();
            let answer =
                |puzzle: &Puzzle| match puzzle.as_classic_row().and_then(|_| answers.next()) {
                    Some((_, Some(answer))) => Ok(answer),
                    Some((Status::Multiple, _)) => Err(SolveError::MultipleSolutions),
                    _ => alone(puzzle),
                };
            puzzles.iter().map(answer).collect()
        })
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
    pub(super) fn share(&self, items: usize) -> usize {
        if self.threads == 1 { items.max(1) } else { (items / 64).clamp(64, 4096) }
    }

    pub(super) fn run<J: Send, R: Send>(
        &self,
        jobs: Vec<J>,
        work: impl Fn(J) -> R + Sync,
    ) -> Vec<R> {
        #[cfg(feature = "threads")]
        if self.threads != 1 && jobs.len() > 1 {
            use super::pool::Pool;
            use rayon::prelude::*;
            let pool = self.pool.get_or_init(|| Pool::start(self.threads));
            if let Some(pool) = pool.as_ref().and_then(Pool::get) {
                return pool.install(|| jobs.into_par_iter().map(&work).collect());
            }
        }
        jobs.into_iter().map(work).collect()
    }
}
