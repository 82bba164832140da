//! The moves that led to a sheet, and what each one overwrote.

use std::collections::VecDeque;

use super::Change;
use super::page::{Content, Page};
use super::writing::{Patch, Writing};
use crate::board::Digit;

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
    /// How many entries of the trail are this action's.
    overwritten: u16,
}

/// What a cell held before an action. Packed, because the trail is most of a long game's memory.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(Rust, packed(2))]
pub(super) struct Overwritten {
    pub(super) index: u16,
    pub(super) content: Content,
}

/// Undo restores cells from the trail, and redo plays the action again. An edit trades its patch
/// with the page, either way.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct History {
    done: VecDeque<Done>,
    trail: VecDeque<Overwritten>,
    /// What each edit that is done overwrote.
    edits: VecDeque<Patch>,
    /// The next action to redo is the last.
    undone: Vec<Action>,
    /// What each edit that is undone wrote.
    undone_edits: Vec<Patch>,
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

    pub(super) fn record_edit(&mut self, overwritten: Patch) {
        self.edits.push_back(overwritten);
        self.push(Done { action: Action::Edit, overwritten: 0 });
    }

    #[inline]
    fn push(&mut self, done: Done) {
        self.done.push_back(done);
        if self.done.len() > self.cap {
            self.drop_oldest();
        }
    }

    fn drop_oldest(&mut self) {
        if let Some(oldest) = self.done.pop_front() {
            self.trail.drain(..usize::from(oldest.overwritten));
            self.edits.pop_front_if(|_| oldest.action == Action::Edit);
            self.has_start = true;
        }
    }

    /// Takes the last action off `page`, and moves it to the redo list.
    pub(super) fn undo(&mut self, page: &mut Page, change: &mut Change) {
        let Some(Done { action, overwritten }) = self.done.pop_back() else { return };
        self.undone.push(action);
        let first = self.trail.len() - usize::from(overwritten);
        for Overwritten { index, content } in self.trail.drain(first..) {
            page.write(index.into(), content, change);
        }
        if let Some(patch) = self.edits.pop_back_if(|_| action == Action::Edit) {
            self.undone_edits.push(page.trade(patch, change));
        }
    }

    pub(super) fn take_redo(&mut self) -> Option<Action> {
        self.undone.pop()
    }

    /// Follows a [`History::take_redo`] that gave an edit.
    pub(super) fn redo_edit(&mut self, page: &mut Page, change: &mut Change) {
        if let Some(patch) = self.undone_edits.pop() {
            self.record_edit(page.trade(patch, change));
        }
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
        self.done.iter().map(|done| done.action).chain(self.undone.iter().rev().copied())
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
        written.into_iter().rev().chain(self.undone_edits.iter().rev().cloned()).collect()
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
            before.extend(trail.by_ref().take(overwritten.into()).map(|&old| {
                let (digit, notes) = (old.content.digit(), old.content.notes());
                (old.index, Writing { digit, notes, ..cells[usize::from(old.index)] })
            }));
            if action == Action::Edit {
                before.extend(edits.next().into_iter().flatten());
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
