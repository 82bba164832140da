//! The call layer: all that the engine does, as JSON requests and replies.

use std::any::Any;
use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;

use sudoku_engine::call::{CallError, Reply, Session};

use crate::arena::{self, publish};
use crate::failure::{Fallible, SudokuStatus, guard};
use crate::game::sheet::SudokuSheet;
use crate::game::solo::SudokuGame;
use crate::logic::position::SudokuPosition;
use crate::pointers::{Bytes, Text, require};
use crate::progress::{SudokuProgressFunction, watcher};
use crate::puzzle::SudokuPuzzle;
use crate::race::client::SudokuRaceClient;
use crate::race::table::SudokuTable;
use crate::solver::SudokuCancel;

/// Answers JSON requests, and keeps the games, tables and other objects that they make. One thread
/// at a time may use it.
#[derive(Debug)]
pub struct SudokuSession(Session);

/// The reply to a request.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuAnswer {
    /// `{"gives": ...}`, or `{"error": {"kind": ..., "message": ..., "field": ...}}`.
    pub json: *const c_char,
    /// The JSON of what the call gives, which can go in another request. NULL if it failed.
    pub gives_json: *const c_char,
    /// If it gives a string, such as an SVG or a save, what that holds. Otherwise NULL.
    pub text: *const c_char,
    /// What a few calls give besides, such as packed rows or a PDF.
    pub bytes: *const u8,
    /// How many bytes there are.
    pub byte_count: usize,
    /// If it failed, the kind of error, such as "bad_request". Otherwise NULL.
    pub error_kind: *const c_char,
    /// If it failed, the cause in one line, after any field at fault. Otherwise NULL.
    pub error_message: *const c_char,
}

fn hand_over(reply: &Reply, answer: &mut MaybeUninit<*mut SudokuAnswer>) -> Fallible {
    let (gives, error) = (reply.result().ok(), reply.result().err());
    let text = gives.and_then(|json| serde_json::from_str::<String>(json).ok());
    answer.write(publish(|arena| SudokuAnswer {
        json: arena.text(reply.to_json()),
        gives_json: arena.optional_text(gives),
        text: arena.optional_text(text),
        bytes: arena.array(reply.bytes().iter().copied()),
        byte_count: reply.bytes().len(),
        error_kind: arena.optional_text(error.map(CallError::kind)),
        error_message: arena.optional_text(error),
    }));
    Ok(())
}

/// Makes a session with no objects.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_session_new(
    session: Option<&mut MaybeUninit<Box<SudokuSession>>>,
) -> SudokuStatus {
    guard(|| {
        require!(session);
        session.write(Box::new(SudokuSession(Session::new())));
        Ok(())
    })
}

/// Frees it, with all its objects.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_session_free(session: Option<Box<SudokuSession>>) {
    drop(session);
}

/// Sets the flag that stops its calls, or with NULL takes it away.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_session_set_cancel(
    session: Option<&mut SudokuSession>,
    cancel_or_null: Option<&SudokuCancel>,
) -> SudokuStatus {
    guard(|| {
        require!(session);
        session.0.set_cancel(cancel_or_null.map(|cancel| &cancel.0));
        Ok(())
    })
}

/// Sets the function that hears how far its long calls have come, or with NULL takes it away.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_session_set_progress(
    session: Option<&mut SudokuSession>,
    progress_or_null: SudokuProgressFunction,
    context_or_null: *mut c_void,
) -> SudokuStatus {
    guard(|| {
        require!(session);
        session.0.set_progress(watcher(progress_or_null, context_or_null));
        Ok(())
    })
}

/// Answers a request, such as `{"call": "deal", "with": {"level": "hard"}}`. Only a few calls take
/// `bytes`. A request that fails is still SUDOKU_OK here: see the answer's `error_kind`.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_session_call(
    session: Option<&mut SudokuSession>,
    request: Text,
    bytes: Bytes,
    length: usize,
    answer: Option<&mut MaybeUninit<*mut SudokuAnswer>>,
) -> SudokuStatus {
    guard(|| {
        require!(session, request, answer);
        hand_over(&session.0.call(request, bytes.slice(length, "bytes")?), answer)
    })
}

fn call_on(
    session: Option<&mut SudokuSession>,
    subject: &mut dyn Any,
    request: Text,
    answer: Option<&mut MaybeUninit<*mut SudokuAnswer>>,
) -> Fallible {
    require!(session, request, answer);
    hand_over(&session.0.call_on(subject, request, &[]), answer)
}

/// Like `sudoku_session_call`, with a handle of yours in place of the request's "on".
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_session_call_puzzle(
    session: Option<&mut SudokuSession>,
    puzzle: Option<&SudokuPuzzle>,
    request: Text,
    answer: Option<&mut MaybeUninit<*mut SudokuAnswer>>,
) -> SudokuStatus {
    guard(|| {
        require!(puzzle);
        call_on(session, &mut puzzle.0.clone(), request, answer)
    })
}

/// The same, on a position.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_session_call_position(
    session: Option<&mut SudokuSession>,
    position: Option<&mut SudokuPosition>,
    request: Text,
    answer: Option<&mut MaybeUninit<*mut SudokuAnswer>>,
) -> SudokuStatus {
    guard(|| {
        require!(position);
        call_on(session, &mut position.0, request, answer)
    })
}

/// The same, on a game.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_session_call_game(
    session: Option<&mut SudokuSession>,
    game: Option<&mut SudokuGame>,
    request: Text,
    answer: Option<&mut MaybeUninit<*mut SudokuAnswer>>,
) -> SudokuStatus {
    guard(|| {
        require!(game);
        call_on(session, &mut game.0, request, answer)
    })
}

/// The same, on a sheet.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_session_call_sheet(
    session: Option<&mut SudokuSession>,
    sheet: Option<&mut SudokuSheet>,
    request: Text,
    answer: Option<&mut MaybeUninit<*mut SudokuAnswer>>,
) -> SudokuStatus {
    guard(|| {
        require!(sheet);
        call_on(session, &mut sheet.0, request, answer)
    })
}

/// The same, on a table.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_session_call_table(
    session: Option<&mut SudokuSession>,
    table: Option<&mut SudokuTable>,
    request: Text,
    answer: Option<&mut MaybeUninit<*mut SudokuAnswer>>,
) -> SudokuStatus {
    guard(|| {
        require!(table);
        call_on(session, &mut table.0, request, answer)
    })
}

/// The same, on a race client.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_session_call_race_client(
    session: Option<&mut SudokuSession>,
    client: Option<&mut SudokuRaceClient>,
    request: Text,
    answer: Option<&mut MaybeUninit<*mut SudokuAnswer>>,
) -> SudokuStatus {
    guard(|| {
        require!(client);
        call_on(session, &mut client.0, request, answer)
    })
}

/// Frees the struct and all that it points to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_answer_free(answer: *mut SudokuAnswer) {
    // SAFETY: the caller promises a struct of ours that it will not use again.
    unsafe { arena::free(answer) }
}
