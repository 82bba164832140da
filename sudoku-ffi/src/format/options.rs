//! The options of reading.

use std::io::{self, Read};
use std::mem::MaybeUninit;

use sudoku_engine::format::{Format, Reader};
use sudoku_engine::{Rules, Variant};

use crate::failure::{Fallible, SudokuStatus, guard};
use crate::handle::clone_handle;
use crate::pointers::{Text, parse, require};
use crate::puzzle::SudokuPuzzle;

/// Options for reading files. Any number of threads may use it at once, while none changes it.
#[derive(Debug, Clone, Default)]
pub struct SudokuReadOptions {
    format: Option<Format>,
    column: Option<String>,
    rules: Option<Rules>,
    variant: Option<Variant>,
    live: bool,
}

impl SudokuReadOptions {
    pub(super) fn open<R: Read>(given: Option<&Self>, input: R) -> Fallible<Reader<R>> {
        let Self { format, column, rules, variant, live } = given.cloned().unwrap_or_default();
        let reader = format.into_iter().fold(Reader::new(input).live(live), Reader::format);
        let reader = column.as_deref().into_iter().fold(reader, Reader::column);
        let reader = rules.into_iter().fold(reader, Reader::rules);
        Ok(variant.into_iter().try_fold(reader, Reader::variant)?)
    }
}

/// Makes the default options, with which the encoding and the format are detected.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_read_options_new(
    read_options: Option<&mut MaybeUninit<Box<SudokuReadOptions>>>,
) -> SudokuStatus {
    guard(|| {
        require!(read_options);
        read_options.write(Box::default());
        Ok(())
    })
}

/// Makes an independent copy.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_read_options_clone(
    original: Option<&SudokuReadOptions>,
    copy: Option<&mut MaybeUninit<Box<SudokuReadOptions>>>,
) -> SudokuStatus {
    clone_handle(original, copy)
}

/// Frees it.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_read_options_free(read_options: Option<Box<SudokuReadOptions>>) {
    drop(read_options);
}

/// Names the format, which settles what detection has to guess.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_read_options_set_format(
    read_options: Option<&mut SudokuReadOptions>,
    format: Text,
) -> SudokuStatus {
    guard(|| {
        require!(read_options, format);
        read_options.format = Some(parse(format)?);
        Ok(())
    })
}

/// Names the column of a table that holds the puzzles.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_read_options_set_column(
    read_options: Option<&mut SudokuReadOptions>,
    heading: Text,
) -> SudokuStatus {
    guard(|| {
        require!(read_options, heading);
        read_options.column = Some(heading.to_owned());
        Ok(())
    })
}

/// Gives this puzzle's rules to every puzzle that the file has no rules for.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_read_options_set_rules(
    read_options: Option<&mut SudokuReadOptions>,
    puzzle: Option<&SudokuPuzzle>,
) -> SudokuStatus {
    guard(|| {
        require!(read_options, puzzle);
        read_options.rules = Some(puzzle.0.rules().clone());
        read_options.variant = None;
        Ok(())
    })
}

/// The same, for a variant that needs no layout, such as "3x2" or "9+diagonal".
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_read_options_set_variant(
    read_options: Option<&mut SudokuReadOptions>,
    variant: Text,
) -> SudokuStatus {
    guard(|| {
        require!(read_options, variant);
        let variant = parse(variant)?;
        // So that this call is the one to fail, if the variant needs a layout.
        Reader::new(io::empty()).variant(variant)?;
        read_options.variant = Some(variant);
        Ok(())
    })
}

/// Says that the input may pause to wait for an answer, as a pipe can. A grid is then taken as soon
/// as its last row arrives.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_read_options_set_live(
    read_options: Option<&mut SudokuReadOptions>,
    live: bool,
) -> SudokuStatus {
    guard(|| {
        require!(read_options);
        read_options.live = live;
        Ok(())
    })
}
