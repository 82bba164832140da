//! Grids, which C holds as a byte for each cell.

use std::mem::MaybeUninit;

use sudoku_engine::Grid;
use sudoku_engine::board::GridError;

use crate::failure::{Fallible, SudokuStatus, guard};
use crate::pointers::{Bytes, TextBuffer};
use crate::values::SUDOKU_MAX_CELLS;

/// Writes a grid, such as a solution, as a line with a character for each of its bytes: "1" to "9"
/// and then "A" to "P", and "." for 0.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_grid_text(
    digits: Bytes,
    length: usize,
    buffer: TextBuffer,
    capacity: usize,
    needed_or_null: Option<&mut MaybeUninit<usize>>,
) -> SudokuStatus {
    guard(|| {
        buffer.fill_text(capacity, needed_or_null, &grid(digits, length, "digits")?.to_string())
    })
}

pub(crate) fn grid(values: Bytes, length: usize, name: &str) -> Fallible<Grid> {
    if length > SUDOKU_MAX_CELLS as usize {
        return Err(GridError::Length(length).into());
    }
    Ok(Grid::from_values(values.slice(length, name)?)?)
}
