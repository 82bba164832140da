//! What a screen needs to draw a solo game.

use std::ops::Deref;

use serde::Serialize;

use super::{CellView, ClockStart, Game, GameStatus, HelpUsed, HintView, Settings, SheetView};
use crate::board::Digit;

/// All that there is to draw of a solo game, apart from the [`Rules`](crate::Rules), which never
/// change.
///
/// The fields of its [`SheetView`] can be read as its own, and in JSON they are.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct GameView {
    /// Whether the game is on, or how it ended.
    pub status: GameStatus,
    /// The time played, in milliseconds.
    pub elapsed_ms: u64,
    /// Whether that time is going up.
    pub clock_running: bool,
    /// Whether the game is paused.
    pub paused: bool,
    /// How much help has been asked for.
    pub help_used: HelpUsed,
    /// As much of the hint as has been asked for.
    pub hint: Option<HintView>,
    /// How many mistakes have been shown, if the settings have them counted.
    pub mistakes_made: u32,
    /// The settings.
    pub settings: Settings,
    /// The names of the checkpoints, oldest first.
    pub checkpoints: Vec<String>,
    /// The cells, the counts, the pick and the mode.
    #[serde(flatten)]
    pub sheet: SheetView,
}

impl Deref for GameView {
    type Target = SheetView;

    fn deref(&self) -> &SheetView {
        &self.sheet
    }
}

impl Game {
    /// What to draw at `now`.
    pub fn view(&mut self, now: u64) -> GameView {
        let is_timed_from_here = self.settings().clock == ClockStart::FirstView && !self.is_shown;
        if is_timed_from_here && self.status == GameStatus::Playing && !self.is_locked() {
            self.is_shown = true;
            self.clock.set_running(!self.paused, now);
        }
        GameView {
            status: self.status,
            elapsed_ms: self.clock.read(now),
            clock_running: self.clock.is_running(),
            paused: self.paused,
            help_used: self.help,
            hint: self.shown_hint().filter(|_| !self.is_locked()).cloned(),
            mistakes_made: self.mistakes_made,
            settings: self.settings(),
            checkpoints: self.checkpoints().map(str::to_owned).collect(),
            sheet: self.sheet_view(),
        }
    }

    pub(crate) fn sheet_view(&self) -> SheetView {
        let mut view = self.sheet.unshaded_view(&self.controls, &self.settings());
        if self.is_locked() {
            for cell in &mut view.cells {
                *cell = CellView { hole: cell.hole, ..CellView::default() };
            }
            return SheetView { can_undo: false, can_redo: false, ..view };
        }
        for cell in self.mistakes {
            view.cells[cell.index(view.size)].mistake = true;
        }
        for cell in self.hinted_cells() {
            view.cells[cell.index(view.size)].hinted = true;
        }
        if self.status != GameStatus::Playing {
            (view.can_undo, view.can_redo) = (false, false);
        }
        if self.status == GameStatus::GivenUp {
            for (cell, answer) in self.solution.digits() {
                let cell = &mut view.cells[cell.index(view.size)];
                *cell = answered(*cell, answer);
            }
        }
        view.shade(&self.sheet, &self.settings());
        view
    }
}

fn answered(cell: CellView, answer: Digit) -> CellView {
    let wrong_digit = cell.digit.filter(|&digit| digit != answer);
    CellView {
        digit: Some(answer),
        given: cell.given,
        revealed: cell.digit.is_none(),
        corrected: wrong_digit.is_some(),
        wrong_digit,
        colours: cell.colours,
        ..CellView::default()
    }
}
