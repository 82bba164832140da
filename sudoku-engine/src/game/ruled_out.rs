//! Telling the notes that a player has removed from those that they never wrote.

use super::Sheet;
use super::history::Action;
use super::writing::Writing;
use crate::board::{DigitSet, MAX_SIZE};

/// What has left one cell's notes since it last had none.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Removed {
    /// For whatever reason. Filling in all notes counts as removing every other digit.
    pub(super) all: DigitSet,
    /// By a move that did nothing but remove notes, or that is marked as struck.
    pub(super) by_choice: DigitSet,
}

impl Sheet {
    /// What has been removed from each cell, in reading order. It is read from the history when it
    /// is wanted, so that a move pays nothing for it.
    pub(super) fn removed_notes(&self) -> Vec<Removed> {
        let noted = |writing: &Writing| writing.notes | writing.marks.hidden_notes;
        let now: Vec<Writing> = self.page.writings().collect();
        let struck = |cell: &Writing| Removed {
            all: cell.marks.struck | cell.marks.hidden_notes,
            by_choice: cell.marks.struck,
        };
        let mut removed: Vec<Removed> = now.iter().map(struck).collect();
        // The cells whose present notes reach back as far as the move in hand.
        let mut unbroken: Vec<bool> = now.iter().map(|cell| !noted(cell).is_empty()).collect();
        self.history.rewind(&self.page, |action, before, after| {
            if action == Action::FillNotes {
                for (removed, unbroken) in removed.iter_mut().zip(&mut unbroken) {
                    if std::mem::take(unbroken) {
                        removed.all = DigitSet::full(MAX_SIZE);
                    }
                }
            }
            let pens =
                before.iter().any(|(index, old)| old.digit != after[usize::from(*index)].digit);
            for (index, old) in before.iter().map(|(index, old)| (usize::from(*index), old)) {
                unbroken[index] &= !noted(old).is_empty();
                if unbroken[index] {
                    removed[index].all |= noted(old);
                    if !pens {
                        removed[index].by_choice |= noted(old) - noted(&after[index]);
                    }
                }
            }
        });
        let absent = |(removed, cell): (Removed, Writing)| Removed {
            all: removed.all - cell.notes,
            by_choice: removed.by_choice - cell.notes,
        };
        removed.into_iter().zip(now).map(absent).collect()
    }
}
