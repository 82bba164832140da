//! Wrong digits: finding them, counting them, and going back to before them.

use super::help::count;
use super::{Change, Game, GameError, GameStatus, TurnKind};
use crate::board::CellSet;

impl Game {
    /// Returns the cells whose pen digits are wrong. The view marks each until its digit changes.
    pub fn check(&mut self) -> Result<CellSet, GameError> {
        self.require_active()?;
        let (wrong, now) = (self.wrong_cells(), self.clock.latest());
        count(&mut self.help.checks);
        self.record(TurnKind::Check, CellSet::EMPTY, now);
        let found = wrong - std::mem::replace(&mut self.mistakes, wrong);
        self.count_mistakes(found.len(), now);
        Ok(wrong)
    }

    /// Undoes moves until no wrong digit is left, apart from any that the game began with. They can
    /// be redone. It counts as a check.
    pub fn undo_mistakes(&mut self, now: u64) -> Result<Change, GameError> {
        self.require_active()?;
        count(&mut self.help.checks);
        let (start, side) = (self.sheet.start(), self.puzzle().side());
        let has_mistake = |game: &Self| {
            let mut wrong = game.sheet.wrong_digits(&game.solution);
            wrong.any(|(cell, digit)| start[cell.index(side)].digit != Some(digit))
        };
        let mut page = self.sheet.page.clone();
        while has_mistake(self) {
            self.sheet.undo(&mut Change::default());
        }
        // A cell may have changed many times on the way, and only the ends matter.
        let mut change = Change::default();
        page.trade((0..).zip(self.sheet.page.writings()).collect(), &mut change);
        self.sheet.report(&mut change);
        self.settle_help(&mut change, TurnKind::UndoMistakes, now);
        Ok(change)
    }

    /// How many mistakes have been shown, if the [settings](super::Settings) have them counted.
    pub fn mistakes_made(&self) -> u32 {
        self.mistakes_made
    }

    pub(super) fn wrong_cells(&self) -> CellSet {
        self.sheet.wrong_digits(&self.solution).map(|(cell, _)| cell).collect()
    }

    /// Marks the wrong digits of `change` at once. One that comes back by undo or redo is no
    /// further mistake.
    pub(super) fn mark_mistakes(&mut self, change: &Change, kind: TurnKind, now: u64) {
        let digits = self.sheet.digits();
        let is_wrong =
            |&cell: &_| digits.get(cell).is_some_and(|it| self.solution.get(cell) != Some(it));
        let wrong: CellSet = change.digits.iter().filter(is_wrong).collect();
        self.mistakes |= wrong;
        if kind == TurnKind::Pen {
            self.count_mistakes(wrong.len(), now);
        }
    }

    fn count_mistakes(&mut self, found: usize, now: u64) {
        if found > 0 && self.settings().counts_mistakes() {
            self.mistakes_made = self.mistakes_made.saturating_add(found as u32);
            if self.settings().mistake_limit.is_some_and(|limit| self.mistakes_made >= limit.get())
            {
                self.end(GameStatus::Lost, now);
            }
        }
    }
}
