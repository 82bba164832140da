//! Statuses, their messages, and the one panic guard.

use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// `SUDOKU_OK`, or one of the `SUDOKU_ERROR_` values.
pub type SudokuStatus = i32;

/// The call worked.
pub const SUDOKU_OK: SudokuStatus = 0;
/// A pointer that is needed is NULL.
pub const SUDOKU_ERROR_NULL: SudokuStatus = 1;
/// A number is out of its range: a cell off the grid, say, or a value that no constant has.
pub const SUDOKU_ERROR_RANGE: SudokuStatus = 2;
/// Some text is not UTF-8.
pub const SUDOKU_ERROR_UTF8: SudokuStatus = 3;
/// A buffer is too short. The length that it needs has been written.
pub const SUDOKU_ERROR_SHORT_BUFFER: SudokuStatus = 4;
/// Some input cannot be read or makes no sense: a puzzle, a name, a save, or a set of options.
pub const SUDOKU_ERROR_INVALID: SudokuStatus = 5;
/// The puzzle has no solution.
pub const SUDOKU_ERROR_NO_SOLUTION: SudokuStatus = 6;
/// The puzzle has more than one solution.
pub const SUDOKU_ERROR_MULTIPLE_SOLUTIONS: SudokuStatus = 7;
/// The steps or attempts allowed were spent before there was an answer.
pub const SUDOKU_ERROR_BUDGET_SPENT: SudokuStatus = 8;
/// The work was cancelled.
pub const SUDOKU_ERROR_CANCELLED: SudokuStatus = 9;
/// The game has ended.
pub const SUDOKU_ERROR_GAME_ENDED: SudokuStatus = 10;
/// A later release wrote this save or message.
pub const SUDOKU_ERROR_NEWER_VERSION: SudokuStatus = 11;
/// The table would refuse this.
pub const SUDOKU_ERROR_REFUSED: SudokuStatus = 12;
/// The call is only for classic 9×9 puzzles, the format cannot hold the puzzle, or this build or
/// system cannot do it.
pub const SUDOKU_ERROR_UNSUPPORTED: SudokuStatus = 13;
/// The library has a bug. Free the handles that the call was given.
pub const SUDOKU_ERROR_PANIC: SudokuStatus = 14;
/// A reader's or a writer's function failed.
pub const SUDOKU_ERROR_IO: SudokuStatus = 15;
/// The game is paused, and its settings refuse input and help until it is resumed.
pub const SUDOKU_ERROR_PAUSED: SudokuStatus = 16;

#[derive(Debug)]
pub(crate) struct Failure {
    pub(crate) status: SudokuStatus,
    pub(crate) message: String,
}

pub(crate) type Fallible<T = ()> = Result<T, Failure>;

impl Failure {
    #[cold]
    pub(crate) fn new(status: SudokuStatus, message: impl Display) -> Self {
        Self { status, message: message.to_string() }
    }

    pub(crate) fn invalid(message: impl Display) -> Self {
        Self::new(SUDOKU_ERROR_INVALID, message)
    }

    pub(crate) fn range(name: &str, value: impl Display, expected: impl Display) -> Self {
        Self::new(SUDOKU_ERROR_RANGE, format_args!("`{name}` is {value}, but must be {expected}"))
    }
}

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
}

/// Runs the body of an exported function.
#[inline]
pub(crate) fn guard(body: impl FnOnce() -> Fallible) -> SudokuStatus {
    let failure = match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => return SUDOKU_OK,
        Ok(Err(failure)) => failure,
        Err(panic) => {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            let text = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message");
            Failure::new(SUDOKU_ERROR_PANIC, format_args!("internal error: {text}"))
        }
    };
    // This fails only in a thread that is ending, where the status must do.
    _ = LAST_ERROR.try_with(|last| last.replace(c_string(&failure.message)));
    failure.status
}

/// A NUL in `text`, which a file's title may have, becomes U+FFFD.
pub(crate) fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "\u{fffd}")).unwrap_or_default()
}

/// The message of the last call that failed on this thread, or "" if none has. It names the cause
/// and the place, and lasts until another call fails on this thread.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_last_error() -> *const c_char {
    LAST_ERROR.try_with(|last| last.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status_and_a_message() {
        assert_eq!(guard(|| panic!("lost cell {}", 81)), SUDOKU_ERROR_PANIC);
        let message = LAST_ERROR.with_borrow(CString::clone);
        assert_eq!(message.to_str(), Ok("internal error: lost cell 81"));
    }
}
