//! The moves that led to a sheet, and what each one overwrote.

use std::collections::VecDeque;

use super::Change;
use super::page::{Content, Page};
use super::writing::{Patch, Writing};
use crate::board::Digit;

/// An edit can change every cell, so a cap on moves alone would not bound memory. A capped history
/// also keeps no more edited cells than its cap, or than this if it is more.
const EDITED_CELLS: usize = 100_000;

/// A move that can be undone, with its cell as a place in reading order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Action {
    Pen(u16, Digit),
    Pencil(u16, Digit),
    Erase(u16),
    FillNotes,
    /// Any other move. It is kept as the cells that it changed, so that it means the same under
    /// any settings, and a further kind of move needs no further kind of history or save.
    Edit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Done {
    action: Action,
    /// How many entries of the trail, or for an edit of the edits, are this action's.
    overwritten: u16,
}

/// What a cell held before an action. Packed, because the trail is most of a long game's memory.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(Rust, packed(2))]
pub(super) struct Overwritten {
    pub(super) index: u16,
    pub(super) content: Content,
}

/// Undo restores cells from the trail, and redo plays the action again. An edit trades its cells
/// with the page, either way.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct History {
    done: VecDeque<Done>,
    trail: VecDeque<Overwritten>,
    /// What the edits that are done overwrote.
    edits: VecDeque<(u16, Writing)>,
    /// The next action to redo is the last.
    undone: Vec<Done>,
    /// What the edits that are undone wrote.
    undone_edits: Patch,
    cap: usize,
    /// Whether undoing everything may leave more than the givens.
    has_start: bool,
}

impl History {
    pub(super) fn new(cap: usize, has_start: bool) -> Self {
        Self { cap, has_start, ..Self::default() }
    }

    /// Carries out `action` with `write`, which reports each cell that it overwrites, and returns
    /// whether there was any.
    #[inline]
    pub(super) fn record(
        &mut self,
        action: Action,
        write: impl FnOnce(&mut VecDeque<Overwritten>),
    ) -> bool {
        let before = self.trail.len();
        write(&mut self.trail);
        let overwritten = (self.trail.len() - before) as u16;
        if overwritten > 0 {
            self.push(Done { action, overwritten });
        }
        overwritten > 0
    }

    /// Like [`History::record`], for an edit.
    #[inline]
    pub(super) fn record_edit(
        &mut self,
        write: impl FnOnce(&mut VecDeque<(u16, Writing)>),
    ) -> bool {
        let before = self.edits.len();
        write(&mut self.edits);
        let overwritten = (self.edits.len() - before) as u16;
        if overwritten > 0 {
            self.push(Done { action: Action::Edit, overwritten });
            while self.edits.len() > self.cap.max(EDITED_CELLS) {
                self.drop_oldest();
            }
        }
        overwritten > 0
    }

    #[inline]
    fn push(&mut self, done: Done) {
        self.done.push_back(done);
        if self.done.len() > self.cap {
            self.drop_oldest();
        }
    }

    fn drop_oldest(&mut self) {
        if let Some(Done { action, overwritten }) = self.done.pop_front() {
            match action {
                Action::Edit => drop(self.edits.drain(..usize::from(overwritten))),
                _ => drop(self.trail.drain(..usize::from(overwritten))),
            }
            self.has_start = true;
        }
    }

    /// Takes the last action off `page`, and moves it to the redo list.
    pub(super) fn undo(&mut self, page: &mut Page, change: &mut Change) {
        let Some(done) = self.done.pop_back() else { return };
        self.undone.push(done);
        let count = usize::from(done.overwritten);
        if done.action == Action::Edit {
            let cells = self.edits.drain(self.edits.len() - count..);
            self.undone_edits.extend(cells.map(|cell| trade(page, cell, change)));
        } else {
            for Overwritten { index, content } in self.trail.drain(self.trail.len() - count..) {
                page.write(index.into(), content, change);
            }
        }
    }

    /// Puts the next edit to redo back on `page`, or returns any other action, to be played again.
    pub(super) fn redo(&mut self, page: &mut Page, change: &mut Change) -> Option<Action> {
        let done = self.undone.pop()?;
        if done.action != Action::Edit {
            return Some(done.action);
        }
        let cells =
            self.undone_edits.drain(self.undone_edits.len() - usize::from(done.overwritten)..);
        self.edits.extend(cells.map(|cell| trade(page, cell, change)));
        self.push(done);
        None
    }

    #[inline]
    pub(super) fn forget_redo(&mut self) {
        if !self.undone.is_empty() {
            self.undone.clear();
            self.undone_edits.clear();
        }
    }

    /// Every action that is kept, oldest first, with those that were undone at the end.
    pub(super) fn actions(&self) -> impl Iterator<Item = Action> + '_ {
        self.done.iter().chain(self.undone.iter().rev()).map(|done| done.action)
    }

    /// What each edit among [`History::actions`] wrote.
    pub(super) fn edits(&self, page: &Page) -> Vec<Patch> {
        let mut written: Vec<Patch> = Vec::new();
        if !self.edits.is_empty() {
            self.rewind(page, |action, before, after| {
                let cell = |&(index, _): &(u16, Writing)| (index, after[usize::from(index)]);
                written.extend((action == Action::Edit).then(|| before.iter().map(cell).collect()));
            });
        }
        written.reverse();
        let mut rest = self.undone_edits.as_slice();
        for done in self.undone.iter().rev().filter(|done| done.action == Action::Edit) {
            let (earlier, cells) = rest.split_at(rest.len() - usize::from(done.overwritten));
            written.push(cells.into());
            rest = earlier;
        }
        written
    }

    /// Visits each action that is done, latest first, with what it overwrote and with the whole
    /// sheet as it left it. Returns the sheet as it was before them all.
    pub(super) fn rewind(
        &self,
        page: &Page,
        mut visit: impl FnMut(Action, &[(u16, Writing)], &[Writing]),
    ) -> Vec<Writing> {
        let mut cells: Vec<Writing> = page.writings().collect();
        let (mut trail, mut edits) = (self.trail.iter().rev(), self.edits.iter().rev());
        let mut before = Patch::new();
        for &Done { action, overwritten } in self.done.iter().rev() {
            before.clear();
            if action == Action::Edit {
                before.extend(edits.by_ref().take(overwritten.into()));
                before.reverse();
            } else {
                before.extend(trail.by_ref().take(overwritten.into()).map(|&old| {
                    let (digit, notes) = (old.content.digit(), old.content.notes());
                    (old.index, Writing { digit, notes, ..cells[usize::from(old.index)] })
                }));
            }
            visit(action, &before, &cells);
            before.iter().for_each(|&(index, old)| cells[usize::from(index)] = old);
        }
        cells
    }

    pub(super) fn undo_depth(&self) -> usize {
        self.done.len()
    }

    pub(super) fn redo_depth(&self) -> usize {
        self.undone.len()
    }

    pub(super) fn has_edits(&self) -> bool {
        self.edits.len() + self.undone_edits.len() > 0
    }

    pub(super) fn cap(&self) -> usize {
        self.cap
    }

    pub(super) fn has_start(&self) -> bool {
        self.has_start
    }
}

/// Writes one cell, and returns what that overwrote.
fn trade(page: &mut Page, (index, new): (u16, Writing), change: &mut Change) -> (u16, Writing) {
    let old = page.writing(index.into());
    page.put(index.into(), new, change);
    (index, old)
}
