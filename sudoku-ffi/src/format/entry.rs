//! A puzzle with what its file says about it.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use sudoku_engine::format::{self, Field, ProgressError, Record};

use crate::failure::{Failure, SudokuStatus, guard};
use crate::logic::position::SudokuPosition;
use crate::pointers::{Array, Bytes, Masks, Text, TextBuffer, clone_handle, parse, require};
use crate::puzzle::{SudokuPuzzle, grid};
use crate::record::{self, Arena, publish};
use crate::solver::SudokuSolver;
use crate::values::digit_sets;

/// A puzzle with what a file says about it: words such as a title, a player's progress, and
/// candidates. Any number of threads may use it at once, while none changes it. The
/// `sudoku_entry_`, `sudoku_entries_`, `sudoku_read_options_` and `sudoku_reader_` calls are in a
/// library built with the `formats` feature, as it is by default.
#[derive(Debug, Clone)]
pub struct SudokuEntry(pub(crate) Record);

/// `const SudokuEntry *const *`.
pub type EntryArray<'call> = Array<'call, Option<&'call SudokuEntry>>;

/// One thing that a file says in words.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuField {
    /// What it is: "title", "author" and so on.
    pub name: *const c_char,
    /// What the file says.
    pub text: *const c_char,
}

/// What an entry holds.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuEntryView {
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

impl SudokuEntryView {
    fn new(entry: &Record, arena: &Arena) -> Self {
        let field = |(name, text): (Field, &str)| SudokuField {
            name: arena.text(name),
            text: arena.text(text),
        };
        Self {
            puzzle: arena.one(SudokuPuzzle(entry.puzzle().clone())),
            line: entry.line().unwrap_or(0),
            fields: arena.array(entry.fields().map(field)),
            field_count: entry.fields().count(),
            progress: arena
                .array(entry.progress().into_iter().flat_map(|grid| grid.values()).copied()),
            candidates: arena.array(entry.candidates().into_iter().flatten().map(|set| set.bits())),
        }
    }
}

impl From<ProgressError> for Failure {
    fn from(error: ProgressError) -> Self {
        match error {
            ProgressError::Solve(error) => error.into(),
            _ => Self::invalid(error),
        }
    }
}

/// Makes an entry of a puzzle and nothing else.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_entry_new(
    puzzle: Option<&SudokuPuzzle>,
    entry: Option<&mut MaybeUninit<Box<SudokuEntry>>>,
) -> SudokuStatus {
    guard(|| {
        require!(puzzle, entry);
        entry.write(Box::new(SudokuEntry(Record::new(puzzle.0.clone()))));
        Ok(())
    })
}

/// Makes an independent copy.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_entry_clone(
    original: Option<&SudokuEntry>,
    copy: Option<&mut MaybeUninit<Box<SudokuEntry>>>,
) -> SudokuStatus {
    clone_handle(original, copy)
}

/// Frees it.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_entry_free(entry: Option<Box<SudokuEntry>>) {
    drop(entry);
}

/// Sets a field by name, such as "title". Empty text removes it.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_entry_set_field(
    entry: Option<&mut SudokuEntry>,
    field: Text,
    words: Text,
) -> SudokuStatus {
    guard(|| {
        require!(entry, field, words);
        entry.0 = entry.0.clone().with_field(parse(field)?, words);
        Ok(())
    })
}

/// Sets the player's digits, a byte for each cell. They may repeat the givens.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_entry_set_progress(
    entry: Option<&mut SudokuEntry>,
    digits: Bytes,
    length: usize,
) -> SudokuStatus {
    guard(|| {
        require!(entry);
        let digits = grid(digits, length, "digits")?;
        entry.0 = entry.0.clone().with_progress(&digits).map_err(Failure::invalid)?;
        Ok(())
    })
}

/// Sets each cell's candidates: bit d - 1 for digit d.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_entry_set_candidates(
    entry: Option<&mut SudokuEntry>,
    candidates: Masks,
    length: usize,
) -> SudokuStatus {
    guard(|| {
        require!(entry);
        let sets = digit_sets(candidates, length)?;
        entry.0 = entry.0.clone().with_candidates(sets).map_err(Failure::invalid)?;
        Ok(())
    })
}

/// What it holds.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_entry_view(
    entry: Option<&SudokuEntry>,
    view: Option<&mut MaybeUninit<*mut SudokuEntryView>>,
) -> SudokuStatus {
    guard(|| {
        require!(entry, view);
        view.write(publish(|arena| SudokuEntryView::new(&entry.0, arena)));
        Ok(())
    })
}

/// Frees the record and all that it points to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_entry_view_free(view: *mut SudokuEntryView) {
    // SAFETY: the caller promises a record of ours that it will not use again.
    unsafe { record::free(view) }
}

/// Where the player stands, ready to be explained. It proves that the puzzle has one solution, and
/// that the player's digits and candidates have not left it.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_entry_position(
    entry: Option<&SudokuEntry>,
    solver_or_null: Option<&SudokuSolver>,
    position: Option<&mut MaybeUninit<Box<SudokuPosition>>>,
) -> SudokuStatus {
    guard(|| {
        require!(entry, position);
        let solver = &SudokuSolver::or_default(solver_or_null).solver;
        position.write(Box::new(SudokuPosition(entry.0.position(solver)?)));
        Ok(())
    })
}

/// Writes a whole file of entries in a format, such as "sdk" or "csv". It fails if the format
/// cannot hold a puzzle's rules.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_entries_write(
    entries: EntryArray,
    count: usize,
    format: Text,
    buffer: TextBuffer,
    capacity: usize,
    needed_or_null: Option<&mut MaybeUninit<usize>>,
) -> SudokuStatus {
    guard(|| {
        require!(format);
        let records = entries.handles(count, "entries")?.into_iter().map(|entry| &entry.0);
        buffer.fill(
            capacity,
            needed_or_null,
            &format::to_string(records, parse(format)?).map_err(Failure::invalid)?,
        )
    })
}
