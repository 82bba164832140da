//! Equivalent and minimal puzzles.

use std::mem::MaybeUninit;

use sudoku_engine::transform::Minimiser;

use crate::failure::{SudokuStatus, guard};
use crate::pointers::{Text, parse, require};
use crate::puzzle::SudokuPuzzle;
use crate::solver::SudokuSolver;

/// The one puzzle that stands for all those equivalent to this classic one.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_puzzle_canonical(
    puzzle: Option<&SudokuPuzzle>,
    canonical: Option<&mut MaybeUninit<Box<SudokuPuzzle>>>,
) -> SudokuStatus {
    guard(|| {
        require!(puzzle, canonical);
        canonical.write(Box::new(SudokuPuzzle(puzzle.0.canonical()?)));
        Ok(())
    })
}

/// Equivalent number `index` of `seed`: a puzzle that looks different and is solved by the same
/// reasoning. The same arguments give the same puzzle for good.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_puzzle_random_equivalent(
    puzzle: Option<&SudokuPuzzle>,
    seed: Text,
    index: u64,
    equivalent: Option<&mut MaybeUninit<Box<SudokuPuzzle>>>,
) -> SudokuStatus {
    guard(|| {
        require!(puzzle, seed, equivalent);
        equivalent.write(Box::new(SudokuPuzzle(puzzle.0.random_equivalent(seed.parse()?, index))));
        Ok(())
    })
}

/// The puzzle less as many givens as can go while it keeps its one solution. It keeps the symmetry
/// that is named, if any. The seed, "0" by default, sets the order in which givens are tried.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_puzzle_minimise(
    puzzle: Option<&SudokuPuzzle>,
    solver_or_null: Option<&SudokuSolver>,
    symmetry_or_null: Text,
    seed_or_null: Text,
    minimal: Option<&mut MaybeUninit<Box<SudokuPuzzle>>>,
) -> SudokuStatus {
    guard(|| {
        require!(puzzle, minimal);
        let minimiser = Minimiser::new()
            .solver(SudokuSolver::or_default(solver_or_null).solver.clone())
            .symmetry(parse(symmetry_or_null.optional("symmetry")?.unwrap_or("none"))?)
            .seed(seed_or_null.optional("seed")?.unwrap_or("0").parse()?);
        minimal.write(Box::new(SudokuPuzzle(minimiser.minimise(&puzzle.0)?)));
        Ok(())
    })
}

/// Whether removing any one given would leave more than one solution.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_puzzle_is_minimal(
    puzzle: Option<&SudokuPuzzle>,
    solver_or_null: Option<&SudokuSolver>,
    minimal: Option<&mut MaybeUninit<bool>>,
) -> SudokuStatus {
    guard(|| {
        require!(puzzle, minimal);
        minimal.write(SudokuSolver::or_default(solver_or_null).solver.is_minimal(&puzzle.0)?);
        Ok(())
    })
}
