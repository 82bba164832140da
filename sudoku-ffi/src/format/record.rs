//! A puzzle with what its file says about it.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use sudoku_engine::format::{Field, Record};

use crate::arena::{self, Arena, publish};
use crate::failure::{Failure, SudokuStatus, guard};
use crate::grid::grid;
use crate::handle::clone_handle;
use crate::logic::position::SudokuPosition;
use crate::pointers::{Bytes, Masks, Text, parse, require};
use crate::puzzle::SudokuPuzzle;
use crate::solver::SudokuSolver;
use crate::values::digit_sets;

/// A puzzle with what a file says about it: words such as a title, a player's progress, and
/// candidates. Any number of threads may use it at once, while none changes it. The calls for
/// records, readers and writers are in a library built with the `formats` feature, as it is by
/// default.
#[derive(Debug, Clone)]
pub struct SudokuRecord(pub(crate) Record);

/// One thing that a file says in words. Its size is fixed.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuField {
    /// What it is: "title", "author" and so on.
    pub name: *const c_char,
    /// What the file says.
    pub text: *const c_char,
}

/// What a record holds.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuRecordView {
    /// The rules and the givens, which are the view's own.
    pub puzzle: *const SudokuPuzzle,
    /// The line of its file where it starts, from 1, or else 0.
    pub line: u64,
    /// What the file says in words.
    pub fields: *const SudokuField,
    /// How many fields there are.
    pub field_count: usize,
    /// The player's digit in each cell, without the givens. Or NULL.
    pub progress: *const u8,
    /// Each cell's candidates, with bit d - 1 for digit d. Or NULL.
    pub candidates: *const u32,
}

impl SudokuRecordView {
    fn new(record: &Record, arena: &Arena) -> Self {
        let field = |(name, text): (Field, &str)| SudokuField {
            name: arena.text(name),
            text: arena.text(text),
        };
        Self {
            puzzle: arena.one(SudokuPuzzle(record.puzzle().clone())),
            line: record.line().unwrap_or(0),
            fields: arena.array(record.fields().map(field)),
            field_count: record.fields().count(),
            progress: arena
                .array(record.progress().into_iter().flat_map(|grid| grid.values()).copied()),
            candidates: arena
                .array(record.candidates().into_iter().flatten().map(|set| set.bits())),
        }
    }
}

/// Makes a record of a puzzle and nothing else.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_record_new(
    puzzle: Option<&SudokuPuzzle>,
    record: Option<&mut MaybeUninit<Box<SudokuRecord>>>,
) -> SudokuStatus {
    guard(|| {
        require!(puzzle, record);
        record.write(Box::new(SudokuRecord(Record::new(puzzle.0.clone()))));
        Ok(())
    })
}

/// Makes an independent copy.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_record_clone(
    original: Option<&SudokuRecord>,
    copy: Option<&mut MaybeUninit<Box<SudokuRecord>>>,
) -> SudokuStatus {
    clone_handle(original, copy)
}

/// Frees it.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_record_free(record: Option<Box<SudokuRecord>>) {
    drop(record);
}

/// Sets a field by name, such as "title". Empty text removes it.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_record_set_field(
    record: Option<&mut SudokuRecord>,
    field: Text,
    words: Text,
) -> SudokuStatus {
    guard(|| {
        require!(record, field, words);
        record.0 = record.0.clone().with_field(parse(field)?, words);
        Ok(())
    })
}

/// Sets the player's digits, a byte for each cell. They may repeat the givens.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_record_set_progress(
    record: Option<&mut SudokuRecord>,
    digits: Bytes,
    length: usize,
) -> SudokuStatus {
    guard(|| {
        require!(record);
        let digits = grid(digits, length, "digits")?;
        record.0 = record.0.clone().with_progress(&digits).map_err(Failure::invalid)?;
        Ok(())
    })
}

/// Sets each cell's candidates: bit d - 1 for digit d.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_record_set_candidates(
    record: Option<&mut SudokuRecord>,
    candidates: Masks,
    length: usize,
) -> SudokuStatus {
    guard(|| {
        require!(record);
        let sets = digit_sets(candidates, length, "candidates")?;
        record.0 = record.0.clone().with_candidates(sets).map_err(Failure::invalid)?;
        Ok(())
    })
}

/// What it holds.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_record_view(
    record: Option<&SudokuRecord>,
    view: Option<&mut MaybeUninit<*mut SudokuRecordView>>,
) -> SudokuStatus {
    guard(|| {
        require!(record, view);
        view.write(publish(|arena| SudokuRecordView::new(&record.0, arena)));
        Ok(())
    })
}

/// Frees the struct and all that it points to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_record_view_free(view: *mut SudokuRecordView) {
    // SAFETY: the caller promises a struct of ours that it will not use again.
    unsafe { arena::free(view) }
}

/// Where the player stands, ready to be explained. It proves that the puzzle has one solution, and
/// that the player's digits and candidates have not left it.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_record_position(
    record: Option<&SudokuRecord>,
    solver_or_null: Option<&SudokuSolver>,
    position: Option<&mut MaybeUninit<Box<SudokuPosition>>>,
) -> SudokuStatus {
    guard(|| {
        require!(record, position);
        let solver = &SudokuSolver::or_default(solver_or_null).solver;
        position.write(Box::new(SudokuPosition(record.0.position(solver)?)));
        Ok(())
    })
}
