use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::game::MoveError;
use crate::names::named_enum;

named_enum! {
    /// The reasons for which a table refuses a command.
    pub enum RefusalKind as "refusal" {
        /// The JSON is not a command.
        Malformed = "malformed",
        /// The JSON is longer than [`MAX_COMMAND_BYTES`](super::MAX_COMMAND_BYTES).
        TooLong = "too_long",
        /// An id or a name is blank, too long or has a control character.
        BadName = "bad_name",
        /// The command is for another race than the latest.
        StaleRace = "stale_race",
        /// The command is for another draw offer than the one that stands.
        StaleOffer = "stale_offer",
        /// The sender has not joined, or has lost their place.
        NotAtTable = "not_at_table",
        /// The sender is away, and can only reconnect or leave.
        Away = "away",
        /// The command does not exist in this phase.
        WrongPhase = "wrong_phase",
        /// Only the host may do this.
        NotHost = "not_host",
        /// A watcher may not do this.
        NotSeated = "not_seated",
        /// Every seat is taken.
        NoFreeSeat = "no_free_seat",
        /// The table has [`MAX_WATCHERS`](super::MAX_WATCHERS) already.
        TooManyWatchers = "too_many_watchers",
        /// The person to unseat is not a seated friend.
        NoSuchFriend = "no_such_friend",
        /// A race needs two players.
        TooFewPlayers = "too_few_players",
        /// A seated friend is not ready, or is away.
        NotReady = "not_ready",
        /// The sender is out of this race.
        Out = "out",
        /// The cell is off the grid, or the digit is too large for it.
        BadMove = "bad_move",
        /// No draw offer stands.
        NoOffer = "no_offer",
        /// No puzzle was dealt. Another try uses fresh randomness.
        DealFailed = "deal_failed",
    }
}

/// Why a command was refused. It prints as a sentence that is safe to show to the sender.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[error("{message}")]
pub struct Refusal {
    kind: RefusalKind,
    message: Cow<'static, str>,
}

impl Refusal {
    pub(super) fn new(kind: RefusalKind, message: impl Into<Cow<'static, str>>) -> Self {
        Self { kind, message: message.into() }
    }

    /// The reason, for programs.
    pub fn kind(&self) -> RefusalKind {
        self.kind
    }

    /// The reason, for people.
    pub fn message(&self) -> &str {
        &self.message
    }
}

impl From<MoveError> for Refusal {
    fn from(error: MoveError) -> Self {
        Self::new(RefusalKind::BadMove, error.to_string())
    }
}

/// Refuses unless `condition` holds.
pub(super) fn require(
    condition: bool,
    kind: RefusalKind,
    message: &'static str,
) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(Refusal::new(kind, message)) }
}
