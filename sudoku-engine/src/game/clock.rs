//! The time that a solo game has taken.

/// A stopwatch on the caller's time, in milliseconds.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Clock {
    elapsed: u64,
    /// The latest time seen. An earlier one counts as this.
    latest: u64,
    running: bool,
}

impl Clock {
    /// Where it stops counting, so that a save survives a JSON reader that has only floats.
    pub(super) const MAX_MS: u64 = (1 << 53) - 1;

    pub(super) fn restored(elapsed: u64, running: bool, now: u64) -> Self {
        Self { elapsed, latest: now, running }
    }

    /// The time on it at `now`.
    #[inline]
    pub(super) fn read(&mut self, now: u64) -> u64 {
        let passed = if self.running { now.saturating_sub(self.latest) } else { 0 };
        self.elapsed = self.elapsed.saturating_add(passed).min(Self::MAX_MS);
        self.latest = self.latest.max(now);
        self.elapsed
    }

    #[inline]
    pub(super) fn set_running(&mut self, running: bool, now: u64) {
        self.read(now);
        self.running = running;
    }

    /// The latest time seen, for a call that is given none.
    pub(super) fn latest(&self) -> u64 {
        self.latest
    }

    pub(super) fn is_running(&self) -> bool {
        self.running
    }
}
