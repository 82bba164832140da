//! The threads that work on one puzzle.

use std::num::NonZero;
use std::panic::AssertUnwindSafe;

use super::Batch;

/// They start when work first needs them.
pub(super) struct Threads {
    pub(super) count: usize,
    /// A search may cross `catch_unwind`, and a pool has nothing that a panic leaves half changed.
    batch: AssertUnwindSafe<Batch>,
}

impl Threads {
    /// With no `count`, there is only the calling thread.
    pub(super) fn new(count: Option<NonZero<usize>>) -> Self {
        let count = count.map_or(1, NonZero::get);
        Self { count, batch: AssertUnwindSafe(Batch::new().threads(count)) }
    }

    pub(super) fn run<J: Send, R: Send>(
        &self,
        jobs: Vec<J>,
        work: impl Fn(J) -> R + Sync,
    ) -> Vec<R> {
        self.batch.run(jobs, work)
    }
}
