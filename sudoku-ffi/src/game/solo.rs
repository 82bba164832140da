//! A solo game.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use sudoku_engine::game::{Game, GameView};

use super::help::SudokuHint;
use super::settings::SudokuSettings;
use super::view::SudokuSheetView;
use crate::arena::{self, Arena, publish};
use crate::failure::{Failure, SudokuStatus, guard};
use crate::handle::clone_handle;
use crate::pointers::{Text, TextBuffer, require};
use crate::puzzle::SudokuPuzzle;
use crate::solver::SudokuSolver;

/// Whether a game is on, or how it ended: one of the `SUDOKU_GAME_` values.
pub type SudokuGameStatus = i32;
/// It takes moves. A full grid with a wrong digit is still in play.
pub const SUDOKU_GAME_PLAYING: SudokuGameStatus = 0;
/// The grid is full and correct.
pub const SUDOKU_GAME_SOLVED: SudokuGameStatus = 1;
/// The answer was shown.
pub const SUDOKU_GAME_GIVEN_UP: SudokuGameStatus = 2;
/// The mistakes reached their limit.
pub const SUDOKU_GAME_LOST: SudokuGameStatus = 3;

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
    /// How many mistakes have been shown, if the settings have them counted.
    pub mistakes_made: u32,
    /// The settings.
    pub settings: *const SudokuSettings,
    /// The names of the checkpoints, oldest first.
    pub checkpoints: *const *const c_char,
    /// How many there are.
    pub checkpoint_count: usize,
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
            mistakes_made: view.mistakes_made,
            settings: arena.one(view.settings.into()),
            checkpoints: arena.texts(&view.checkpoints),
            checkpoint_count: view.checkpoints.len(),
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
        buffer.fill_text(capacity, needed_or_null, &game.0.save(now))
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

/// The sheet as it looked just after a turn of the log, counted from 0. A turn that the log lacks
/// is out of range. The calls "game.log" and "game.statistics" have the rest.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_game_replay(
    game: Option<&SudokuGame>,
    turn: usize,
    view: Option<&mut MaybeUninit<*mut SudokuSheetView>>,
) -> SudokuStatus {
    guard(|| {
        require!(game, view);
        let then = game.0.replay(turn).ok_or_else(|| Failure::range("turn", turn, "in the log"))?;
        view.write(publish(|arena| SudokuSheetView::new(&then, arena)));
        Ok(())
    })
}
