//! The options of a table.

use std::mem::MaybeUninit;

use sudoku_engine::race::{Table, TableBuilder};

use crate::failure::{SudokuStatus, guard};
use crate::handle::{clone_handle, edit};
use crate::pointers::{Text, parse, require};
use crate::values::{self, SudokuLevel};

/// Options for opening tables. Any number of threads may use it at once, while none changes it.
#[derive(Debug, Clone)]
pub struct SudokuTableOptions(pub(crate) TableBuilder);

/// Makes the options for classic races at `level`.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_table_options_new(
    level: SudokuLevel,
    table_options: Option<&mut MaybeUninit<Box<SudokuTableOptions>>>,
) -> SudokuStatus {
    guard(|| {
        require!(table_options);
        table_options.write(Box::new(SudokuTableOptions(Table::builder(values::level(level)?))));
        Ok(())
    })
}

/// Makes an independent copy.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_table_options_clone(
    original: Option<&SudokuTableOptions>,
    copy: Option<&mut MaybeUninit<Box<SudokuTableOptions>>>,
) -> SudokuStatus {
    clone_handle(original, copy)
}

/// Frees it.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_table_options_free(table_options: Option<Box<SudokuTableOptions>>) {
    drop(table_options);
}

/// Sets the kind of puzzle, as `sudoku_dealer_set_variant` does.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_table_options_set_variant(
    table_options: Option<&mut SudokuTableOptions>,
    variant: Text,
) -> SudokuStatus {
    guard(|| {
        require!(table_options, variant);
        let variant = parse(variant)?;
        edit(&mut table_options.0, |options| options.variant(variant))
    })
}

/// Sets the host's display name. The default is their id.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_table_options_set_host_name(
    table_options: Option<&mut SudokuTableOptions>,
    name: Text,
) -> SudokuStatus {
    guard(|| {
        require!(table_options, name);
        edit(&mut table_options.0, |options| options.host_name(name))
    })
}

/// Fixes the randomness, for tests: whoever knows the seed knows every puzzle in advance. Without
/// the `entropy` feature a table needs one, so draw 64 hexadecimal digits from a secure source.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_table_options_set_seed(
    table_options: Option<&mut SudokuTableOptions>,
    seed: Text,
) -> SudokuStatus {
    guard(|| {
        require!(table_options, seed);
        let seed = seed.parse()?;
        edit(&mut table_options.0, |options| options.seed(seed))
    })
}

/// Sets how many attempts a deal may take before its command is refused.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_table_options_set_deal_attempts(
    table_options: Option<&mut SudokuTableOptions>,
    attempts: u64,
) -> SudokuStatus {
    guard(|| {
        require!(table_options);
        edit(&mut table_options.0, |options| options.deal_attempts(attempts))
    })
}

/// Sets how many undo steps and log entries are kept for each racer. The default is 100,000.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_table_options_set_history_cap(
    table_options: Option<&mut SudokuTableOptions>,
    history_cap: usize,
) -> SudokuStatus {
    guard(|| {
        require!(table_options);
        edit(&mut table_options.0, |options| options.history_cap(history_cap))
    })
}

/// Sets whether races are logged. By default they are.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_table_options_set_log(
    table_options: Option<&mut SudokuTableOptions>,
    log: bool,
) -> SudokuStatus {
    guard(|| {
        require!(table_options);
        edit(&mut table_options.0, |options| options.log(log))
    })
}
