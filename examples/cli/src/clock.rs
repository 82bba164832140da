//! The time for a game or a table: the command's own, or its caller's.

use std::time::{Duration, Instant};

use serde_json::{Map, Value};

/// The time in milliseconds. One run keeps to one clock, because two would have different zeros.
pub enum Clock {
    /// It counts from this start.
    Own(Instant),
    /// The latest `now` that the caller has given.
    Callers(u64),
}

impl Clock {
    pub fn new(now: Option<u64>) -> Self {
        now.map_or_else(|| Self::Own(Instant::now()), Self::Callers)
    }

    pub fn now(&self) -> u64 {
        match *self {
            Self::Own(start) => start.elapsed().as_millis() as u64,
            Self::Callers(now) => now,
        }
    }

    /// How long it is until `deadline`, if that will come by itself.
    pub fn until(&self, deadline: u64) -> Option<Duration> {
        let left = Duration::from_millis(deadline.saturating_sub(self.now()));
        matches!(self, Self::Own(_)).then_some(left)
    }

    /// Reads a JSON object, less its `now`, with `read`. If that succeeds, moves on to the `now`.
    pub fn read_json<T>(
        &mut self,
        text: &str,
        read: impl FnOnce(Value) -> serde_json::Result<T>,
    ) -> Result<T, String> {
        let mut object: Map<String, Value> = serde_json::from_str(text)
            .map_err(|error| format!("the line is not a JSON object: {error}"))?;
        let now = object.remove("now");
        let request = read(object.into()).map_err(|error| error.to_string())?;
        match (self, now) {
            (_, None) => {}
            (Self::Own(_), Some(_)) => return Err("a line may have `now` only with --now".into()),
            (Self::Callers(latest), Some(now)) => {
                let now = now.as_u64().ok_or("`now` is a whole number of milliseconds, from 0")?;
                *latest = now.max(*latest);
            }
        }
        Ok(request)
    }
}
