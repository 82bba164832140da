//! Telling a caller how long work is going.

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

/// A dealer or a book may cross `catch_unwind`. A watcher that panics leaves neither half changed.
pub(crate) struct Watcher(AssertUnwindSafe<Arc<dyn Fn(u64, u64) + Send + Sync>>);

impl Watcher {
    pub(crate) fn new(watcher: impl Fn(u64, u64) + Send + Sync + 'static) -> Self {
        Self(AssertUnwindSafe(Arc::new(watcher)))
    }

    pub(crate) fn tell(&self, done: u64, most: u64) {
        (self.0.0)(done, most);
    }
}

impl Clone for Watcher {
    fn clone(&self) -> Self {
        Self(AssertUnwindSafe(self.0.0.clone()))
    }
}

impl fmt::Debug for Watcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Watcher")
    }
}
