//! A solo game as JSON.

use std::fmt::Display;

use super::clock::Clock;
use super::log::Log;
use super::save_form::{Extras, FORMAT, Save};
use super::writing::{Patch, read_patch, write_patch};
use super::{Game, GameStatus, Sheet, SheetForm};
use crate::solve::{Budget, SolveError, Solver, Stopped};

/// Why a save could not be loaded.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// The text ends before the save does.
    #[error("the save is cut off after {0} bytes")]
    CutOff(usize),
    /// The text is not a saved game, or a field is missing, unknown or of the wrong kind.
    #[error("this is not a readable saved game: {0}")]
    Malformed(String),
    /// A later release wrote it.
    #[error("the save is version {0}, but this release reads up to version {max}", max = Game::SAVE_VERSION)]
    NewerVersion(u64),
    /// Its puzzle does not have exactly one solution.
    #[error("the saved puzzle cannot be played: {0}")]
    Puzzle(#[source] SolveError),
    /// No play could have led to it.
    #[error("the save holds an impossible game: {0}")]
    Impossible(String),
    /// The search for its solution, or for the hint on show, did not finish. The save may be sound.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl Game {
    /// The newest version of saves that this release writes and reads. A game that needs nothing
    /// beyond version 1 is written as that, so that every release can open it.
    pub const SAVE_VERSION: u64 = 2;

    /// The whole game at `now`, as one line of JSON. It does not hold the solution.
    pub fn save(&mut self, now: u64) -> String {
        let SheetForm { start, moves, undone } = self.sheet.to_form();
        let (controls, side) = (self.controls, self.puzzle().side());
        let checkpoint = |(name, cells): &(String, Patch)| (name.clone(), write_patch(cells, side));
        let mut save = Save {
            format: FORMAT.into(),
            version: 0,
            puzzle: self.puzzle().clone(),
            status: self.status,
            elapsed_ms: self.clock.read(now),
            paused: self.paused,
            help_used: self.help,
            hint: self.shown_hint().map(|view| view.stage),
            mistakes: self.mistakes,
            pick: controls.pick,
            mode: controls.mode,
            moves,
            undone,
            extras: Extras {
                settings: self.settings(),
                start,
                selection: controls.selection - controls.pick.into_iter().collect(),
                held_digit: controls.held,
                colour: controls.colour,
                hint_dismissed: self.is_hint_dismissed,
                mistakes_made: self.mistakes_made,
                shown: self.is_shown,
                checkpoints: self.checkpoints.iter().map(checkpoint).collect(),
                log: self.log.as_ref().map_or_else(Vec::new, |log| log.to_form(side)),
                app_data: self.app_data.clone(),
            },
        };
        save.version = save.version_needed(&self.sheet);
        serde_json::to_string(&save).expect("a save has only strings, numbers and arrays")
    }

    /// Brings back a saved game. `now` may be on a new clock, and the time away does not count.
    pub fn load(json: &str, now: u64) -> Result<Self, LoadError> {
        Self::load_within(json, now, &Budget::default())
    }

    /// Like [`Game::load`], with a `budget` for finding the solution, and again for the hint on show.
    pub fn load_within(json: &str, now: u64, budget: &Budget) -> Result<Self, LoadError> {
        let mut save = Save::read(json)?;
        let solution = match Solver::new().budget(budget.clone()).solve(&save.puzzle) {
            Err(SolveError::Stopped(stopped)) => return Err(stopped.into()),
            verdict => verdict.map_err(LoadError::Puzzle)?,
        };
        let fills = save.moves.bytes().filter(|&kind| kind == b'f').count();
        let moves = std::mem::take(&mut save.moves);
        let form = SheetForm { start: save.extras.start.clone(), moves, undone: save.undone };
        let mut sheet =
            Sheet::from_form(save.puzzle.clone(), &form, usize::MAX).map_err(impossible)?;
        sheet.settings = save.extras.settings;

        let mut game = Self { is_shown: save.extras.shown, ..Self::on(sheet, solution) };
        if let Some(cause) = save.contradiction(&game, fills) {
            return Err(impossible(cause));
        }
        let running = save.status == GameStatus::Playing && game.has_started() && !save.paused;
        game.clock = Clock::restored(save.elapsed_ms, running, now);
        game.controls = save.controls();
        for (name, cells) in &save.extras.checkpoints {
            let in_checkpoint = |cause: &dyn Display| impossible(format!("a checkpoint: {cause}"));
            let cells = read_patch(cells, game.puzzle()).map_err(|error| in_checkpoint(&error))?;
            game.keep_checkpoint(name, cells).map_err(|error| in_checkpoint(&error))?;
        }
        if game.settings().log {
            let log = Log::from_form(&save.extras.log, &game.sheet, save.elapsed_ms);
            game.log = Some(log.map_err(impossible)?);
        }
        if let Some(stage) = save.hint {
            game.show_hint(game.find_hint(budget)?, stage);
        }
        Ok(Self {
            status: save.status,
            paused: save.paused,
            help: save.help_used,
            is_hint_dismissed: save.extras.hint_dismissed,
            mistakes: save.mistakes,
            mistakes_made: save.extras.mistakes_made,
            app_data: save.extras.app_data,
            ..game
        })
    }
}

fn impossible(cause: impl Display) -> LoadError {
    LoadError::Impossible(cause.to_string())
}
