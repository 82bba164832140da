//! Counting the work of a long book, for whoever watches it or cancels it.

use std::cell::Cell;

use super::{Book, BookError};

pub(super) struct Tally<'a> {
    book: &'a Book,
    puzzles: u64,
    steps: Cell<u64>,
}

impl<'a> Tally<'a> {
    pub(super) fn new(book: &'a Book, puzzles: usize) -> Self {
        Self { book, puzzles: puzzles as u64, steps: Cell::new(0) }
    }

    /// Counts one puzzle solved, one drawn, or one answer drawn.
    pub(super) fn step(&self) -> Result<(), BookError> {
        let (steps, each) = (self.steps.get() + 1, 2 + u64::from(self.book.answers));
        self.steps.set(steps);
        if let Some(watcher) = self.book.watcher.as_ref().filter(|_| steps.is_multiple_of(each)) {
            watcher.tell(steps / each, self.puzzles);
        }
        self.book.check_cancelled()
    }
}

impl Book {
    pub(super) fn check_cancelled(&self) -> Result<(), BookError> {
        if self.solver.budget.is_cancelled() { Err(BookError::Cancelled) } else { Ok(()) }
    }
}
