//! The options of a search, and running one.

use pyo3::prelude::*;
use sudoku_engine::Puzzle;
use sudoku_engine::solve::{Budget, Cancel, SolveError, Solver, Stopped};

use crate::errors::{OrRaise, Raise, parse};
use crate::interrupt::interruptible;

/// Nearly every 9×9 search ends within this many guesses, and sooner than a thread could start.
const BRIEF_STEPS: u64 = 2_000;

#[pyclass(frozen, module = "sudoku_rs._native")]
pub struct Search {
    solver: Solver,
    steps: u64,
}

#[pymethods]
impl Search {
    #[new]
    fn new(steps: u64, method: &str, kernel: Option<&str>, threads: usize) -> PyResult<Self> {
        let mut solver = Solver::new().threads(threads).method(parse(method)?);
        if let Some(kernel) = kernel {
            solver = solver.kernel(parse(kernel)?).or_raise()?;
        }
        Ok(Self { solver, steps })
    }
}

impl Search {
    fn budget(&self, cancel: &Cancel) -> Budget {
        Budget::steps(self.steps).cancelled_by(cancel)
    }

    pub fn solver(&self, cancel: &Cancel) -> Solver {
        self.solver.clone().budget(self.budget(cancel))
    }

    /// Runs `work` so that Ctrl-C stops it.
    pub fn run<T: Send, E: Raise + Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Solver) -> Result<T, E> + Send,
    ) -> PyResult<T> {
        interruptible(py, |cancel| work(&self.solver(cancel)))?.or_raise()
    }

    /// Like [`Search::run`], for work that takes only a budget.
    pub fn within<T: Send, E: Raise + Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Budget) -> Result<T, E> + Send,
    ) -> PyResult<T> {
        interruptible(py, |cancel| work(&self.budget(cancel)))?.or_raise()
    }

    /// Like [`Search::run`], for work on `puzzle` that is usually over in microseconds.
    pub fn run_brief<T: Send, E: Into<SolveError>>(
        &self,
        py: Python<'_>,
        puzzle: &Puzzle,
        work: impl Fn(&Solver) -> Result<T, E> + Sync,
    ) -> PyResult<T> {
        let work = |solver: &Solver| work(solver).map_err(E::into);
        if puzzle.rules().is_classic() {
            match work(&self.solver.clone().budget(Budget::steps(self.steps.min(BRIEF_STEPS)))) {
                Err(SolveError::Stopped(Stopped::BudgetSpent)) => {}
                settled => return settled.or_raise(),
            }
        }
        self.run(py, work)
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("DEFAULT_BUDGET", Budget::DEFAULT_STEPS)?;
    module.add_class::<Search>()
}
