//! Help on request: hints, filling in notes, and the answer.

use serde::{Deserialize, Serialize};

use super::{
    Change, Game, GameError, GameStatus, Hint, HintStage, HintStyle, HintView, MistakeTiming,
    Settings, TurnKind,
};
use crate::board::CellSet;
use crate::solve::{Budget, Stopped};

/// How often a player has asked for each kind of help.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct HelpUsed {
    /// Hints. All the stages of one hint, and applying it, count once. So does
    /// finishing the singles.
    pub hints: u32,
    /// Checks for mistakes, and undoing to before the first.
    pub checks: u32,
    /// Times that all notes were filled in.
    pub note_fills: u32,
}

pub(super) fn count(times: &mut u32) {
    *times = times.saturating_add(1);
}

impl Game {
    /// Asks for a hint, and returns all of it.
    ///
    /// The view shows only its first [stage](HintStage), and one more each time that this is
    /// called. It is the same hint, counted once, until what it was worked from changes.
    pub fn hint(&mut self) -> Result<&Hint, GameError> {
        self.hint_within(&Budget::default())
    }

    /// Like [`Game::hint`], with a `budget` for finding it. If that stops, no hint is counted.
    pub fn hint_within(&mut self, budget: &Budget) -> Result<&Hint, GameError> {
        let (hint, stage) = self.take_hint(budget)?;
        self.record(TurnKind::Hint, CellSet::EMPTY, self.clock.latest());
        Ok(self.show_hint(hint, stage))
    }

    /// The hint, counted if it is a fresh one, and the stage of it that comes next.
    fn take_hint(&mut self, budget: &Budget) -> Result<(Hint, HintStage), GameError> {
        self.require_active()?;
        if let Some((hint, view)) = self.hint.take().map(|shown| *shown) {
            return Ok((hint, view.stage.next()));
        }
        let hint = self.find_hint(budget)?;
        if !std::mem::take(&mut self.is_hint_dismissed) {
            count(&mut self.help.hints);
        }
        Ok((hint, HintStage::Where))
    }

    pub(super) fn find_hint(&self, budget: &Budget) -> Result<Hint, Stopped> {
        match self.settings().hints {
            HintStyle::Placement => Hint::find(&self.sheet, &self.solution, budget),
            HintStyle::Step => Hint::find_step(&self.sheet, &self.solution, budget),
        }
    }

    pub(super) fn show_hint(&mut self, hint: Hint, stage: HintStage) -> &Hint {
        let view = hint.view(stage, self.puzzle().rules());
        &self.hint.insert(Box::new((hint, view))).0
    }

    /// Takes the hint off the view. Asking for the same one again is not counted again.
    pub fn dismiss_hint(&mut self) -> Change {
        let marks = self.hinted_cells();
        if self.hint.take().is_some() {
            self.is_hint_dismissed = true;
            self.record(TurnKind::DismissHint, CellSet::EMPTY, self.clock.latest());
        }
        Change { marks, ..Change::default() }
    }

    /// Plays the hint as one move, asking for it first if need be. The change is empty if no known
    /// technique applies.
    pub fn apply_hint(&mut self, now: u64) -> Result<Change, GameError> {
        self.apply_hint_within(now, &Budget::default())
    }

    /// Like [`Game::apply_hint`], with a `budget` for finding it.
    pub fn apply_hint_within(&mut self, now: u64, budget: &Budget) -> Result<Change, GameError> {
        let marked = self.hinted_cells();
        let (hint, stage) = self.take_hint(budget)?;
        let mut change = Change::default();
        if let Some(played) = hint.to_move() {
            self.sheet.play_into(&played, &mut change)?;
        } else if let ([step], [candidates]) = (hint.steps(), hint.candidates()) {
            self.sheet.edit(&mut change, |edit| edit.strike(step, candidates));
        }
        if change.is_move() {
            self.settle(&mut change, TurnKind::ApplyHint, now);
        } else {
            self.record(TurnKind::Hint, CellSet::EMPTY, now);
            self.show_hint(hint, stage);
        }
        change.marks |= marked;
        Ok(change)
    }

    /// Sets the notes of every cell without a digit to the digits that no peer holds and that its
    /// limits allow, as one move.
    pub fn fill_notes(&mut self, now: u64) -> Result<Change, GameError> {
        self.require_active()?;
        count(&mut self.help.note_fills);
        let mut change = Change::default();
        self.sheet.fill_notes(&mut change);
        self.settle_help(&mut change, TurnKind::FillNotes, now);
        Ok(change)
    }

    /// Gives up and shows the answer. This cannot be undone.
    pub fn show_answer(&mut self, now: u64) -> Result<Change, GameError> {
        self.require_active()?;
        let before = self.sheet_view();
        self.record(TurnKind::ShowAnswer, CellSet::EMPTY, now);
        self.end(GameStatus::GivenUp, now);
        Ok(Change::default().redrawn(&before, &self.sheet_view()))
    }

    /// How much help has been asked for.
    pub fn help_used(&self) -> HelpUsed {
        self.help
    }

    /// Like [`Game::settle`], for help, which is logged even if it changes nothing.
    pub(super) fn settle_help(&mut self, change: &mut Change, kind: TurnKind, now: u64) {
        match change.is_move() {
            true => self.settle(change, kind, now),
            false => self.record(kind, CellSet::EMPTY, now),
        }
    }

    /// Follows a change of settings from `old`.
    pub(super) fn adjust_help(&mut self, old: &Settings) {
        let new = self.settings();
        if (new.hints, new.auto_candidates) != (old.hints, old.auto_candidates) {
            self.forget_hint();
        }
        if new.auto_candidates && !old.auto_candidates {
            count(&mut self.help.note_fills);
        }
        if new.mistakes == MistakeTiming::AtOnce && old.mistakes != new.mistakes {
            count(&mut self.help.checks);
            self.mistakes = self.wrong_cells();
        }
    }

    /// Drops the hint if `change` touches what it was worked from.
    pub(super) fn age_hint(&mut self, change: &mut Change, kind: TurnKind) {
        let is_aside = matches!(kind, TurnKind::Corner | TurnKind::Colour | TurnKind::NoteColour);
        if change.digit.is_some() || self.settings().hints == HintStyle::Step && !is_aside {
            change.marks |= self.hinted_cells();
            self.forget_hint();
        }
    }

    pub(super) fn forget_hint(&mut self) {
        (self.hint, self.is_hint_dismissed) = (None, false);
    }

    pub(super) fn hinted_cells(&self) -> CellSet {
        self.shown_hint().map_or(CellSet::EMPTY, |view| view.cells)
    }

    pub(super) fn shown_hint(&self) -> Option<&HintView> {
        self.hint.as_deref().map(|(_, view)| view)
    }
}
