//! The moves that led to a sheet, and what each one overwrote.

use std::collections::VecDeque;

use super::page::Content;
use crate::board::Digit;

/// A move that can be undone, with its cell as a place in reading order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Action {
    Pen(u16, Digit),
    Pencil(u16, Digit),
    Erase(u16),
    FillNotes,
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

/// Undo restores cells from the trail, and redo plays the action again.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct History {
    done: VecDeque<Done>,
    trail: VecDeque<Overwritten>,
    /// The next action to redo is the last.
    undone: Vec<Action>,
    cap: usize,
    has_dropped: bool,
}

impl History {
    pub(super) fn new(cap: usize, has_dropped: bool) -> Self {
        let (done, trail) = Default::default();
        Self { done, trail, undone: Vec::new(), cap, has_dropped }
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
        if overwritten == 0 {
            return false;
        }
        self.done.push_back(Done { action, overwritten });
        if self.done.len() > self.cap {
            self.drop_oldest();
        }
        true
    }

    fn drop_oldest(&mut self) {
        if let Some(oldest) = self.done.pop_front() {
            self.trail.drain(..usize::from(oldest.overwritten));
            self.has_dropped = true;
        }
    }

    /// Moves the last action to the redo list, and returns what it overwrote.
    pub(super) fn undo(&mut self) -> impl Iterator<Item = Overwritten> + '_ {
        let last = self.done.pop_back();
        self.undone.extend(last.map(|done| done.action));
        let count = last.map_or(0, |done| usize::from(done.overwritten));
        self.trail.drain(self.trail.len() - count..)
    }

    pub(super) fn take_redo(&mut self) -> Option<Action> {
        self.undone.pop()
    }

    pub(super) fn forget_redo(&mut self) {
        self.undone.clear();
    }

    /// Every action that is kept, oldest first, with those that were undone at the end.
    pub(super) fn actions(&self) -> impl Iterator<Item = Action> + '_ {
        self.done.iter().map(|done| done.action).chain(self.undone.iter().rev().copied())
    }

    /// Everything that undoing every action would restore, in the order that it would.
    pub(super) fn rewind(&self) -> impl Iterator<Item = Overwritten> + '_ {
        self.trail.iter().rev().copied()
    }

    pub(super) fn undo_depth(&self) -> usize {
        self.done.len()
    }

    pub(super) fn redo_depth(&self) -> usize {
        self.undone.len()
    }

    pub(super) fn cap(&self) -> usize {
        self.cap
    }

    pub(super) fn has_dropped(&self) -> bool {
        self.has_dropped
    }
}
