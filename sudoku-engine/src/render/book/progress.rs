//! Counting the work of a long book, for whoever watches it or cancels it.

use std::cell::Cell;
use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use super::{Book, BookError};

#[derive(Clone, Default)]
pub(super) struct Watcher(pub(super) Option<Arc<dyn Fn(u64, u64) + Send + Sync>>);

// A book keeps nothing that a watcher's panic could leave half changed.
impl UnwindSafe for Watcher {}
impl RefUnwindSafe for Watcher {}

impl fmt::Debug for Watcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.0.is_some() { "Some(..)" } else { "None" })
    }
}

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
        if let Some(watcher) = self.book.watcher.0.as_ref().filter(|_| steps.is_multiple_of(each)) {
            watcher(steps / each, self.puzzles);
        }
        self.book.check_cancelled()
    }
}

impl Book {
    pub(super) fn check_cancelled(&self) -> Result<(), BookError> {
        if self.solver.budget.is_cancelled() { Err(BookError::Cancelled) } else { Ok(()) }
    }
}
