use std::num::NonZero;

use super::classic::Supported;
use super::pieces::FEW_SOLUTIONS;
use super::solutions::Finder;
use super::tally::Tally;
use super::{
    Budget, Count, Kernel, Meter, Solutions, SolveError, Stopped, UnsupportedKernel, Verdict,
};
use crate::board::{Grid, Puzzle};
use crate::names::named_enum;

const MOST_THREADS: usize = 256;

named_enum! {
    /// How to search. Every method gives the same answers, so this is for checking and measuring.
    #[derive(Default)]
    pub enum Method as "method" {
        /// The fastest method for the puzzle's rules.
        #[default]
        Auto = "auto",
        /// Dancing links, wherever the rules are an exact cover, and `Search` where they are not.
        DancingLinks = "dancing_links",
        /// The propagating search that takes any rules.
        Search = "search",
    }
}

/// Solving with options. [`Puzzle::solve`] and its kin use the default ones.
#[derive(Debug, Clone, Default)]
pub struct Solver {
    pub(crate) budget: Budget,
    pub(crate) method: Method,
    pub(crate) kernel: Supported,
    pub(crate) threads: Option<NonZero<usize>>,
}

impl Solver {
    /// A solver with the default budget and the fastest method.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets how much search each puzzle may take.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Sets how to search.
    #[must_use]
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Lets the search of one puzzle use this many threads, where the default is 1; 0 means one for
    /// each core. They start only once it proves long, and the answers are the same.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        let threads = NonZero::new(threads.min(MOST_THREADS))
            .or_else(|| std::thread::available_parallelism().ok());
        Self { threads: threads.filter(|_| cfg!(feature = "threads")), ..self }
    }

    /// Sets the kernel, in place of the best that the processor has.
    pub fn kernel(self, kernel: Kernel) -> Result<Self, UnsupportedKernel> {
        Ok(Self { kernel: Supported::new(kernel)?, ..self })
    }

    /// The puzzle's solution, once it is proved to be the only one.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Grid, SolveError> {
        match self.verdict(puzzle)? {
            Verdict::Unique(solution) => Ok(solution),
            Verdict::Multiple(..) => Err(SolveError::MultipleSolutions),
            Verdict::None => Err(puzzle.clash().map_or(SolveError::NoSolution, SolveError::Clash)),
        }
    }

    /// Whether the puzzle has no solution, one, or more.
    pub fn verdict(&self, puzzle: &Puzzle) -> Result<Verdict, Stopped> {
        let mut meter = self.budget.meter();
        let mut tally = Tally::new(2, &mut meter);
        if self.count_on_kernel(puzzle, &mut tally)? {
            let grid = |index: usize| Grid::from_valid(9, tally.solutions[index]);
            return Ok(match tally.count {
                0 => Verdict::None,
                1 => Verdict::Unique(grid(0)),
                _ => Verdict::Multiple(grid(0), grid(1)),
            });
        }
        let mut solutions = Solutions::new(puzzle, self, meter);
        let Some(first) = solutions.next().transpose()? else {
            return Ok(Verdict::None);
        };
        Ok(match solutions.next().transpose()? {
            Some(second) => Verdict::Multiple(first, second),
            None => Verdict::Unique(first),
        })
    }

    /// Counts the puzzle's solutions, and stops on reaching `limit`.
    pub fn count_solutions(&self, puzzle: &Puzzle, limit: u64) -> Result<Count, Stopped> {
        let meter = &mut self.budget.meter();
        let is_shared = !crate::IS_SMALL
            && self.threads.is_some_and(|it| it.get() > 1)
            && self.method == Method::Auto;
        let count = match puzzle.as_classic_row().filter(|_| is_shared && limit > FEW_SOLUTIONS) {
            Some(row) => match self.count_with(puzzle, FEW_SOLUTIONS, meter)? {
                FEW_SOLUTIONS => self.count_in_pieces(row, limit, meter)?,
                few => few,
            },
            None => self.count_with(puzzle, limit, meter)?,
        };
        Ok(if count < limit { Count::Exactly(count) } else { Count::AtLeast(limit) })
    }

    pub(crate) fn count_with(
        &self,
        puzzle: &Puzzle,
        limit: u64,
        meter: &mut Meter,
    ) -> Result<u64, Stopped> {
        let mut tally = Tally::new(limit, meter);
        if limit > 0 && self.count_on_kernel(puzzle, &mut tally)? {
            return Ok(tally.count);
        }
        let (mut finder, mut count) = (Finder::new(puzzle, self), 0);
        while count < limit && finder.advance(meter)? {
            count += 1;
        }
        Ok(count)
    }

    /// Whether the puzzle is one for the kernels, and `tally` is now its answer.
    #[inline]
    fn count_on_kernel(&self, puzzle: &Puzzle, tally: &mut Tally) -> Result<bool, Stopped> {
        match puzzle.as_classic_row() {
            Some(row) if self.method == Method::Auto => tally.count(self.kernel, row),
            _ => Ok(false),
        }
    }

    /// The puzzle's solutions, one at a time. The budget is for all of them together.
    pub fn solutions(&self, puzzle: &Puzzle) -> Solutions {
        Solutions::new(puzzle, self, self.budget.meter())
    }
}

impl Puzzle {
    /// Its solution, once that is proved to be the only one.
    pub fn solve(&self) -> Result<Grid, SolveError> {
        Solver::new().solve(self)
    }

    /// Whether it has no solution, one, or more.
    pub fn verdict(&self) -> Result<Verdict, Stopped> {
        Solver::new().verdict(self)
    }

    /// Counts its solutions, and stops on reaching `limit`.
    pub fn count_solutions(&self, limit: u64) -> Result<Count, Stopped> {
        Solver::new().count_solutions(self, limit)
    }

    /// Its solutions, one at a time.
    pub fn solutions(&self) -> Solutions {
        Solver::new().solutions(self)
    }
}
