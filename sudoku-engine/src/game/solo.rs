//! A solo game.

use std::fmt;

use super::clock::Clock;
use super::log::Log;
use super::writing::Patch;
use super::{
    Change, Controls, HelpUsed, Hint, HintView, Input, Key, Modifiers, Move, MoveError, Settings,
    Sheet, TurnKind,
};
use crate::board::{Cell, CellSet, Grid, Puzzle};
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
        /// The mistakes reached their limit.
        Lost = "lost",
    }
}

/// Why a game refused a call. The game is as it was.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// The cell or the digit does not fit the grid.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// The game is solved, given up or lost.
    #[error("the game has ended")]
    Ended,
    /// The search for a hint did not finish.
    #[error(transparent)]
    Stopped(#[from] Stopped),
    /// The game is paused, under [`Settings::strict_pause`].
    #[error("the game is paused: resume it first")]
    Paused,
    /// No checkpoint has that name.
    #[error("there is no checkpoint of that name")]
    NoCheckpoint,
    /// The name is blank, too long or has a control character.
    #[error(
        "a checkpoint's name has 1 to {} characters, none of them a control character",
        Game::MAX_NAME_CHARS
    )]
    CheckpointName,
    /// The game has [`Game::MAX_CHECKPOINTS`] already.
    #[error("a game keeps at most {} checkpoints", Game::MAX_CHECKPOINTS)]
    TooManyCheckpoints,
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
    /// Whether that hint was counted and then put away.
    pub(super) is_hint_dismissed: bool,
    /// The wrong digits that have been shown, and that are still there.
    pub(super) mistakes: CellSet,
    pub(super) mistakes_made: u32,
    /// Whether a view has started the clock.
    pub(super) is_shown: bool,
    pub(super) checkpoints: Vec<(String, Patch)>,
    pub(super) log: Option<Log>,
    pub(super) app_data: Option<String>,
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
            is_hint_dismissed: false,
            mistakes: CellSet::EMPTY,
            mistakes_made: 0,
            is_shown: false,
            checkpoints: Vec::new(),
            log: None,
            app_data: None,
        }
    }

    /// Plays a move. If it changes the sheet, it starts or resumes the clock.
    #[inline]
    pub fn play(&mut self, played: Move, now: u64) -> Result<Change, GameError> {
        self.require_active()?;
        let mut change = Change::default();
        self.sheet.play_into(&played, &mut change)?;
        self.settle(&mut change, TurnKind::of(&played), now);
        Ok(change)
    }

    /// Takes a tap, a key or a button. Picking still works once the game has ended.
    pub fn input(&mut self, input: Input, now: u64) -> Result<Change, GameError> {
        self.require_unlocked()?;
        let mut controls = self.controls;
        let played = controls.input_in(input, (&self.sheet).into())?;
        if let Some(played) = played.filter(|_| controls == self.controls) {
            return self.play(played, now);
        }
        let before = self.sheet_view();
        let played = played.filter(|_| self.status == GameStatus::Playing);
        let change = played.map(|played| self.play(played, now)).transpose()?;
        self.controls = controls;
        if controls.held_digit().is_some() {
            // The next `tap` is a move, and is given no time.
            self.clock.read(now);
        }
        Ok(change.unwrap_or_default().redrawn(&before, &self.sheet_view()))
    }

    /// Picks a cell. Short for [`Input::Tap`] at the latest time seen. With digit-first input a tap
    /// is a move, so give [`Game::input`] the time.
    pub fn tap(&mut self, cell: Cell) -> Result<Change, GameError> {
        self.input(Input::Tap(cell), self.clock.latest())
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

    /// Changes the settings. Turning on automatic candidates counts as filling in the notes, and
    /// showing mistakes at once as a check.
    pub fn configure(&mut self, settings: Settings, now: u64) -> Change {
        let (old, before) = (self.settings(), self.sheet_view());
        if settings == old {
            return Change::default();
        }
        self.controls.suit(&settings);
        let mut change = Change::default();
        if self.status == GameStatus::Playing {
            change = self.sheet.configure(settings);
            self.adjust_help(&old);
        } else {
            self.sheet.settings = settings;
        }
        let kind = if self.log.is_some() { TurnKind::Settings } else { TurnKind::Start };
        self.log = settings.log.then(|| self.log.take().unwrap_or_default());
        self.record(kind, self.puzzle().rules().cells().collect(), now);
        change.redrawn(&before, &self.sheet_view())
    }

    /// The settings.
    #[inline]
    pub fn settings(&self) -> Settings {
        self.sheet.settings()
    }

    /// Keeps some text of the app's own, such as JSON, in the game and its saves.
    pub fn set_app_data(&mut self, data: Option<String>) {
        self.app_data = data;
    }

    /// The app's own text.
    pub fn app_data(&self) -> Option<&str> {
        self.app_data.as_deref()
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        self.sheet.puzzle()
    }

    /// The player's digits, notes and history.
    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    /// The selection and the mode.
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

    /// The solution, once the game has ended.
    pub fn solution(&self) -> Option<&Grid> {
        (self.status != GameStatus::Playing).then_some(&self.solution)
    }

    /// Whether the clock has started. Undo and redo only pass moves between two lists.
    pub(super) fn has_started(&self) -> bool {
        self.is_shown || self.sheet.undo_depth() + self.sheet.redo_depth() > 0
    }

    /// Whether a strict pause is on.
    #[inline]
    pub(super) fn is_locked(&self) -> bool {
        self.paused && self.settings().strict_pause
    }

    #[inline]
    fn require_unlocked(&self) -> Result<(), GameError> {
        if self.is_locked() { Err(GameError::Paused) } else { Ok(()) }
    }

    #[inline]
    pub(super) fn require_active(&self) -> Result<(), GameError> {
        if self.status == GameStatus::Playing {
            self.require_unlocked()
        } else {
            Err(GameError::Ended)
        }
    }

    fn set_paused(&mut self, paused: bool, now: u64) {
        if self.status == GameStatus::Playing {
            if std::mem::replace(&mut self.paused, paused) != paused {
                let kind = if paused { TurnKind::Pause } else { TurnKind::Resume };
                self.record(kind, CellSet::EMPTY, now);
            }
            self.clock.set_running(self.has_started() && !paused, now);
        }
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game({}, {:?})", self.status, self.sheet)
    }
}
