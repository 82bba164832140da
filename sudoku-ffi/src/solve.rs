//! Solving, counting and grading one puzzle.

use std::mem::MaybeUninit;

use sudoku_engine::solve::{Count, Solutions};

use crate::failure::{SudokuStatus, guard};
use crate::pointers::{ByteBuffer, Text, parse, put, require};
use crate::puzzle::SudokuPuzzle;
use crate::solver::SudokuSolver;
use crate::values::SudokuLevel;

/// Writes the solution, a byte for each cell, once it is proved to be the only one.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_puzzle_solve(
    puzzle: Option<&SudokuPuzzle>,
    solver_or_null: Option<&SudokuSolver>,
    buffer: ByteBuffer,
    capacity: usize,
    needed_or_null: Option<&mut MaybeUninit<usize>>,
) -> SudokuStatus {
    guard(|| {
        require!(puzzle);
        let solution = SudokuSolver::or_default(solver_or_null).solver.solve(&puzzle.0)?;
        buffer.fill(capacity, needed_or_null, solution.values())
    })
}

/// Counts the solutions, and stops at `limit`. A count below `limit` is exact.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_puzzle_count_solutions(
    puzzle: Option<&SudokuPuzzle>,
    solver_or_null: Option<&SudokuSolver>,
    limit: u64,
    count: Option<&mut MaybeUninit<u64>>,
) -> SudokuStatus {
    guard(|| {
        require!(puzzle, count);
        let solver = &SudokuSolver::or_default(solver_or_null).solver;
        count.write(solver.count_solutions(&puzzle.0, limit).map(Count::get)?);
        Ok(())
    })
}

/// The level of a puzzle with one solution.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_puzzle_grade(
    puzzle: Option<&SudokuPuzzle>,
    solver_or_null: Option<&SudokuSolver>,
    level: Option<&mut MaybeUninit<SudokuLevel>>,
) -> SudokuStatus {
    guard(|| {
        require!(puzzle, level);
        level.write(SudokuSolver::or_default(solver_or_null).solver.grade(&puzzle.0)? as SudokuLevel);
        Ok(())
    })
}

/// Whether the puzzle's level cannot finish it without this technique.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_puzzle_needs(
    puzzle: Option<&SudokuPuzzle>,
    solver_or_null: Option<&SudokuSolver>,
    technique: Text,
    needs: Option<&mut MaybeUninit<bool>>,
) -> SudokuStatus {
    guard(|| {
        require!(puzzle, technique, needs);
        let solver = &SudokuSolver::or_default(solver_or_null).solver;
        needs.write(solver.needs(&puzzle.0, parse(technique)?)?);
        Ok(())
    })
}

/// A search that gives a puzzle's solutions one at a time, in no stated order. One thread at a time
/// may use it. It cannot be cloned.
#[derive(Debug)]
pub struct SudokuSolutions {
    search: Solutions,
    cells: usize,
}

/// Starts a search. The budget is for all its solutions together.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_solutions_new(
    puzzle: Option<&SudokuPuzzle>,
    solver_or_null: Option<&SudokuSolver>,
    solutions: Option<&mut MaybeUninit<Box<SudokuSolutions>>>,
) -> SudokuStatus {
    guard(|| {
        require!(puzzle, solutions);
        let search = SudokuSolver::or_default(solver_or_null).solver.solutions(&puzzle.0);
        solutions
            .write(Box::new(SudokuSolutions { search, cells: puzzle.0.givens().values().len() }));
        Ok(())
    })
}

/// Frees it.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_solutions_free(solutions: Option<Box<SudokuSolutions>>) {
    drop(solutions);
}

/// Writes the next solution, a byte for each cell. `found` is false when there are no more.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_solutions_next(
    solutions: Option<&mut SudokuSolutions>,
    found: Option<&mut MaybeUninit<bool>>,
    buffer: ByteBuffer,
    capacity: usize,
    needed_or_null: Option<&mut MaybeUninit<usize>>,
) -> SudokuStatus {
    guard(|| {
        require!(solutions, found);
        put(needed_or_null, || solutions.cells);
        buffer.reserve(capacity, solutions.cells, "buffer")?;
        let next = solutions.search.next().transpose()?;
        found.write(next.is_some());
        next.map_or(Ok(()), |solution| buffer.fill(capacity, None, solution.values()))
    })
}
