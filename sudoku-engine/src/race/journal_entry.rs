use serde::{Deserialize, Serialize};

use super::dealt::Dealt;
use super::wire::{Version, json_methods};
use super::{PersonId, Request};

/// One change to a table, to be stored after its latest snapshot. It can hold a move or a
/// solution, so it is for the server's eyes only.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct JournalEntry {
    pub(super) version: Version,
    pub(super) number: u64,
    pub(super) at: u64,
    /// When the table was restored, if it has been since the entry before.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) restored_at: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) sent: Option<(PersonId, Request)>,
    /// The deals tried so far, if one was tried now.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) tries: Option<u64>,
    /// Stored so that recovery does not wait for the dealer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) dealt: Option<Box<Dealt>>,
}

json_methods!(JournalEntry, "journal entry");

impl JournalEntry {
    /// A table's entries are numbered from 1, with no gaps.
    pub fn number(&self) -> u64 {
        self.number
    }
}
