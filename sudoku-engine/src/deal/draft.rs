//! What an attempt comes to: a draft, or a miss.

use crate::board::{Grid, Rules};
use crate::solve::Stopped;

/// A puzzle that may meet the request. It has yet to be certified.
pub(super) struct Draft {
    pub(super) rules: Rules,
    pub(super) givens: Grid,
    pub(super) solution: Grid,
    /// Whether the ladder has already found that this very puzzle meets the request.
    pub(super) graded: bool,
}

/// Why an attempt gave no puzzle.
pub(super) enum Miss {
    NoGrid,
    /// What it made does not meet the request.
    Unfit,
    /// The whole deal must end.
    Stopped(Stopped),
}

impl From<Stopped> for Miss {
    fn from(stopped: Stopped) -> Self {
        Self::Stopped(stopped)
    }
}

/// Ends the attempt unless `condition` holds.
pub(super) fn require(condition: bool) -> Result<(), Miss> {
    if condition { Ok(()) } else { Err(Miss::Unfit) }
}
