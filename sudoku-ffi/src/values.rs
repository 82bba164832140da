//! Cells, digits and numbered constants, between C's integers and the engine's types.

use sudoku_engine::board::MAX_SIZE;
use sudoku_engine::{Cell, Digit, DigitSet, Level};

use crate::arena::Arena;
use crate::failure::{Failure, Fallible};
use crate::pointers::{Array, Masks};

/// The side of the largest grid, which is also the largest digit.
pub const SUDOKU_MAX_SIZE: u32 = 25;
/// The cells of the largest grid. A buffer of this many bytes holds any solution.
pub const SUDOKU_MAX_CELLS: u32 = 625;
/// In a field of a struct: there is no such value.
pub const SUDOKU_NONE: i32 = -1;

const _: () = assert!(SUDOKU_MAX_SIZE as usize == MAX_SIZE);

/// How hard a puzzle is: one of the `SUDOKU_LEVEL_` values.
pub type SudokuLevel = i32;
/// Singles finish it.
pub const SUDOKU_LEVEL_EASY: SudokuLevel = 0;
/// It needs pointing, claiming or pairs.
pub const SUDOKU_LEVEL_MEDIUM: SudokuLevel = 1;
/// It needs triples, an X-wing or an XY-wing.
pub const SUDOKU_LEVEL_HARD: SudokuLevel = 2;
/// It needs a swordfish, an XYZ-wing or simple colouring.
pub const SUDOKU_LEVEL_EXPERT: SudokuLevel = 3;
/// It needs more than those.
pub const SUDOKU_LEVEL_BEYOND: SudokuLevel = 4;

/// A place on a grid. Its index in an array of cells is `row * size + column`. Its size is fixed.
#[derive(Debug, Clone, Copy)]
#[repr(C)]
pub struct SudokuCell {
    /// From 0 at the top.
    pub row: u8,
    /// From 0 at the left.
    pub column: u8,
}

/// Some cells. Its size is fixed.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuCells {
    /// The cells, in reading order.
    pub items: *const SudokuCell,
    /// How many there are.
    pub count: usize,
}

/// `const SudokuCell *`.
pub type CellArray<'call> = Array<'call, SudokuCell>;

impl From<Cell> for SudokuCell {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row(), column: cell.column() }
    }
}

impl From<SudokuCell> for Cell {
    fn from(cell: SudokuCell) -> Self {
        Self::new(cell.row, cell.column)
    }
}

impl SudokuCells {
    pub(crate) fn new(cells: impl IntoIterator<Item = Cell>, arena: &Arena) -> Self {
        let cells: Vec<SudokuCell> = cells.into_iter().map(SudokuCell::from).collect();
        Self { count: cells.len(), items: arena.array(cells) }
    }
}

/// A cell of the largest grid. The engine checks it against the grid in hand.
pub(crate) fn cell(row: u32, column: u32) -> Fallible<Cell> {
    cell_on(MAX_SIZE, row, column)
}

pub(crate) fn cell_on(size: usize, row: u32, column: u32) -> Fallible<Cell> {
    let line = |name, value: u32| match value {
        _ if (value as usize) < size => Ok(value as u8),
        _ => Err(Failure::range(name, value, "less than the grid's size")),
    };
    Ok(Cell::new(line("row", row)?, line("column", column)?))
}

pub(crate) fn digit(digit: u32) -> Fallible<Digit> {
    let checked = u8::try_from(digit).ok().and_then(Digit::new);
    checked.ok_or_else(|| Failure::range("digit", digit, "from 1 to the grid's size"))
}

pub(crate) fn digit_sets(masks: Masks, length: usize, name: &str) -> Fallible<Vec<DigitSet>> {
    Ok(masks.slice(length, name)?.iter().copied().map(DigitSet::from_bits).collect())
}

/// 0 for none.
pub(crate) fn digit_value(digit: Option<Digit>) -> u8 {
    digit.map_or(0, Digit::get)
}

/// The value that a constant stands for. Constants count through the engine's list of `all` values,
/// and a test holds each to its name.
pub(crate) fn choose<T: Copy>(all: &[T], constant: i32, name: &str) -> Fallible<T> {
    let value = usize::try_from(constant).ok().and_then(|place| all.get(place));
    value
        .copied()
        .ok_or_else(|| Failure::range(name, constant, format!("from 0 to {}", all.len() - 1)))
}

pub(crate) fn level(level: SudokuLevel) -> Fallible<Level> {
    choose(Level::ALL, level, "level")
}
