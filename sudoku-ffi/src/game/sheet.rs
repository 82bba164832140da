//! A sheet on its own, for an editor or a puzzle that cannot start a game.

use std::mem::MaybeUninit;

use sudoku_engine::game::{Change, Controls, Input, Sheet, SheetView};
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
pub struct SudokuSheet {
    pub(crate) sheet: Sheet,
    controls: Controls,
}

impl SudokuSheet {
    pub(crate) fn view(&self) -> SheetView {
        self.sheet.view(&self.controls)
    }

    /// Runs `act`, and reports the shading that it changed too.
    fn update(
        &mut self,
        output: Option<&mut MaybeUninit<*mut SudokuChange>>,
        act: impl FnOnce(&mut Self) -> Fallible<Change>,
    ) -> Fallible {
        let before = self.view();
        let mut change = act(self)?;
        change.marks = before.difference(&self.view());
        report(&change, output)
    }

    fn input(
        &mut self,
        input: Input,
        output: Option<&mut MaybeUninit<*mut SudokuChange>>,
    ) -> Fallible {
        self.update(output, |Self { sheet, controls }| {
            let played = controls.input(input, sheet.puzzle().size())?;
            Ok(played.map(|played| sheet.play(played)).transpose()?.unwrap_or_default())
        })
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
        sheet.write(Box::new(SudokuSheet { sheet: made, controls: Controls::new() }));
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
        sheet.update(change_or_null, |own| Ok(own.sheet.play(played)?))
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
        view.write(publish(|arena| SudokuSheetView::new(&sheet.view(), arena)));
        Ok(())
    })
}

/// Frees the struct and all that it points to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_sheet_view_free(view: *mut SudokuSheetView) {
    // SAFETY: the caller promises a struct of ours that it will not use again.
    unsafe { arena::free(view) }
}
