//! Help on request, in a solo game.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use sudoku_engine::game::HintView;

use super::solo::SudokuGame;
use super::view::{SudokuChange, report};
use crate::arena::Arena;
use crate::failure::{SudokuStatus, guard};
use crate::layout::SudokuHouse;
use crate::logic::step::SudokuSteps;
use crate::pointers::{put, require};
use crate::solver::SudokuSolver;
use crate::values::SudokuCells;

/// How much of a hint is on show: one of the `SUDOKU_STAGE_` values.
pub type SudokuHintStage = i32;
/// Where to look.
pub const SUDOKU_STAGE_WHERE: SudokuHintStage = 0;
/// Which technique to use there.
pub const SUDOKU_STAGE_TECHNIQUE: SudokuHintStage = 1;
/// The whole reasoning.
pub const SUDOKU_STAGE_STEP: SudokuHintStage = 2;

/// Which sort of hint one is: one of the `SUDOKU_HINT_` values.
pub type SudokuHintKind = i32;
/// A pen digit is wrong.
pub const SUDOKU_HINT_WRONG_DIGIT: SudokuHintKind = 0;
/// A digit can be worked out.
pub const SUDOKU_HINT_PLACEMENT: SudokuHintKind = 1;
/// No known technique applies.
pub const SUDOKU_HINT_STUCK: SudokuHintKind = 2;
/// A true candidate has been removed.
pub const SUDOKU_HINT_MISSING_NOTE: SudokuHintKind = 3;
/// Some candidates can be struck out.
pub const SUDOKU_HINT_ELIMINATION: SudokuHintKind = 4;

/// One stage of a hint. It has nothing that a later stage gives away.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuHint {
    /// The stage.
    pub stage: SudokuHintStage,
    /// What to say.
    pub text: *const c_char,
    /// The cells to highlight.
    pub cells: SudokuCells,
    /// From the second stage, the hardest technique's name. Or NULL.
    pub technique: *const c_char,
    /// At the last stage, the steps to draw. A wrong digit has none.
    pub steps: SudokuSteps,
    /// The candidates of cell i before step s, at `s * size * size + i`: bit d - 1 for digit d.
    pub candidates: *const u32,
    /// Which sort of hint it is.
    pub kind: SudokuHintKind,
    /// The houses that it names.
    pub houses: *const *const SudokuHouse,
    /// How many houses there are.
    pub house_count: usize,
    /// What to say, as the JSON that the call "catalogue.text" puts in any language.
    pub words_json: *const c_char,
}

impl SudokuHint {
    pub(crate) fn new(hint: &HintView, arena: &Arena) -> Self {
        Self {
            stage: hint.stage as SudokuHintStage,
            text: arena.text(&hint.text),
            cells: SudokuCells::new(hint.cells, arena),
            technique: arena.optional_text(hint.technique),
            steps: SudokuSteps::new(&hint.steps, arena),
            candidates: arena.array(hint.candidates.iter().flatten().map(|digits| digits.bits())),
            kind: hint.kind as SudokuHintKind,
            houses: arena.list(hint.houses.iter().map(|house| SudokuHouse::new(house, arena))),
            house_count: hint.houses.len(),
            words_json: arena.optional_text(serde_json::to_string(&hint.words).ok()),
        }
    }
}

/// Shows one more stage of the hint in the view. It points to a wrong digit if there is one, or
/// else leads to the next digit, or with step hints takes one step from the notes. It is the same
/// hint, counted once, until what it was worked from changes.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_game_hint(
    game: Option<&mut SudokuGame>,
    solver_or_null: Option<&SudokuSolver>,
) -> SudokuStatus {
    guard(|| {
        require!(game);
        let budget = &SudokuSolver::or_default(solver_or_null).budget;
        game.0.hint_within(budget)?;
        Ok(())
    })
}

/// Plays the hint as one move, asking for it first if need be: erases the wrong digit, writes the
/// next one, or changes the notes. It is not a move if no known technique applies.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_game_apply_hint(
    game: Option<&mut SudokuGame>,
    solver_or_null: Option<&SudokuSolver>,
    now: u64,
    change_or_null: Option<&mut MaybeUninit<*mut SudokuChange>>,
) -> SudokuStatus {
    guard(|| {
        require!(game);
        let budget = &SudokuSolver::or_default(solver_or_null).budget;
        report(&game.0.apply_hint_within(now, budget)?, change_or_null)
    })
}

/// Counts the wrong digits. The view marks each as a mistake until it changes.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_game_check(
    game: Option<&mut SudokuGame>,
    mistakes_or_null: Option<&mut MaybeUninit<usize>>,
) -> SudokuStatus {
    guard(|| {
        require!(game);
        let mistakes = game.0.check()?;
        put(mistakes_or_null, || mistakes.len());
        Ok(())
    })
}

/// Gives every cell without a digit all the notes that its peers leave, as one move.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_game_fill_notes(
    game: Option<&mut SudokuGame>,
    now: u64,
    change_or_null: Option<&mut MaybeUninit<*mut SudokuChange>>,
) -> SudokuStatus {
    guard(|| {
        require!(game);
        report(&game.0.fill_notes(now)?, change_or_null)
    })
}

/// Gives up, and shows the answer in the view. This cannot be undone.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_game_show_answer(
    game: Option<&mut SudokuGame>,
    now: u64,
    change_or_null: Option<&mut MaybeUninit<*mut SudokuChange>>,
) -> SudokuStatus {
    guard(|| {
        require!(game);
        report(&game.0.show_answer(now)?, change_or_null)
    })
}
