//! Many puzzles of any rules at once, on the solver's threads.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::ptr::null;

use sudoku_engine::Grid;

use crate::arena::{self, Arena, publish};
use crate::dealer::SudokuDealer;
use crate::failure::{Failure, SUDOKU_OK, SudokuStatus, guard};
use crate::logic::explanation::SudokuExplanation;
use crate::pointers::{Text, require};
use crate::puzzle::{PuzzleArray, SudokuPuzzle, puzzles_of};
use crate::score;
use crate::seed::seed_or_random;
use crate::solver::SudokuSolver;
use crate::values::{SUDOKU_NONE, SudokuLevel};

/// The most puzzles that one call deals.
const MAX_DEALS: usize = 10_000_000;

/// What became of one puzzle. Only the fields that the call names are set, and only if it is OK.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuResult {
    /// What the call for this puzzle alone would return.
    pub status: SudokuStatus,
    /// Its message, or NULL if it is OK.
    pub message: *const c_char,
    /// The puzzle, which is the struct's own. Or NULL.
    pub puzzle: *const SudokuPuzzle,
    /// A byte for each cell, or NULL.
    pub solution: *const u8,
    /// How many solutions were counted, or 0.
    pub solution_count: u64,
    /// The level, or `SUDOKU_NONE`.
    pub level: SudokuLevel,
    /// The score, or 0.
    pub score: f64,
    /// The steps, or NULL.
    pub explanation: *const SudokuExplanation,
}

/// A result for each puzzle of a batch, so that one bad puzzle does not lose the rest.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuResults {
    /// The results, in order.
    pub items: *const *const SudokuResult,
    /// How many there are.
    pub count: usize,
}

const BLANK: SudokuResult = SudokuResult {
    status: SUDOKU_OK,
    message: null(),
    puzzle: null(),
    solution: null(),
    solution_count: 0,
    level: SUDOKU_NONE,
    score: 0.0,
    explanation: null(),
};

fn gather<T, E: Into<Failure>>(
    results: Vec<Result<T, E>>,
    describe: impl Fn(T, &Arena) -> SudokuResult,
) -> *mut SudokuResults {
    publish(|arena| {
        let count = results.len();
        let items = results.into_iter().map(|result| match result.map_err(E::into) {
            Ok(value) => describe(value, arena),
            Err(Failure { status, message }) => {
                SudokuResult { status, message: arena.text(message), ..BLANK }
            }
        });
        SudokuResults { items: arena.list(items), count }
    })
}

fn solved(solution: &Grid, arena: &Arena) -> SudokuResult {
    SudokuResult { solution: arena.array(solution.values().to_vec()), ..BLANK }
}

/// Frees the struct and all that it points to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_results_free(results: *mut SudokuResults) {
    // SAFETY: the caller promises a struct of ours that it will not use again.
    unsafe { arena::free(results) }
}

/// Gives each puzzle's `solution`.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_batch_solve(
    solver_or_null: Option<&SudokuSolver>,
    puzzles: PuzzleArray,
    count: usize,
    results: Option<&mut MaybeUninit<*mut SudokuResults>>,
) -> SudokuStatus {
    guard(|| {
        require!(results);
        let puzzles = puzzles_of(puzzles, count)?;
        let solutions = SudokuSolver::with_batch(solver_or_null, |batch| batch.solve(&puzzles));
        results.write(gather(solutions, |solution, arena| solved(&solution, arena)));
        Ok(())
    })
}

/// Gives each puzzle's `solution_count`, which stops at `limit`.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_batch_count_solutions(
    solver_or_null: Option<&SudokuSolver>,
    puzzles: PuzzleArray,
    count: usize,
    limit: u64,
    results: Option<&mut MaybeUninit<*mut SudokuResults>>,
) -> SudokuStatus {
    guard(|| {
        require!(results);
        let puzzles = puzzles_of(puzzles, count)?;
        let solver = &SudokuSolver::or_default(solver_or_null).solver;
        let counts = SudokuSolver::with_batch(solver_or_null, |batch| {
            batch.map(&puzzles, |puzzle| solver.count_solutions(puzzle, limit))
        });
        results.write(gather(counts, |found, _| SudokuResult {
            solution_count: found.get(),
            ..BLANK
        }));
        Ok(())
    })
}

/// Gives each puzzle's `level`.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_batch_grade(
    solver_or_null: Option<&SudokuSolver>,
    puzzles: PuzzleArray,
    count: usize,
    results: Option<&mut MaybeUninit<*mut SudokuResults>>,
) -> SudokuStatus {
    guard(|| {
        require!(results);
        let puzzles = puzzles_of(puzzles, count)?;
        let levels = SudokuSolver::with_batch(solver_or_null, |batch| batch.grade(&puzzles));
        results.write(gather(levels, |level, _| SudokuResult {
            level: level as SudokuLevel,
            ..BLANK
        }));
        Ok(())
    })
}

/// Gives each classic puzzle's `score`.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_batch_score(
    solver_or_null: Option<&SudokuSolver>,
    puzzles: PuzzleArray,
    count: usize,
    score_version: u32,
    results: Option<&mut MaybeUninit<*mut SudokuResults>>,
) -> SudokuStatus {
    guard(|| {
        require!(results);
        let (puzzles, version) = (puzzles_of(puzzles, count)?, score::version(score_version)?);
        let scores =
            SudokuSolver::with_batch(solver_or_null, |batch| batch.score_with(&puzzles, version));
        results.write(gather(scores, |score, _| SudokuResult { score: score.get(), ..BLANK }));
        Ok(())
    })
}

/// Gives each puzzle's `explanation`, with its technique counts.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_batch_explain(
    solver_or_null: Option<&SudokuSolver>,
    puzzles: PuzzleArray,
    count: usize,
    results: Option<&mut MaybeUninit<*mut SudokuResults>>,
) -> SudokuStatus {
    guard(|| {
        require!(results);
        let puzzles = puzzles_of(puzzles, count)?;
        let techniques = SudokuSolver::or_default(solver_or_null).techniques();
        let explanations =
            SudokuSolver::with_batch(solver_or_null, |batch| batch.explain(&puzzles, techniques));
        results.write(gather(explanations, |explanation, arena| SudokuResult {
            explanation: arena.one(SudokuExplanation::new(&explanation, arena)),
            ..BLANK
        }));
        Ok(())
    })
}

/// Gives the `puzzle` and the `solution` of `count` deals, from number `start` of the seed. Each is
/// just as `sudoku_dealer_deal` gives it. One call deals up to 10,000,000.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_batch_deal(
    solver_or_null: Option<&SudokuSolver>,
    dealer: Option<&SudokuDealer>,
    seed_or_null: Text,
    start: u64,
    count: usize,
    results: Option<&mut MaybeUninit<*mut SudokuResults>>,
) -> SudokuStatus {
    guard(|| {
        require!(dealer, results);
        if count > MAX_DEALS {
            return Err(Failure::range("count", count, format!("at most {MAX_DEALS}")));
        }
        let end = start.checked_add(count as u64);
        let end = end.ok_or_else(|| Failure::range("start", start, "below 2^64 less `count`"))?;
        let seed = seed_or_random(seed_or_null)?;
        dealer.0.check()?;
        let deals = SudokuSolver::with_batch(solver_or_null, |batch| {
            batch.deal(&dealer.0, seed, start..end)
        });
        results.write(gather(deals, |deal, arena| {
            let solved = solved(deal.solution(), arena);
            SudokuResult { puzzle: arena.one(SudokuPuzzle(deal.into_puzzle())), ..solved }
        }));
        Ok(())
    })
}
