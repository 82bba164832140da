//! How much effort a classic puzzle takes a person.

use std::mem::MaybeUninit;

use sudoku_engine::logic::ScoreVersion;

use crate::failure::{Fallible, SudokuStatus, guard};
use crate::pointers::{Text, parse, require};
use crate::puzzle::SudokuPuzzle;
use crate::solver::SudokuSolver;

pub(crate) fn version(text: Text) -> Fallible<ScoreVersion> {
    text.optional("version")?.map_or(Ok(ScoreVersion::default()), parse)
}

/// An estimate of a person's effort on a classic puzzle, from about 1 to 12. One more is about
/// twice the time. Name a version, such as "1", for scores that are stored.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_puzzle_score(
    puzzle: Option<&SudokuPuzzle>,
    solver_or_null: Option<&SudokuSolver>,
    version_or_null: Text,
    score: Option<&mut MaybeUninit<f64>>,
) -> SudokuStatus {
    guard(|| {
        require!(puzzle, score);
        let solver = &SudokuSolver::or_default(solver_or_null).solver;
        score.write(solver.score(&puzzle.0, version(version_or_null)?)?.get());
        Ok(())
    })
}
