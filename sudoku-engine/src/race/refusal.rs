use std::sync::OnceLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::game::MoveError;
use crate::names::{named_enum, schema_as};
use crate::words::{Message, message};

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
#[derive(Debug, Clone, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct Refusal {
    kind: RefusalKind,
    words: Message,
    /// Written when it is asked for. A view finds what is allowed by being refused the rest.
    message: OnceLock<Box<str>>,
}

impl Refusal {
    pub(super) fn new(kind: RefusalKind, words: Message) -> Self {
        Self { kind, words, message: OnceLock::new() }
    }

    /// The reason, for programs.
    pub fn kind(&self) -> RefusalKind {
        self.kind
    }

    /// The reason, for people, in English.
    pub fn message(&self) -> &str {
        self.message.get_or_init(|| self.words.to_string().into())
    }

    /// The reason, for any language.
    pub fn words(&self) -> &Message {
        &self.words
    }
}

impl PartialEq for Refusal {
    fn eq(&self, other: &Self) -> bool {
        (self.kind, &self.words) == (other.kind, &other.words)
    }
}

/// Why a command was refused.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct RefusalForm<W> {
    /// The reason, for programs.
    kind: RefusalKind,
    /// The reason, for people. It is safe to show to the sender.
    message: String,
    /// The reason, for any language.
    words: W,
}

schema_as!(Refusal, RefusalForm<Message>);

impl Serialize for Refusal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RefusalForm { kind: self.kind, message: self.message().into(), words: &self.words }
            .serialize(serializer)
    }
}

/// An older table sends no words, and a later one may send some that cannot be read here.
impl<'de> Deserialize<'de> for Refusal {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let RefusalForm::<Option<serde_json::Value>> { kind, message, words } =
            RefusalForm::deserialize(source)?;
        let words = words.and_then(|words| Message::deserialize(words).ok());
        let words = words.unwrap_or_else(|| Message::verbatim(&message));
        Ok(Self { kind, words, message: message.into_boxed_str().into() })
    }
}

impl From<MoveError> for Refusal {
    fn from(error: MoveError) -> Self {
        let words = match error {
            MoveError::OffGrid { cell, size } => message!("refusal-bad_move-cell", cell, size),
            MoveError::Hole(cell) => message!("refusal-bad_move-hole", cell),
            MoveError::Digit { digit, size } => {
                message!("refusal-bad_move-digit", number = digit.get(), size)
            }
        };
        Self::new(RefusalKind::BadMove, words)
    }
}

/// Refuses unless `condition` holds.
pub(super) fn require(condition: bool, kind: RefusalKind, words: Message) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(Refusal::new(kind, words)) }
}
