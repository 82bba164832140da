//! Puzzles.

use std::mem::MaybeUninit;

use sudoku_engine::Puzzle;

use crate::failure::{Fallible, SudokuStatus, guard};
use crate::grid::grid;
use crate::handle::clone_handle;
use crate::pointers::{Array, ByteBuffer, Bytes, Text, TextBuffer, require};
use crate::values::cell_on;

/// Rules and givens. It never changes, so any number of threads may use it at once.
#[derive(Debug, Clone)]
pub struct SudokuPuzzle(pub(crate) Puzzle);

/// `const SudokuPuzzle *const *`.
pub type PuzzleArray<'call> = Array<'call, Option<&'call SudokuPuzzle>>;

/// Copies the puzzles of an array into one run, as batches take them.
pub(crate) fn puzzles_of(array: PuzzleArray, count: usize) -> Fallible<Vec<Puzzle>> {
    Ok(array.handles(count, "puzzles")?.into_iter().map(|puzzle| puzzle.0.clone()).collect())
}

/// Reads a puzzle: a line such as "53..7....6..195...", at any size with its usual boxes, or the
/// JSON form, which holds any rules. It may have any number of solutions.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_puzzle_parse(
    text: Text,
    puzzle: Option<&mut MaybeUninit<Box<SudokuPuzzle>>>,
) -> SudokuStatus {
    guard(|| {
        require!(text, puzzle);
        puzzle.write(Box::new(SudokuPuzzle(text.parse()?)));
        Ok(())
    })
}

/// Makes a puzzle with the usual boxes from its givens: a byte for each cell in reading order, 0
/// for a blank. Their number gives the size.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_puzzle_new(
    givens: Bytes,
    length: usize,
    puzzle: Option<&mut MaybeUninit<Box<SudokuPuzzle>>>,
) -> SudokuStatus {
    guard(|| {
        require!(puzzle);
        puzzle.write(Box::new(SudokuPuzzle(Puzzle::plain(grid(givens, length, "givens")?)?)));
        Ok(())
    })
}

/// Makes an independent copy.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_puzzle_clone(
    original: Option<&SudokuPuzzle>,
    copy: Option<&mut MaybeUninit<Box<SudokuPuzzle>>>,
) -> SudokuStatus {
    clone_handle(original, copy)
}

/// Frees it.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_puzzle_free(puzzle: Option<Box<SudokuPuzzle>>) {
    drop(puzzle);
}

/// Whether two puzzles have the same rules and givens.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_puzzle_equals(
    puzzle: Option<&SudokuPuzzle>,
    other: Option<&SudokuPuzzle>,
    equal: Option<&mut MaybeUninit<bool>>,
) -> SudokuStatus {
    guard(|| {
        require!(puzzle, other, equal);
        equal.write(puzzle.0 == other.0);
        Ok(())
    })
}

/// Writes one line that parses back to this puzzle: its givens if they say it all, or else JSON.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_puzzle_text(
    puzzle: Option<&SudokuPuzzle>,
    buffer: TextBuffer,
    capacity: usize,
    needed_or_null: Option<&mut MaybeUninit<usize>>,
) -> SudokuStatus {
    guard(|| {
        require!(puzzle);
        buffer.fill_text(capacity, needed_or_null, &puzzle.0.to_text())
    })
}

/// Writes the JSON form.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_puzzle_json(
    puzzle: Option<&SudokuPuzzle>,
    buffer: TextBuffer,
    capacity: usize,
    needed_or_null: Option<&mut MaybeUninit<usize>>,
) -> SudokuStatus {
    guard(|| {
        require!(puzzle);
        buffer.fill_text(capacity, needed_or_null, &puzzle.0.to_json())
    })
}

/// Whether `digits`, a byte for each cell, are full, keep the givens and break no rule.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_puzzle_is_solved_by(
    puzzle: Option<&SudokuPuzzle>,
    digits: Bytes,
    length: usize,
    solved: Option<&mut MaybeUninit<bool>>,
) -> SudokuStatus {
    guard(|| {
        require!(puzzle, solved);
        let digits = grid(digits, length, "digits")?;
        solved.write(puzzle.0.is_solved_by(&digits));
        Ok(())
    })
}

/// Writes a byte for each cell in reading order: 1 if it may not hold the same digit as the cell at
/// `row` and `column`, and otherwise 0.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_puzzle_peers(
    puzzle: Option<&SudokuPuzzle>,
    row: u32,
    column: u32,
    buffer: ByteBuffer,
    capacity: usize,
    needed_or_null: Option<&mut MaybeUninit<usize>>,
) -> SudokuStatus {
    guard(|| {
        require!(puzzle);
        let rules = puzzle.0.rules();
        let peers = rules.peers(cell_on(rules.side(), row, column)?);
        let flags: Vec<u8> = rules.cells().map(|cell| peers.contains(cell).into()).collect();
        buffer.fill(capacity, needed_or_null, &flags)
    })
}

/// The digits that the rules allow in a cell, whatever its peers hold: bit d - 1 for digit d.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_puzzle_allowed(
    puzzle: Option<&SudokuPuzzle>,
    row: u32,
    column: u32,
    digits: Option<&mut MaybeUninit<u32>>,
) -> SudokuStatus {
    guard(|| {
        require!(puzzle, digits);
        digits.write(puzzle.0.rules().allowed(cell_on(puzzle.0.side(), row, column)?).bits());
        Ok(())
    })
}
