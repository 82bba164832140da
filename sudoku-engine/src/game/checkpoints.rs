//! Going back: to a named checkpoint, or to the start.

use super::writing::{Patch, patch_of, spread};
use super::{Change, Game, GameError, Sheet, TurnKind};

impl Game {
    /// The most checkpoints that a game keeps.
    pub const MAX_CHECKPOINTS: usize = 100;
    /// The most characters in a checkpoint's name.
    pub const MAX_NAME_CHARS: usize = 128;

    /// Keeps the sheet as it stands under `name`, in place of any checkpoint of that name.
    pub fn set_checkpoint(&mut self, name: &str) -> Result<(), GameError> {
        self.require_active()?;
        self.keep_checkpoint(name, patch_of(self.sheet.page.writings()))
    }

    pub(super) fn keep_checkpoint(&mut self, name: &str, cells: Patch) -> Result<(), GameError> {
        let is_too_long = name.chars().nth(Self::MAX_NAME_CHARS).is_some();
        if is_too_long || name.trim().is_empty() || name.contains(char::is_control) {
            return Err(GameError::CheckpointName);
        }
        if !self.remove_checkpoint(name) && self.checkpoints.len() == Self::MAX_CHECKPOINTS {
            return Err(GameError::TooManyCheckpoints);
        }
        self.checkpoints.push((name.into(), cells));
        Ok(())
    }

    /// Puts the sheet back as it was at a checkpoint, as one move. The checkpoint stays.
    pub fn return_to_checkpoint(&mut self, name: &str, now: u64) -> Result<Change, GameError> {
        self.require_active()?;
        let found = self.checkpoints.iter().find(|(other, _)| other == name);
        let (_, patch) = found.ok_or(GameError::NoCheckpoint)?;
        let cells = spread(patch, self.puzzle().rules().cell_count());
        Ok(self.edit(TurnKind::ReturnToCheckpoint, now, |edit| edit.restore(&cells)))
    }

    /// Drops a checkpoint, and says whether there was one of that name.
    pub fn remove_checkpoint(&mut self, name: &str) -> bool {
        self.checkpoints.extract_if(.., |(other, _)| other == name).count() > 0
    }

    /// The names of the checkpoints, oldest first.
    pub fn checkpoints(&self) -> impl ExactSizeIterator<Item = &str> {
        self.checkpoints.iter().map(|(name, _)| name.as_str())
    }

    /// Puts the sheet back as it was at the start, as one move. The clock and the counts go on.
    pub fn clear(&mut self, now: u64) -> Result<Change, GameError> {
        self.require_active()?;
        let cells = self.sheet.start();
        Ok(self.edit(TurnKind::Clear, now, |edit| edit.restore(&cells)))
    }

    /// Begins again, even once the game has ended. Only the settings and the app's data are kept.
    pub fn restart(&mut self, now: u64) -> Change {
        let (before, settings) = (self.sheet_view(), self.settings());
        let sheet = Sheet::starting_from(self.puzzle().clone(), &self.sheet.start());
        *self = Self { app_data: self.app_data.take(), ..Self::on(sheet, self.solution.clone()) };
        self.begin_with(settings, now);
        Change::default().redrawn(&before, &self.sheet_view())
    }
}
