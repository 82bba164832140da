//! What follows in a game when its sheet changes.

use super::edit::Edit;
use super::{Change, DigitChange, Game, GameStatus, MistakeTiming, TurnKind};
use crate::board::CellSet;

impl Game {
    /// Makes one move out of whatever `write` does.
    pub(super) fn edit(
        &mut self,
        kind: TurnKind,
        now: u64,
        write: impl FnOnce(&mut Edit<'_>),
    ) -> Change {
        let mut change = Change::default();
        self.sheet.edit(&mut change, write);
        self.settle(&mut change, kind, now);
        change
    }

    /// Brings the clock, the marks, the log and the status up to date with a change to the sheet.
    #[inline]
    pub(super) fn settle(&mut self, change: &mut Change, kind: TurnKind, now: u64) {
        if !change.is_move() {
            return;
        }
        self.paused = false;
        self.clock.set_running(true, now);
        if self.hint.is_some() || self.is_hint_dismissed {
            self.age_hint(change, kind);
        }
        if self.log.is_some() {
            self.record(kind, change.cells(), now);
        }
        if let Some(written) = change.digit {
            self.reshade(change, written);
            self.mistakes -= change.digits;
            if self.settings().mistakes == MistakeTiming::AtOnce {
                self.mark_mistakes(change, kind, now);
            }
            if self.sheet.is_solved() {
                self.end(GameStatus::Solved, now);
            }
        }
    }

    /// Adds the cells whose shading goes by a digit that has changed.
    #[inline]
    fn reshade(&self, change: &mut Change, written: DigitChange) {
        if self.controls.selection.is_disjoint(&change.digits) {
            return;
        }
        let is_one_cell = self.controls.selection == written.cell.into();
        if is_one_cell && !self.settings().highlight_notes {
            let cells = self.sheet.digits().digits();
            let matches = |&(_, digit): &_| [written.before, written.after].contains(&Some(digit));
            change.marks.extend(cells.filter(matches).map(|(cell, _)| cell));
        } else {
            change.marks.extend(self.puzzle().rules().cells());
        }
    }

    /// A lost game still shows the mistakes that lost it.
    pub(super) fn end(&mut self, status: GameStatus, now: u64) {
        self.clock.set_running(false, now);
        (self.status, self.paused) = (status, false);
        self.forget_hint();
        if status != GameStatus::Lost {
            self.mistakes = CellSet::EMPTY;
        }
    }
}
