//! How much effort a classic puzzle takes a person.

use std::mem::MaybeUninit;

use sudoku_engine::logic::ScoreVersion;

use crate::failure::{Failure, Fallible, SudokuStatus, guard};
use crate::pointers::require;
use crate::puzzle::SudokuPuzzle;
use crate::solver::SudokuSolver;

pub(crate) fn version(version: u32) -> Fallible<ScoreVersion> {
    let known = version.checked_sub(1).and_then(|place| ScoreVersion::ALL.get(place as usize));
    let expected = || format!("from 1 to {}", ScoreVersion::ALL.len());
    known.copied().ok_or_else(|| Failure::range("score_version", version, expected()))
}

/// An estimate of a person's effort on a classic puzzle, from about 1 to 12. One more is about
/// twice the time. `score_version` counts from 1, and each gives the same scores for good.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_puzzle_score(
    puzzle: Option<&SudokuPuzzle>,
    solver_or_null: Option<&SudokuSolver>,
    score_version: u32,
    score: Option<&mut MaybeUninit<f64>>,
) -> SudokuStatus {
    guard(|| {
        require!(puzzle, score);
        let solver = &SudokuSolver::or_default(solver_or_null).solver;
        score.write(solver.score(&puzzle.0, version(score_version)?)?.get());
        Ok(())
    })
}
