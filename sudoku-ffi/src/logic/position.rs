//! A puzzle part-way through.

use std::mem::MaybeUninit;

use sudoku_engine::game::MoveError;
use sudoku_engine::logic::Position;
use sudoku_engine::{Cell, Digit};

use super::path::SudokuPath;
use super::step::{SudokuStep, SudokuSteps};
use crate::failure::{Failure, Fallible, SudokuStatus, guard};
use crate::pointers::{Bytes, Masks, clone_handle, require};
use crate::puzzle::{SudokuPuzzle, grid};
use crate::record::publish;
use crate::solver::SudokuSolver;
use crate::values::{self, digit_value};

/// The digits placed so far, and the candidates of every empty cell. Any number of threads may use
/// it at once, while none changes it.
#[derive(Debug, Clone)]
pub struct SudokuPosition(pub(crate) Position);

impl SudokuPosition {
    fn cell(&self, row: u32, column: u32) -> Fallible<Cell> {
        let (cell, size) = (values::cell(row, column)?, self.0.rules().size());
        Ok(cell.index_in(size).map(|_| cell).ok_or(MoveError::OffGrid { cell, size })?)
    }

    fn edit(
        &mut self,
        row: u32,
        column: u32,
        digit: u32,
        edit: fn(&mut Position, Cell, Digit) -> bool,
    ) -> Fallible {
        let (cell, digit) = (self.cell(row, column)?, values::digit(digit)?);
        let message = || Failure::invalid(format_args!("{digit} is not a candidate in {cell}"));
        edit(&mut self.0, cell, digit).then_some(()).ok_or_else(message)
    }
}

/// The start of a puzzle, with every candidate that its givens leave.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_position_new(
    puzzle: Option<&SudokuPuzzle>,
    position: Option<&mut MaybeUninit<Box<SudokuPosition>>>,
) -> SudokuStatus {
    guard(|| {
        require!(puzzle, position);
        position.write(Box::new(SudokuPosition(Position::new(&puzzle.0))));
        Ok(())
    })
}

/// A position under a puzzle's rules. Both arrays have `length` items, one for each cell. `digits`
/// has the givens too, and 0 for an empty cell. Each empty cell keeps only those of its candidates
/// that are in `candidates` (bit d - 1 for digit d), so fill that with UINT32_MAX to keep them all.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_position_from_digits(
    puzzle: Option<&SudokuPuzzle>,
    digits: Bytes,
    candidates: Masks,
    length: usize,
    position: Option<&mut MaybeUninit<Box<SudokuPosition>>>,
) -> SudokuStatus {
    guard(|| {
        require!(puzzle, position);
        let digits = grid(digits, length, "digits")?;
        let sets = values::digit_sets(candidates, length)?;
        let made = Position::with_candidates(puzzle.0.rules(), &digits, &sets)?;
        position.write(Box::new(SudokuPosition(made)));
        Ok(())
    })
}

/// Makes an independent copy.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_position_clone(
    original: Option<&SudokuPosition>,
    copy: Option<&mut MaybeUninit<Box<SudokuPosition>>>,
) -> SudokuStatus {
    clone_handle(original, copy)
}

/// Frees it.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_position_free(position: Option<Box<SudokuPosition>>) {
    drop(position);
}

/// Vouches that the placed digits lead to exactly one solution. Only then, and only in classic
/// sudoku, are unique rectangles and BUG+1 used.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_position_set_known_unique(
    position: Option<&mut SudokuPosition>,
) -> SudokuStatus {
    guard(|| {
        require!(position);
        position.0 = position.0.clone().known_unique();
        Ok(())
    })
}

/// A cell's digit, or 0, and its candidates: bit d - 1 for digit d.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_position_cell(
    position: Option<&SudokuPosition>,
    row: u32,
    column: u32,
    digit: Option<&mut MaybeUninit<u32>>,
    candidates: Option<&mut MaybeUninit<u32>>,
) -> SudokuStatus {
    guard(|| {
        require!(position, digit, candidates);
        let cell = position.cell(row, column)?;
        digit.write(digit_value(position.0.digits().get(cell)).into());
        candidates.write(position.0.candidates(cell).bits());
        Ok(())
    })
}

/// Fills a cell with one of its candidates, which its peers then lose.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_position_place(
    position: Option<&mut SudokuPosition>,
    row: u32,
    column: u32,
    digit: u32,
) -> SudokuStatus {
    guard(|| {
        require!(position);
        position.edit(row, column, digit, Position::place)
    })
}

/// Takes away one of a cell's candidates.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_position_eliminate(
    position: Option<&mut SudokuPosition>,
    row: u32,
    column: u32,
    digit: u32,
) -> SudokuStatus {
    guard(|| {
        require!(position);
        position.edit(row, column, digit, Position::eliminate)
    })
}

/// Makes a step's eliminations and placements, as far as they are still candidates.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_position_apply(
    position: Option<&mut SudokuPosition>,
    step: Option<&SudokuStep>,
) -> SudokuStatus {
    guard(|| {
        require!(position, step);
        position.0.apply(step.source()?);
        Ok(())
    })
}

/// One step, by the simplest of the solver's techniques that changes anything, or else none.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_position_next_step(
    position: Option<&SudokuPosition>,
    solver_or_null: Option<&SudokuSolver>,
    steps: Option<&mut MaybeUninit<*mut SudokuSteps>>,
) -> SudokuStatus {
    guard(|| {
        require!(position, steps);
        let options = SudokuSolver::or_default(solver_or_null);
        let step = position.0.next_step(options.techniques(), &options.budget)?;
        steps.write(publish(|arena| SudokuSteps::new(step.as_slice(), arena)));
        Ok(())
    })
}

/// Every step that the solver's techniques find here, simplest first.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_position_all_steps(
    position: Option<&SudokuPosition>,
    solver_or_null: Option<&SudokuSolver>,
    steps: Option<&mut MaybeUninit<*mut SudokuSteps>>,
) -> SudokuStatus {
    guard(|| {
        require!(position, steps);
        let options = SudokuSolver::or_default(solver_or_null);
        let all = position.0.all_steps(options.techniques(), &options.budget)?;
        steps.write(publish(|arena| SudokuSteps::new(&all, arena)));
        Ok(())
    })
}

/// The steps from here, until the grid is full or the solver's techniques find nothing.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_position_path(
    position: Option<&SudokuPosition>,
    solver_or_null: Option<&SudokuSolver>,
    path: Option<&mut MaybeUninit<*mut SudokuPath>>,
) -> SudokuStatus {
    guard(|| {
        require!(position, path);
        let options = SudokuSolver::or_default(solver_or_null);
        let steps = position.0.explain(options.techniques(), &options.budget)?;
        path.write(publish(|arena| SudokuPath::new(&steps, arena)));
        Ok(())
    })
}
