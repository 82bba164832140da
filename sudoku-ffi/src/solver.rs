//! The options of solving, and cancelling.

use std::mem::MaybeUninit;
use std::sync::LazyLock;

use sudoku_engine::logic::TechniqueSet;
use sudoku_engine::solve::{Batch, Budget, Cancel, Solver};

use crate::failure::{Failure, Fallible, SUDOKU_ERROR_UNSUPPORTED, SudokuStatus, guard};
use crate::handle::clone_handle;
use crate::pointers::{Text, parse, require};

/// A flag that stops work. Any thread may raise it at any time.
#[derive(Debug, Clone)]
pub struct SudokuCancel(pub(crate) Cancel);

/// Makes a flag that is not raised.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_cancel_new(
    cancel: Option<&mut MaybeUninit<Box<SudokuCancel>>>,
) -> SudokuStatus {
    guard(|| {
        require!(cancel);
        cancel.write(Box::new(SudokuCancel(Cancel::new())));
        Ok(())
    })
}

/// Makes another handle on the same flag.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_cancel_clone(
    original: Option<&SudokuCancel>,
    copy: Option<&mut MaybeUninit<Box<SudokuCancel>>>,
) -> SudokuStatus {
    clone_handle(original, copy)
}

/// Frees it.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_cancel_free(cancel: Option<Box<SudokuCancel>>) {
    drop(cancel);
}

/// Stops all the work that was given this flag, now and later.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_cancel_raise(cancel: Option<&SudokuCancel>) -> SudokuStatus {
    guard(|| {
        require!(cancel);
        cancel.0.cancel();
        Ok(())
    })
}

#[derive(Debug, Clone)]
struct Settings {
    steps: u64,
    cancel: Option<Cancel>,
    /// The method and the kernel. Its budget is made from the fields above.
    search: Solver,
    threads: usize,
    techniques: TechniqueSet,
}

/// Options for solving, grading, explaining and batches. Wherever one is taken, NULL stands for the
/// defaults. It keeps its batches' threads until it is changed or freed; in a child forked
/// after they started, its batches run on the calling thread.
/// Any number of threads may use it at once, while none changes it.
#[derive(Debug)]
pub struct SudokuSolver {
    settings: Settings,
    pub(crate) budget: Budget,
    pub(crate) solver: Solver,
    batch: Batch,
}

impl From<Settings> for SudokuSolver {
    fn from(settings: Settings) -> Self {
        let budget =
            settings.cancel.iter().fold(Budget::steps(settings.steps), Budget::cancelled_by);
        let solver = settings.search.clone().budget(budget.clone());
        let batch = Batch::new().threads(settings.threads).solver(solver.clone());
        Self { settings, budget, solver, batch }
    }
}

impl Default for SudokuSolver {
    fn default() -> Self {
        Self::from(Settings {
            steps: Budget::DEFAULT_STEPS,
            cancel: None,
            search: Solver::new(),
            threads: 0,
            techniques: TechniqueSet::ALL,
        })
    }
}

impl Clone for SudokuSolver {
    fn clone(&self) -> Self {
        self.settings.clone().into()
    }
}

impl SudokuSolver {
    #[inline]
    pub(crate) fn or_default(given: Option<&Self>) -> &Self {
        static DEFAULT: LazyLock<SudokuSolver> = LazyLock::new(SudokuSolver::default);
        given.unwrap_or_else(|| &DEFAULT)
    }

    /// Without a solver the threads last for this call alone: a global pool would hang in a forked
    /// child.
    pub(crate) fn with_batch<R>(given: Option<&Self>, work: impl FnOnce(&Batch) -> R) -> R {
        match given {
            Some(solver) => work(&solver.batch),
            None => work(&Batch::new()),
        }
    }

    pub(crate) fn techniques(&self) -> TechniqueSet {
        self.settings.techniques
    }

    fn edit(&mut self, change: impl FnOnce(&mut Settings)) -> Fallible {
        change(&mut self.settings);
        *self = self.clone();
        Ok(())
    }
}

/// Makes the default options.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_solver_new(
    solver: Option<&mut MaybeUninit<Box<SudokuSolver>>>,
) -> SudokuStatus {
    guard(|| {
        require!(solver);
        solver.write(Box::default());
        Ok(())
    })
}

/// Makes an independent copy.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_solver_clone(
    original: Option<&SudokuSolver>,
    copy: Option<&mut MaybeUninit<Box<SudokuSolver>>>,
) -> SudokuStatus {
    clone_handle(original, copy)
}

/// Frees it.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_solver_free(solver: Option<Box<SudokuSolver>>) {
    drop(solver);
}

/// Sets how many guesses one puzzle may take. The default is 20,000,000; UINT64_MAX is no limit.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_solver_set_budget(
    solver: Option<&mut SudokuSolver>,
    steps: u64,
) -> SudokuStatus {
    guard(|| {
        require!(solver);
        solver.edit(|settings| settings.steps = steps)
    })
}

/// Has work stop when `cancel` is raised. The flag may be freed at any time.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_solver_set_cancel(
    solver: Option<&mut SudokuSolver>,
    cancel: Option<&SudokuCancel>,
) -> SudokuStatus {
    guard(|| {
        require!(solver, cancel);
        solver.edit(|settings| settings.cancel = Some(cancel.0.clone()))
    })
}

/// Sets how to search, by name. Every method gives the same answers, and "auto" is the fastest.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_solver_set_method(
    solver: Option<&mut SudokuSolver>,
    method: Text,
) -> SudokuStatus {
    guard(|| {
        require!(solver, method);
        let method = parse(method)?;
        solver.edit(|settings| settings.search = settings.search.clone().method(method))
    })
}

/// Sets the kernel for classic puzzles, by name. All give the same answers; the default is the
/// fastest.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_solver_set_kernel(
    solver: Option<&mut SudokuSolver>,
    kernel: Text,
) -> SudokuStatus {
    guard(|| {
        require!(solver, kernel);
        let search = solver.settings.search.clone().kernel(parse(kernel)?);
        let search = search.map_err(|error| Failure::new(SUDOKU_ERROR_UNSUPPORTED, error))?;
        solver.edit(|settings| settings.search = search)
    })
}

/// Sets the most threads for a batch. The default, 0, is one for each core. Without the `threads`
/// feature, a batch runs on the calling thread.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_solver_set_threads(
    solver: Option<&mut SudokuSolver>,
    threads: usize,
) -> SudokuStatus {
    guard(|| {
        require!(solver);
        solver.edit(|settings| settings.threads = threads)
    })
}

/// Sets the techniques that steps and explanations may use: techniques and levels with commas
/// between, as in "medium,x_wing". A word after "-" is taken away, as in "-what_if". The default is
/// "all".
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_solver_set_techniques(
    solver: Option<&mut SudokuSolver>,
    techniques: Text,
) -> SudokuStatus {
    guard(|| {
        require!(solver, techniques);
        let techniques = parse(techniques)?;
        solver.edit(|settings| settings.techniques = techniques)
    })
}
