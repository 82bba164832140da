//! Telling a caller how a long deal is going.

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

/// A dealer may cross `catch_unwind`, and a watcher that panics leaves nothing of it half changed.
pub(super) struct Watcher(AssertUnwindSafe<Arc<dyn Fn(u64, u64) + Send + Sync>>);

impl Watcher {
    pub(super) fn new(watcher: impl Fn(u64, u64) + Send + Sync + 'static) -> Self {
        Self(AssertUnwindSafe(Arc::new(watcher)))
    }

    pub(super) fn tell(&self, failed: u64, allowed: u64) {
        (self.0.0)(failed, allowed);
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
