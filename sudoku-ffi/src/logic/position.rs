//! A puzzle part-way through.

use std::mem::MaybeUninit;
use std::ptr::null_mut;

use sudoku_engine::game::MoveError;
use sudoku_engine::logic::Position;
use sudoku_engine::{Cell, Digit};

use super::explanation::SudokuExplanation;
use super::step::{SudokuStep, SudokuSteps};
use crate::arena::publish;
use crate::failure::{Failure, Fallible, SudokuStatus, guard};
use crate::grid::grid;
use crate::handle::clone_handle;
use crate::pointers::{Bytes, Masks, require};
use crate::puzzle::SudokuPuzzle;
use crate::solver::SudokuSolver;
use crate::values::{self, digit_value};

/// The digits placed so far, and the candidates of every empty cell. Any number of threads may use
/// it at once, while none changes it.
#[derive(Debug, Clone)]
pub struct SudokuPosition(pub(crate) Position);

impl SudokuPosition {
    fn cell(&self, row: u32, column: u32) -> Fallible<Cell> {
        let (cell, size) = (values::cell(row, column)?, self.0.rules().side());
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
/// has the givens too, and 0 for an empty cell. With `candidates_or_null`, each empty cell keeps
/// only those of its candidates that are in it: bit d - 1 for digit d.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_position_from_digits(
    puzzle: Option<&SudokuPuzzle>,
    digits: Bytes,
    candidates_or_null: Masks,
    length: usize,
    position: Option<&mut MaybeUninit<Box<SudokuPosition>>>,
) -> SudokuStatus {
    guard(|| {
        require!(puzzle, position);
        let digits = grid(digits, length, "digits")?;
        let made = if candidates_or_null.is_null() {
            Position::from_digits(puzzle.0.rules(), &digits)?
        } else {
            let sets = values::digit_sets(candidates_or_null, length, "candidates")?;
            Position::with_candidates(puzzle.0.rules(), &digits, &sets)?
        };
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

/// Whether every cell is filled, and no rule is broken.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_position_is_solved(
    position: Option<&SudokuPosition>,
    solved: Option<&mut MaybeUninit<bool>>,
) -> SudokuStatus {
    guard(|| {
        require!(position, solved);
        solved.write(position.0.is_solved());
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

/// One step, by the simplest of the solver's techniques that changes anything, or NULL if none
/// does.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_position_next_step(
    position: Option<&SudokuPosition>,
    solver_or_null: Option<&SudokuSolver>,
    step: Option<&mut MaybeUninit<*mut SudokuStep>>,
) -> SudokuStatus {
    guard(|| {
        require!(position, step);
        let options = SudokuSolver::or_default(solver_or_null);
        let next = position.0.next_step(options.techniques(), &options.budget)?;
        step.write(next.map_or(null_mut(), |next| publish(|arena| SudokuStep::new(&next, arena))));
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
pub extern "C" fn sudoku_position_explain(
    position: Option<&SudokuPosition>,
    solver_or_null: Option<&SudokuSolver>,
    explanation: Option<&mut MaybeUninit<*mut SudokuExplanation>>,
) -> SudokuStatus {
    guard(|| {
        require!(position, explanation);
        let options = SudokuSolver::or_default(solver_or_null);
        let steps = position.0.explain(options.techniques(), &options.budget)?;
        explanation.write(publish(|arena| SudokuExplanation::new(&steps, arena)));
        Ok(())
    })
}
