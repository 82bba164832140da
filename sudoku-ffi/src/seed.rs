//! Seeds, which C holds as text.

use std::mem::MaybeUninit;

use sudoku_engine::Seed;

use crate::failure::{Fallible, SudokuStatus, guard};
use crate::pointers::{Text, TextBuffer};

/// Writes a new seed from the operating system, which needs 65 bytes. A seed is text: 64
/// hexadecimal digits, or a decimal number below 2^64. Without the `entropy` feature this is
/// unsupported.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_seed_random(
    buffer: TextBuffer,
    capacity: usize,
    needed_or_null: Option<&mut MaybeUninit<usize>>,
) -> SudokuStatus {
    guard(|| buffer.fill_text(capacity, needed_or_null, &Seed::random()?.to_text()))
}

/// The seed in `text`, or one from the operating system.
pub(crate) fn seed_or_random(text: Text) -> Fallible<Seed> {
    Ok(text.optional("seed")?.map_or_else(Seed::random, str::parse)?)
}
