//! The fields of a save, and the ways in which they can disagree.

use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::log::TurnForm;
use super::{
    Colour, Controls, Game, GameStatus, HelpUsed, HintStage, LoadError, Mode, Settings, Sheet,
};
use crate::board::{Cell, CellSet, Digit, Puzzle};
use crate::names::one_line_cause;

pub(super) const FORMAT: &str = "sudoku-game";

/// What every version of a save has.
#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Save {
    pub format: String,
    pub version: u64,
    pub puzzle: Puzzle,
    pub status: GameStatus,
    pub elapsed_ms: u64,
    pub paused: bool,
    pub help_used: HelpUsed,
    pub hint: Option<HintStage>,
    pub mistakes: CellSet,
    pub pick: Option<Cell>,
    pub mode: Mode,
    pub moves: String,
    pub undone: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub extras: Extras,
}

/// What version 1 has no place for.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Extras {
    #[serde(skip_serializing_if = "is_default")]
    pub settings: Settings,
    #[serde(skip_serializing_if = "is_default")]
    pub start: Option<String>,
    /// Besides the picked cell.
    #[serde(skip_serializing_if = "is_default")]
    pub selection: CellSet,
    #[serde(skip_serializing_if = "is_default")]
    pub held_digit: Option<Digit>,
    #[serde(skip_serializing_if = "is_default")]
    pub colour: Colour,
    #[serde(skip_serializing_if = "is_default")]
    pub hint_dismissed: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub mistakes_made: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub shown: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub checkpoints: Vec<(String, String)>,
    #[serde(skip_serializing_if = "is_default")]
    pub log: Vec<TurnForm>,
    #[serde(skip_serializing_if = "is_default")]
    pub app_data: Option<String>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Save {
    pub(super) fn read(json: &str) -> Result<Self, LoadError> {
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

    /// The oldest version that can hold it, where `sheet` is what its moves lead to.
    pub(super) fn version_needed(&self, sheet: &Sheet) -> u64 {
        let variant = self.puzzle.variant();
        let fits_first = is_default(&self.extras)
            && !(variant.has_clues() || variant.has_grids())
            && !sheet.history.has_edits()
            && self.mode <= Mode::Pencil
            && self.status != GameStatus::Lost;
        if fits_first { 1 } else { 2 }
    }

    pub(super) fn controls(&self) -> Controls {
        Controls {
            pick: self.pick,
            selection: self.extras.selection | self.pick.into_iter().collect(),
            mode: self.mode,
            held: self.extras.held_digit,
            colour: self.extras.colour,
            ..Controls::new()
        }
    }

    /// How the other fields disagree with `played`, the game that the moves lead to.
    pub(super) fn contradiction(&self, played: &Game, fills: usize) -> Option<&'static str> {
        let (help, solved, extras) = (self.help_used, played.sheet.is_solved(), &self.extras);
        let (wrong, is_lost) = (played.wrong_cells(), self.status == GameStatus::Lost);
        let has_hint = self.hint.is_some() || extras.hint_dismissed;
        let has_marks = self.paused || has_hint || !self.mistakes.is_empty() && !is_lost;
        let off_grid = |cell: Cell| !self.puzzle.rules().frame().contains(cell);
        let faults = [
            (self.version < self.version_needed(&played.sheet), "it has more than version 1 holds"),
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
            (is_lost && extras.mistakes_made == 0, "it is lost with no mistake"),
            (
                self.elapsed_ms > 0 && !played.has_started(),
                "time has elapsed before the first move",
            ),
            (self.elapsed_ms > Clock::MAX_MS, "elapsed_ms is past the clock's limit"),
            (has_hint && help.hints == 0, "it shows a hint that was not counted"),
            (
                self.hint.is_some() && extras.hint_dismissed,
                "its hint is both on show and dismissed",
            ),
            (
                !self.mistakes.is_empty() && help.checks == 0,
                "it marks mistakes with no check counted",
            ),
            (!self.mistakes.is_subset(&wrong), "it marks a mistake where there is no wrong digit"),
            (fills > help.note_fills as usize, "it fills in notes more often than was counted"),
            (self.pick.is_some_and(off_grid), "the picked cell is off the grid"),
            (extras.selection.iter().any(off_grid), "a selected cell is off the grid"),
            (
                self.pick.is_none() && !extras.selection.is_empty(),
                "it has a selection with no pick",
            ),
            (
                extras.held_digit.is_some() && !extras.settings.digit_first,
                "it holds a digit without digit-first input",
            ),
            (extras.settings.log == extras.log.is_empty(), "its log and its settings disagree"),
        ];
        faults.into_iter().find_map(|(found, cause)| found.then_some(cause))
    }
}
