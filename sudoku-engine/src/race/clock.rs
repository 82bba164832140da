/// Maps a caller's `now` to the table's own time: milliseconds since it was opened, less any time
/// down. All that is stored or sent is in the table's time, so it outlives the caller's clock.
#[derive(Debug, Clone, Copy)]
pub(super) struct Clock {
    latest_now: u64,
    time: u64,
    /// How much longer it runs on this caller's clock.
    remaining: u64,
}

impl Clock {
    /// About 8,900 years. Without a bound, one stray `now` would use up the table's time for good,
    /// and no later restore could give anyone their grace.
    const LONGEST_RUN_MS: u64 = 1 << 48;

    /// A clock that shows `time` at the caller's `now`.
    pub(super) fn showing(time: u64, now: u64) -> Self {
        Self { latest_now: now, time, remaining: Self::LONGEST_RUN_MS }
    }

    /// The time at `now`. A `now` earlier than one already seen counts as that one.
    pub(super) fn advance(&mut self, now: u64) -> u64 {
        let step = now.saturating_sub(self.latest_now).min(self.remaining);
        self.remaining -= step;
        self.time = self.time.saturating_add(step);
        self.latest_now = self.latest_now.max(now);
        self.time
    }

    /// Moves forward to `time` if it is behind.
    pub(super) fn catch_up(&mut self, time: u64) {
        self.time = self.time.max(time);
    }

    /// The caller's `now` at which it shows `time`, or the latest seen if that has passed. `None`
    /// if either clock stops first.
    pub(super) fn now_at(self, time: u64) -> Option<u64> {
        let wait = time.saturating_sub(self.time);
        self.latest_now.checked_add(wait).filter(|_| wait <= self.remaining)
    }
}
