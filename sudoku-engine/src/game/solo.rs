//! A solo game.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::history::Action;
use super::{
    Change, Controls, Hint, HintStage, HintView, Input, Key, Modifiers, Move, MoveError, Sheet,
};
use crate::board::{Cell, CellSet, Digit, Grid, Puzzle};
use crate::names::named_enum;
use crate::solve::{Budget, SolveError, Solver, Stopped};

named_enum! {
    /// Whether a game is on, or how it ended.
    pub enum GameStatus as "game status" {
        /// It takes moves. A full grid with a wrong digit is still in play.
        Playing = "playing",
        /// The grid is full and correct.
        Solved = "solved",
        /// The answer was shown.
        GivenUp = "given_up",
    }
}

/// Why a game refused a call. The game is as it was.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// The cell or the digit does not fit the grid.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// The game is solved or given up.
    #[error("the game has ended")]
    Ended,
    /// The search for a hint did not finish.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// How often a player has asked for each kind of help.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct HelpUsed {
    /// Hints. All the stages of one hint, and applying it, count once.
    pub hints: u32,
    /// Checks for mistakes.
    pub checks: u32,
    /// Times that all notes were filled in.
    pub note_fills: u32,
}

/// A solo game: a [`Sheet`], its [`Controls`], a clock, and help on request.
///
/// `now` is the time in milliseconds on any clock of the caller's. A time earlier than one already
/// seen counts as that one, which is why [`Game::view`] and [`Game::save`] take `&mut self`.
#[derive(Clone)]
pub struct Game {
    pub(super) sheet: Sheet,
    pub(super) solution: Grid,
    pub(super) controls: Controls,
    pub(super) clock: Clock,
    pub(super) paused: bool,
    pub(super) status: GameStatus,
    pub(super) help: HelpUsed,
    /// The hint for the digits as they stand, and the stage of it that is on show.
    pub(super) hint: Option<Box<(Hint, HintView)>>,
    /// The wrong digits that a check found, and that are still there.
    pub(super) mistakes: CellSet,
}

impl Game {
    /// Starts a game. The puzzle must have exactly one solution.
    pub fn new(puzzle: Puzzle) -> Result<Self, SolveError> {
        Self::new_within(puzzle, &Budget::default())
    }

    /// Like [`Game::new`], with a `budget` for proving that there is one solution.
    pub fn new_within(puzzle: Puzzle, budget: &Budget) -> Result<Self, SolveError> {
        let solution = Solver::new().budget(budget.clone()).solve(&puzzle)?;
        Ok(Self::on(Sheet::new(puzzle), solution))
    }

    pub(super) fn on(sheet: Sheet, solution: Grid) -> Self {
        Self {
            status: if sheet.is_solved() { GameStatus::Solved } else { GameStatus::Playing },
            sheet,
            solution,
            controls: Controls::new(),
            clock: Clock::default(),
            paused: false,
            help: HelpUsed::default(),
            hint: None,
            mistakes: CellSet::EMPTY,
        }
    }

    /// Plays a move. If it changes the sheet, it starts or resumes the clock.
    #[inline]
    pub fn play(&mut self, played: Move, now: u64) -> Result<Change, GameError> {
        self.require_playing()?;
        let mut change = self.sheet.play(played)?;
        self.settle(&mut change, now);
        Ok(change)
    }

    /// Takes a tap, a key or a button. Picking still works once the game has ended.
    pub fn input(&mut self, input: Input, now: u64) -> Result<Change, GameError> {
        let mut controls = self.controls;
        if let Some(played) = controls.input(input, self.puzzle().size())? {
            return self.play(played, now);
        }
        let before = self.sheet_view();
        self.controls = controls;
        Ok(Change { marks: before.difference(&self.sheet_view()), ..Change::default() })
    }

    /// Picks a cell. Short for [`Input::Tap`].
    pub fn tap(&mut self, cell: Cell) -> Result<Change, GameError> {
        self.input(Input::Tap(cell), 0)
    }

    /// Takes a key press. Short for [`Input::Key`].
    pub fn key(&mut self, key: Key, held: Modifiers, now: u64) -> Result<Change, GameError> {
        self.input(Input::Key(key, held), now)
    }

    /// Stops the clock until [`Game::resume`] or the next move. Does nothing to an ended game.
    pub fn pause(&mut self, now: u64) {
        self.set_paused(true, now);
    }

    /// Ends a pause.
    pub fn resume(&mut self, now: u64) {
        self.set_paused(false, now);
    }

    /// Gives up and shows the answer. This cannot be undone.
    pub fn show_answer(&mut self, now: u64) -> Result<Change, GameError> {
        self.require_playing()?;
        let before = self.sheet_view();
        self.end(GameStatus::GivenUp, now);
        Ok(Change { marks: before.difference(&self.sheet_view()), ..Change::default() })
    }

    /// Asks for a hint, and returns all of it.
    ///
    /// The view shows only its first [stage](HintStage), and one more each time that this is
    /// called. It is the same hint, counted once, until a pen digit changes.
    pub fn hint(&mut self) -> Result<&Hint, GameError> {
        self.hint_within(&Budget::default())
    }

    /// Like [`Game::hint`], with a `budget` for finding it. If that stops, no hint is counted.
    pub fn hint_within(&mut self, budget: &Budget) -> Result<&Hint, GameError> {
        self.require_playing()?;
        let (hint, stage) = match self.hint.take().map(|shown| *shown) {
            Some((hint, view)) => (hint, view.stage.next()),
            None => {
                let hint = Hint::find(&self.sheet, &self.solution, budget)?;
                self.help.hints = self.help.hints.saturating_add(1);
                (hint, HintStage::Where)
            }
        };
        Ok(self.show_hint(hint, stage))
    }

    pub(super) fn show_hint(&mut self, hint: Hint, stage: HintStage) -> &Hint {
        let view = hint.view(stage, self.puzzle().rules());
        &self.hint.insert(Box::new((hint, view))).0
    }

    /// Plays the hint as one move, asking for it first if need be: erases the wrong digit, or
    /// writes the next one. The change is empty if no known technique applies.
    pub fn apply_hint(&mut self, now: u64) -> Result<Change, GameError> {
        self.apply_hint_within(now, &Budget::default())
    }

    /// Like [`Game::apply_hint`], with a `budget` for finding it.
    pub fn apply_hint_within(&mut self, now: u64, budget: &Budget) -> Result<Change, GameError> {
        let marked = self.hinted_cells();
        let played = self.hint_within(budget)?.to_move();
        let mut change = match played {
            Some(played) => {
                self.hint = None;
                self.play(played, now)?
            }
            None => Change::default(),
        };
        change.marks |= marked;
        Ok(change)
    }

    /// Returns the cells whose pen digits are wrong. The view marks each until its digit changes.
    pub fn check(&mut self) -> Result<CellSet, GameError> {
        self.require_playing()?;
        self.help.checks = self.help.checks.saturating_add(1);
        self.mistakes = self.wrong_cells();
        Ok(self.mistakes)
    }

    /// Sets the notes of every cell without a digit to the digits that no peer holds and that its
    /// limits allow, as one move.
    pub fn fill_notes(&mut self, now: u64) -> Result<Change, GameError> {
        self.require_playing()?;
        self.help.note_fills = self.help.note_fills.saturating_add(1);
        let mut change = Change::default();
        self.sheet.act(Action::FillNotes, &mut change);
        self.settle(&mut change, now);
        Ok(change)
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        self.sheet.puzzle()
    }

    /// The player's digits, notes and history.
    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    /// The pick and the mode.
    pub fn controls(&self) -> &Controls {
        &self.controls
    }

    /// Whether it is on, or how it ended.
    pub fn status(&self) -> GameStatus {
        self.status
    }

    /// The time played so far, in milliseconds.
    pub fn elapsed_ms(&mut self, now: u64) -> u64 {
        self.clock.read(now)
    }

    /// Whether it is paused.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// How much help has been asked for.
    pub fn help_used(&self) -> HelpUsed {
        self.help
    }

    /// The solution, once the game has ended.
    pub fn solution(&self) -> Option<&Grid> {
        (self.status != GameStatus::Playing).then_some(&self.solution)
    }

    /// Whether there has been a move. Undo and redo only pass moves between two lists.
    pub(super) fn has_started(&self) -> bool {
        self.sheet.undo_depth() + self.sheet.redo_depth() > 0
    }

    pub(super) fn wrong_cells(&self) -> CellSet {
        self.sheet.wrong_digits(&self.solution).map(|(cell, _)| cell).collect()
    }

    pub(super) fn hinted_cells(&self) -> CellSet {
        self.shown_hint().map_or(CellSet::EMPTY, |view| view.cells)
    }

    pub(super) fn shown_hint(&self) -> Option<&HintView> {
        self.hint.as_deref().map(|(_, view)| view)
    }

    fn require_playing(&self) -> Result<(), GameError> {
        if self.status == GameStatus::Playing { Ok(()) } else { Err(GameError::Ended) }
    }

    /// Brings the clock, the marks and the status up to date with a change to the sheet.
    #[inline]
    fn settle(&mut self, change: &mut Change, now: u64) {
        if !change.is_move() {
            return;
        }
        self.paused = false;
        self.clock.set_running(true, now);
        let Some(written) = change.digit else { return };
        self.mistakes.remove(written.cell);
        if self.hint.is_some() {
            change.marks |= self.hinted_cells();
            self.hint = None;
        }
        if self.controls.pick() == Some(written.cell) {
            let reshaded = |&(_, digit): &(Cell, Digit)| {
                [written.before, written.after].contains(&Some(digit))
            };
            change
                .marks
                .extend(self.sheet.digits().digits().filter(reshaded).map(|(cell, _)| cell));
        }
        if self.sheet.is_solved() {
            self.end(GameStatus::Solved, now);
        }
    }

    fn set_paused(&mut self, paused: bool, now: u64) {
        if self.status == GameStatus::Playing {
            self.paused = paused;
            self.clock.set_running(self.has_started() && !paused, now);
        }
    }

    fn end(&mut self, status: GameStatus, now: u64) {
        self.clock.set_running(false, now);
        (self.status, self.paused) = (status, false);
        (self.hint, self.mistakes) = (None, CellSet::EMPTY);
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game({}, {:?})", self.status, self.sheet)
    }
}
