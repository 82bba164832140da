//! A solo game as JSON.

use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::{Controls, Game, GameStatus, HelpUsed, Hint, HintStage, Mode, Sheet, SheetForm};
use crate::board::{Cell, CellSet, Puzzle};
use crate::names::one_line_cause;
use crate::solve::{Budget, SolveError, Solver, Stopped};

const FORMAT: &str = "sudoku-game";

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

/// What every version of a save has.
#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Save {
    format: String,
    version: u64,
    puzzle: Puzzle,
    status: GameStatus,
    elapsed_ms: u64,
    paused: bool,
    help_used: HelpUsed,
    hint: Option<HintStage>,
    mistakes: CellSet,
    pick: Option<Cell>,
    mode: Mode,
    moves: String,
    undone: usize,
}

impl Game {
    /// The version of the saves that this release writes. It reads every earlier one too.
    pub const SAVE_VERSION: u64 = 1;

    /// The whole game at `now`, as one line of JSON. It does not hold the solution.
    pub fn save(&mut self, now: u64) -> String {
        let SheetForm { moves, undone, .. } = self.sheet.to_form();
        let save = Save {
            format: FORMAT.into(),
            version: Self::SAVE_VERSION,
            puzzle: self.puzzle().clone(),
            status: self.status,
            elapsed_ms: self.clock.read(now),
            paused: self.paused,
            help_used: self.help,
            hint: self.shown_hint().map(|view| view.stage),
            mistakes: self.mistakes,
            pick: self.controls.pick(),
            mode: self.controls.mode(),
            moves,
            undone,
        };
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
        let form = SheetForm { start: None, moves, undone: save.undone };
        let sheet = Sheet::from_form(save.puzzle.clone(), &form, usize::MAX)
            .map_err(|error| LoadError::Impossible(error.to_string()))?;

        let mut game = Self::on(sheet, solution);
        if let Some(cause) = save.contradiction(&game, fills) {
            return Err(LoadError::Impossible(cause.into()));
        }
        let running = save.status == GameStatus::Playing && game.has_started() && !save.paused;
        game.clock = Clock::restored(save.elapsed_ms, running, now);
        game.controls = Controls { pick: save.pick, mode: save.mode };
        if let Some(stage) = save.hint {
            game.show_hint(Hint::find(&game.sheet, &game.solution, budget)?, stage);
        }
        (game.status, game.paused) = (save.status, save.paused);
        (game.help, game.mistakes) = (save.help_used, save.mistakes);
        Ok(game)
    }
}

impl Save {
    fn read(json: &str) -> Result<Self, LoadError> {
        let unreadable = |error: serde_json::Error| match error.is_eof() {
            true => LoadError::CutOff(json.len()),
            false => LoadError::Malformed(one_line_cause(error)),
        };
        let json = json.strip_prefix('\u{feff}').unwrap_or(json);
        let Header { format, version } = serde_json::from_str(json).map_err(unreadable)?;
        match version {
            _ if format != FORMAT => {
                Err(LoadError::Malformed(format!("its format is not {FORMAT}")))
            }
            0 => Err(LoadError::Malformed("there is no version 0".into())),
            1..=Game::SAVE_VERSION => serde_json::from_str(json).map_err(unreadable),
            _ => Err(LoadError::NewerVersion(version)),
        }
    }

    /// How the other fields disagree with `played`, the game that the moves lead to.
    fn contradiction(&self, played: &Game, fills: usize) -> Option<&'static str> {
        let (help, solved) = (self.help_used, played.sheet.is_solved());
        let wrong = played.wrong_cells();
        let has_marks = self.paused || self.hint.is_some() || !self.mistakes.is_empty();
        let off_grid = |cell: Cell| cell.index_in(self.puzzle.size()).is_none();
        let faults = [
            (
                self.status == GameStatus::Solved && !solved,
                "its status is solved, but its grid is not",
            ),
            (
                self.status != GameStatus::Solved && solved,
                "its grid is solved, but its status is not",
            ),
            (
                self.status != GameStatus::Playing && has_marks,
                "it has ended, but has a pause, a hint or mistakes",
            ),
            (
                self.elapsed_ms > 0 && !played.has_started(),
                "time has elapsed before the first move",
            ),
            (self.elapsed_ms > Clock::MAX_MS, "elapsed_ms is past the clock's limit"),
            (self.hint.is_some() && help.hints == 0, "it shows a hint that was not counted"),
            (
                !self.mistakes.is_empty() && help.checks == 0,
                "it marks mistakes with no check counted",
            ),
            (!self.mistakes.is_subset(&wrong), "it marks a mistake where there is no wrong digit"),
            (fills > help.note_fills as usize, "it fills in notes more often than was counted"),
            (self.pick.is_some_and(off_grid), "the picked cell is off the grid"),
        ];
        faults.into_iter().find_map(|(found, cause)| found.then_some(cause))
    }
}
