//! A sheet on its own, for an editor or a puzzle that cannot start a game.

use std::mem::MaybeUninit;

use sudoku_engine::game::{Desk, Input, Sheet};
use sudoku_engine::race::Command;

use super::input::{self, SudokuButton, SudokuKey, SudokuModifiers};
use super::view::{SudokuChange, SudokuSheetView, report};
use crate::arena::{self, publish};
use crate::failure::{Failure, Fallible, SudokuStatus, guard};
use crate::handle::clone_handle;
use crate::pointers::{Text, require};
use crate::puzzle::SudokuPuzzle;
use crate::race::command::SudokuCommand;

/// Digits, notes, undo, a pick and a mode on any puzzle, with no clock, help or solution. Any
/// number of threads may use it at once, while none changes it.
#[derive(Debug, Clone)]
pub struct SudokuSheet(pub(crate) Desk);

impl SudokuSheet {
    fn input(
        &mut self,
        input: Input,
        output: Option<&mut MaybeUninit<*mut SudokuChange>>,
    ) -> Fallible {
        report(&self.0.input(input)?, output)
    }
}

/// Makes a sheet with only the givens, which keeps `history_cap` moves for undo. SIZE_MAX is no
/// limit.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_sheet_new(
    puzzle: Option<&SudokuPuzzle>,
    history_cap: usize,
    sheet: Option<&mut MaybeUninit<Box<SudokuSheet>>>,
) -> SudokuStatus {
    guard(|| {
        require!(puzzle, sheet);
        let made = Sheet::with_history_cap(puzzle.0.clone(), history_cap);
        sheet.write(Box::new(SudokuSheet(Desk::new(made))));
        Ok(())
    })
}

/// Makes an independent copy.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_sheet_clone(
    original: Option<&SudokuSheet>,
    copy: Option<&mut MaybeUninit<Box<SudokuSheet>>>,
) -> SudokuStatus {
    clone_handle(original, copy)
}

/// Frees it.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_sheet_free(sheet: Option<Box<SudokuSheet>>) {
    drop(sheet);
}

/// Plays a pen, pencil, erase, undo or redo command.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_sheet_play(
    sheet: Option<&mut SudokuSheet>,
    command: Option<&SudokuCommand>,
    change_or_null: Option<&mut MaybeUninit<*mut SudokuChange>>,
) -> SudokuStatus {
    guard(|| {
        require!(sheet, command);
        let Command::Play(played) = command.read()? else {
            return Err(Failure::range("kind", command.kind, "that of a move"));
        };
        report(&sheet.0.play(played)?, change_or_null)
    })
}

/// Picks a cell.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_sheet_tap(
    sheet: Option<&mut SudokuSheet>,
    row: u32,
    column: u32,
    change_or_null: Option<&mut MaybeUninit<*mut SudokuChange>>,
) -> SudokuStatus {
    guard(|| {
        require!(sheet);
        sheet.input(input::tap(row, column)?, change_or_null)
    })
}

/// Takes a key press, as `sudoku_game_key` does.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_sheet_key(
    sheet: Option<&mut SudokuSheet>,
    key: SudokuKey,
    modifiers: SudokuModifiers,
    change_or_null: Option<&mut MaybeUninit<*mut SudokuChange>>,
) -> SudokuStatus {
    guard(|| {
        require!(sheet);
        sheet.input(input::key(key, modifiers)?, change_or_null)
    })
}

/// Takes a press of a button on the screen.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_sheet_button(
    sheet: Option<&mut SudokuSheet>,
    button: SudokuButton,
    change_or_null: Option<&mut MaybeUninit<*mut SudokuChange>>,
) -> SudokuStatus {
    guard(|| {
        require!(sheet);
        sheet.input(input::button(button)?, change_or_null)
    })
}

/// Takes a tap, a key or a button as JSON, as `sudoku_game_input_json` does.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_sheet_input_json(
    sheet: Option<&mut SudokuSheet>,
    json: Text,
    change_or_null: Option<&mut MaybeUninit<*mut SudokuChange>>,
) -> SudokuStatus {
    guard(|| {
        require!(sheet, json);
        sheet.input(input::from_json(json)?, change_or_null)
    })
}

/// What to draw.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_sheet_view(
    sheet: Option<&SudokuSheet>,
    view: Option<&mut MaybeUninit<*mut SudokuSheetView>>,
) -> SudokuStatus {
    guard(|| {
        require!(sheet, view);
        view.write(publish(|arena| SudokuSheetView::new(&sheet.0.view(), arena)));
        Ok(())
    })
}

/// Frees the struct and all that it points to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_sheet_view_free(view: *mut SudokuSheetView) {
    // SAFETY: the caller promises a struct of ours that it will not use again.
    unsafe { arena::free(view) }
}
