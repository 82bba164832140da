//! A solo game.

use std::mem::MaybeUninit;

use sudoku_engine::game::{Game, GameView, Move};

use super::help::SudokuHint;
use super::input::{self, SudokuButton, SudokuKey, SudokuModifiers};
use super::view::{SudokuChange, SudokuSheetView, report};
use crate::arena::{self, Arena, publish};
use crate::failure::{SudokuStatus, guard};
use crate::handle::clone_handle;
use crate::pointers::{Text, TextBuffer, require};
use crate::puzzle::SudokuPuzzle;
use crate::solver::SudokuSolver;
use crate::values::{self, cell};

/// Whether a game is on, or how it ended: one of the `SUDOKU_GAME_` values.
pub type SudokuGameStatus = i32;
/// It takes moves. A full grid with a wrong digit is still in play.
pub const SUDOKU_GAME_PLAYING: SudokuGameStatus = 0;
/// The grid is full and correct.
pub const SUDOKU_GAME_SOLVED: SudokuGameStatus = 1;
/// The answer was shown.
pub const SUDOKU_GAME_GIVEN_UP: SudokuGameStatus = 2;

/// A solo game: a sheet, a pick and a mode, a clock, and help on request. One thread at a time may
/// use it. A move that has no effect is not an error; a move in an ended game is.
#[derive(Debug, Clone)]
pub struct SudokuGame(pub(crate) Game);

/// All that changes on the screen of a solo game. The rest is its puzzle's `SudokuLayout`.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuGameView {
    /// The cells, the counts, the pick and the mode.
    pub sheet: *const SudokuSheetView,
    /// Whether the game is on, or how it ended.
    pub status: SudokuGameStatus,
    /// The time played.
    pub elapsed_ms: u64,
    /// Whether that time is going up.
    pub clock_running: bool,
    /// Whether the game is paused.
    pub paused: bool,
    /// As much of the hint as has been asked for, or NULL.
    pub hint: *const SudokuHint,
    /// How many hints have been asked for.
    pub hints_used: u32,
    /// How many checks have been asked for.
    pub checks_used: u32,
    /// How many times all notes have been filled in.
    pub note_fills_used: u32,
}

impl SudokuGameView {
    fn new(view: &GameView, arena: &Arena) -> Self {
        Self {
            sheet: arena.one(SudokuSheetView::new(view, arena)),
            status: view.status as SudokuGameStatus,
            elapsed_ms: view.elapsed_ms,
            clock_running: view.clock_running,
            paused: view.paused,
            hint: arena.optional(view.hint.as_ref().map(|hint| SudokuHint::new(hint, arena))),
            hints_used: view.help_used.hints,
            checks_used: view.help_used.checks,
            note_fills_used: view.help_used.note_fills,
        }
    }
}

/// Starts a game. The puzzle must have exactly one solution. Here and in loading and hints, a
/// solver gives only its budget and its flag, for that call alone.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_game_new(
    puzzle: Option<&SudokuPuzzle>,
    solver_or_null: Option<&SudokuSolver>,
    game: Option<&mut MaybeUninit<Box<SudokuGame>>>,
) -> SudokuStatus {
    guard(|| {
        require!(puzzle, game);
        let budget = &SudokuSolver::or_default(solver_or_null).budget;
        game.write(Box::new(SudokuGame(Game::new_within(puzzle.0.clone(), budget)?)));
        Ok(())
    })
}

/// Brings back a saved game. `now` may be on a new clock, and the time away does not count.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_game_load(
    save: Text,
    solver_or_null: Option<&SudokuSolver>,
    now: u64,
    game: Option<&mut MaybeUninit<Box<SudokuGame>>>,
) -> SudokuStatus {
    guard(|| {
        require!(save, game);
        let budget = &SudokuSolver::or_default(solver_or_null).budget;
        game.write(Box::new(SudokuGame(Game::load_within(save, now, budget)?)));
        Ok(())
    })
}

/// Makes an independent copy.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_game_clone(
    original: Option<&SudokuGame>,
    copy: Option<&mut MaybeUninit<Box<SudokuGame>>>,
) -> SudokuStatus {
    clone_handle(original, copy)
}

/// Frees it.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_game_free(game: Option<Box<SudokuGame>>) {
    drop(game);
}

/// Writes the whole game as one line of JSON. It does not hold the solution.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_game_save(
    game: Option<&mut SudokuGame>,
    now: u64,
    buffer: TextBuffer,
    capacity: usize,
    needed_or_null: Option<&mut MaybeUninit<usize>>,
) -> SudokuStatus {
    guard(|| {
        require!(game);
        buffer.fill(capacity, needed_or_null, &game.0.save(now))
    })
}

/// A copy of the game's puzzle.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_game_puzzle(
    game: Option<&SudokuGame>,
    puzzle: Option<&mut MaybeUninit<Box<SudokuPuzzle>>>,
) -> SudokuStatus {
    guard(|| {
        require!(game, puzzle);
        puzzle.write(Box::new(SudokuPuzzle(game.0.puzzle().clone())));
        Ok(())
    })
}

/// What to draw at `now`.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_game_view(
    game: Option<&mut SudokuGame>,
    now: u64,
    view: Option<&mut MaybeUninit<*mut SudokuGameView>>,
) -> SudokuStatus {
    guard(|| {
        require!(game, view);
        view.write(publish(|arena| SudokuGameView::new(&game.0.view(now), arena)));
        Ok(())
    })
}

/// Frees the struct and all that it points to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_game_view_free(view: *mut SudokuGameView) {
    // SAFETY: the caller promises a struct of ours that it will not use again.
    unsafe { arena::free(view) }
}

/// Writes the view as JSON.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_game_view_json(
    game: Option<&mut SudokuGame>,
    now: u64,
    buffer: TextBuffer,
    capacity: usize,
    needed_or_null: Option<&mut MaybeUninit<usize>>,
) -> SudokuStatus {
    guard(|| {
        require!(game);
        buffer.fill_json(capacity, needed_or_null, &game.0.view(now))
    })
}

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

/// Takes a key press. Arrows move the pick, and digits write in it. N or Space switches between pen
/// and pencil, and Shift with a digit writes a note. Delete, Backspace and 0 erase. Ctrl+Z or
/// Command+Z undoes, and with Shift redoes. Other keys do nothing.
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
