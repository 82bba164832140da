//! The branches that a search has not yet taken.
#![allow(unsafe_code, reason = "allocating or clearing the room costs as much as an easy puzzle")]

use std::mem::MaybeUninit;

/// Each branch is left by a guess that solved a different cell, so there are no more than this.
const DEEPEST: usize = 81;

pub(super) struct Stack<'a, T> {
    room: &'a mut Room<T>,
    len: usize,
}

pub(super) type Room<T> = [MaybeUninit<T>; DEEPEST];

#[inline(always)]
pub(super) fn room<T>() -> Room<T> {
    [const { MaybeUninit::uninit() }; DEEPEST]
}

impl<'a, T: Copy> Stack<'a, T> {
    #[inline(always)]
    pub(super) fn new(room: &'a mut Room<T>) -> Self {
        Self { room, len: 0 }
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(super) fn push(&mut self, branch: T) {
        self.room[self.len].write(branch);
        self.len += 1;
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        // SAFETY: `push` wrote every slot below the length.
        Some(unsafe { self.room[self.len].assume_init() })
    }
}
