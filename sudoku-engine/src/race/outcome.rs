use serde::de::{Error, IgnoredAny};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::wire::{self, Version, json_methods};
use super::{Envelope, JournalEntry, ReadError, Refusal};
use crate::names::named_enum;

named_enum! {
    /// The ways in which a command is accepted.
    pub enum Accepted as "status" {
        /// It took effect.
        Applied = "applied",
        /// It was in order but had nothing to do, like erasing an empty cell.
        Unchanged = "unchanged",
        /// Its sequence number is not new, so it was not looked at.
        Duplicate = "duplicate",
    }
}

/// What came of a command or a tick. There may be events even if the command was refused.
#[derive(Debug, Clone)]
#[must_use = "its events must be delivered, even after a refusal"]
pub struct Outcome {
    pub(super) reply: Reply,
    pub(super) events: Vec<Envelope>,
    pub(super) journal_entry: Option<JournalEntry>,
}

impl Outcome {
    /// Whether the command was accepted. A tick is applied if there are events, or else unchanged.
    pub fn result(&self) -> Result<Accepted, Refusal> {
        self.reply.result()
    }

    /// The answer for the command's sender.
    pub fn reply(&self) -> &Reply {
        &self.reply
    }

    /// The events to deliver, in order: first those of deadlines that had passed.
    pub fn events(&self) -> &[Envelope] {
        &self.events
    }

    /// What to store, before delivering anything, if this is to survive a crash. It is `None` when
    /// nothing changed. See [`Table::recover`](super::Table::recover).
    pub fn journal_entry(&self) -> Option<&JournalEntry> {
        self.journal_entry.as_ref()
    }
}

/// A table's answer to the sender of a command.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reply {
    pub(super) seq: Option<u64>,
    pub(super) result: Result<Accepted, Refusal>,
}

impl Reply {
    /// The command's sequence number.
    pub fn seq(&self) -> Option<u64> {
        self.seq
    }

    /// Whether the command was accepted.
    pub fn result(&self) -> Result<Accepted, Refusal> {
        self.result.clone()
    }
}

json_methods!(Reply, "reply");

const REFUSED: &str = "refused";

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename = "reply")]
struct ReplyForm<R> {
    version: Version,
    seq: Option<u64>,
    status: String,
    refusal: Option<R>,
}

impl<R> ReplyForm<R> {
    fn result(self) -> Result<Result<Accepted, R>, String> {
        match self.status.as_str() {
            REFUSED => self.refusal.map(Err).ok_or_else(|| "missing field `refusal`".to_owned()),
            accepted => accepted.parse::<Accepted>().map(Ok).map_err(|error| error.to_string()),
        }
    }
}

/// The sequence number of a reply and, unless it is a refusal, its status. The refusal itself is
/// not read, because its kind may be a later release's.
pub(super) fn read_status(json: &str) -> Result<(Option<u64>, Option<Accepted>), ReadError> {
    let what = "reply";
    let form: ReplyForm<IgnoredAny> = wire::read(what, json)?;
    Ok((form.seq, form.result().map_err(|cause| ReadError::Damaged { what, cause })?.ok()))
}

impl Serialize for Reply {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let status = self.result.as_ref().map_or(REFUSED, |accepted| accepted.name()).to_owned();
        ReplyForm { version: Version, seq: self.seq, status, refusal: self.result().err() }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Reply {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let form = ReplyForm::deserialize(source)?;
        Ok(Self { seq: form.seq, result: form.result().map_err(Error::custom)? })
    }
}
