//! Input, moves and pauses in a solo game.

use std::mem::MaybeUninit;

use sudoku_engine::game::Move;

use super::input::{self, SudokuButton, SudokuGesture, SudokuKey, SudokuModifiers};
use super::solo::SudokuGame;
use super::view::{SudokuChange, report};
use crate::failure::{SudokuStatus, guard};
use crate::pointers::{Text, require};
use crate::values::{self, cell};

/// Picks a cell.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_game_tap(
    game: Option<&mut SudokuGame>,
    row: u32,
    column: u32,
    change_or_null: Option<&mut MaybeUninit<*mut SudokuChange>>,
) -> SudokuStatus {
    guard(|| {
        require!(game);
        report(&game.0.tap(cell(row, column)?)?, change_or_null)
    })
}

/// Takes a tap, a toggle or a drag on a cell. With digit-first input a tap is a move, so use this.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_game_point(
    game: Option<&mut SudokuGame>,
    gesture: SudokuGesture,
    row: u32,
    column: u32,
    now: u64,
    change_or_null: Option<&mut MaybeUninit<*mut SudokuChange>>,
) -> SudokuStatus {
    guard(|| {
        require!(game);
        report(&game.0.input(input::gesture(gesture, row, column)?, now)?, change_or_null)
    })
}

/// Takes a key press. Arrows move the pick, and digits write in it. N or Space switches between pen
/// and pencil, and Shift with a digit writes a note. Delete, Backspace and 0 erase. Ctrl+Z or
/// Command+Z undoes, and with Shift redoes. Other keys do nothing, unless the settings
/// choose the extended keys.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_game_key(
    game: Option<&mut SudokuGame>,
    key: SudokuKey,
    modifiers: SudokuModifiers,
    now: u64,
    change_or_null: Option<&mut MaybeUninit<*mut SudokuChange>>,
) -> SudokuStatus {
    guard(|| {
        require!(game);
        report(&game.0.input(input::key(key, modifiers)?, now)?, change_or_null)
    })
}

/// Takes a press of a button on the screen.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_game_button(
    game: Option<&mut SudokuGame>,
    button: SudokuButton,
    now: u64,
    change_or_null: Option<&mut MaybeUninit<*mut SudokuChange>>,
) -> SudokuStatus {
    guard(|| {
        require!(game);
        report(&game.0.input(input::button(button)?, now)?, change_or_null)
    })
}

/// Takes a tap, a key or a button as JSON, such as `{"type": "key", "key": "5", "shift": true}`.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_game_input_json(
    game: Option<&mut SudokuGame>,
    json: Text,
    now: u64,
    change_or_null: Option<&mut MaybeUninit<*mut SudokuChange>>,
) -> SudokuStatus {
    guard(|| {
        require!(game, json);
        report(&game.0.input(input::from_json(json)?, now)?, change_or_null)
    })
}

/// Writes a digit, and removes that note from the cell's peers. The cell's own digit empties it.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_game_pen(
    game: Option<&mut SudokuGame>,
    row: u32,
    column: u32,
    digit: u32,
    now: u64,
    change_or_null: Option<&mut MaybeUninit<*mut SudokuChange>>,
) -> SudokuStatus {
    guard(|| {
        require!(game);
        report(
            &game.0.play(Move::Pen(cell(row, column)?, values::digit(digit)?), now)?,
            change_or_null,
        )
    })
}

/// Adds or removes a note. It replaces a pen digit.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_game_pencil(
    game: Option<&mut SudokuGame>,
    row: u32,
    column: u32,
    digit: u32,
    now: u64,
    change_or_null: Option<&mut MaybeUninit<*mut SudokuChange>>,
) -> SudokuStatus {
    guard(|| {
        require!(game);
        report(
            &game.0.play(Move::Pencil(cell(row, column)?, values::digit(digit)?), now)?,
            change_or_null,
        )
    })
}

/// Clears a cell's digit or all its notes.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_game_erase(
    game: Option<&mut SudokuGame>,
    row: u32,
    column: u32,
    now: u64,
    change_or_null: Option<&mut MaybeUninit<*mut SudokuChange>>,
) -> SudokuStatus {
    guard(|| {
        require!(game);
        report(&game.0.play(Move::Erase(cell(row, column)?), now)?, change_or_null)
    })
}

/// Takes back the last move, with its side effects. There is no limit.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_game_undo(
    game: Option<&mut SudokuGame>,
    now: u64,
    change_or_null: Option<&mut MaybeUninit<*mut SudokuChange>>,
) -> SudokuStatus {
    guard(|| {
        require!(game);
        report(&game.0.play(Move::Undo, now)?, change_or_null)
    })
}

/// Reverses the last undo.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_game_redo(
    game: Option<&mut SudokuGame>,
    now: u64,
    change_or_null: Option<&mut MaybeUninit<*mut SudokuChange>>,
) -> SudokuStatus {
    guard(|| {
        require!(game);
        report(&game.0.play(Move::Redo, now)?, change_or_null)
    })
}

/// Stops the clock, until it is resumed or the next move.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_game_pause(game: Option<&mut SudokuGame>, now: u64) -> SudokuStatus {
    guard(|| {
        require!(game);
        game.0.pause(now);
        Ok(())
    })
}

/// Ends a pause.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_game_resume(game: Option<&mut SudokuGame>, now: u64) -> SudokuStatus {
    guard(|| {
        require!(game);
        game.0.resume(now);
        Ok(())
    })
}
