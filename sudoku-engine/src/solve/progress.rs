//! How much searching has been done.

use std::ops::AddAssign;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Serialize;

/// The size of a search. It is the same on every machine, and may change between versions.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SearchStatistics {
    /// The steps of its budget that it has taken.
    pub steps: u64,
    /// The guesses that it has made.
    pub guesses: u64,
    /// The positions that it has found to be impossible. The classic kernels do not count these.
    pub dead_ends: u64,
    /// How often it has started afresh, with what it had learnt.
    pub restarts: u64,
    /// The solutions that it has found.
    pub solutions: u64,
}

impl AddAssign for SearchStatistics {
    fn add_assign(&mut self, more: Self) {
        self.steps += more.steps;
        self.guesses += more.guesses;
        self.dead_ends += more.dead_ends;
        self.restarts += more.restarts;
        self.solutions += more.solutions;
    }
}

/// Adds up the [`SearchStatistics`] of all the work whose [`Budget`](super::Budget) it watches. Clones
/// share it, and another thread can read it while the work goes on.
#[derive(Debug, Clone, Default)]
pub struct Progress(Arc<Mutex<SearchStatistics>>);

impl Progress {
    /// One that has seen no work.
    pub fn new() -> Self {
        Self::default()
    }

    /// The totals so far. Work that has not ended adds to them many times a second.
    pub fn statistics(&self) -> SearchStatistics {
        *self.totals()
    }

    pub(super) fn totals(&self) -> MutexGuard<'_, SearchStatistics> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
