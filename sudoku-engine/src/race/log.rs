//! The timed log of a race.

use serde::{Deserialize, Serialize};

use super::dealt::Dealt;
use super::entries::Entries;
use super::log_entry::{Act, LogEntry};
use super::room::Room;
use super::wire::{Version, json_methods};
use super::{PersonId, RaceResult, Refusal, SEATS};
use crate::Puzzle;
use crate::logic::Level;

/// All that the racers did in one finished race, and when. It is for the operator only.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename = "log")]
#[cfg_attr(feature = "schema", schemars(rename = "RaceLog", transform = super::wire::tag("log")))]
pub struct RaceLog {
    version: Version,
    race: u64,
    level: Level,
    #[serde(flatten)]
    pub(super) dealt: Dealt,
    racers: Vec<LoggedRacer>,
    pub(super) entries: Entries,
    complete: bool,
    result: RaceResult,
}

json_methods!(RaceLog, "race log");

/// A racer at the moment of the deal.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LoggedRacer {
    /// Their id.
    pub id: PersonId,
    /// Their display name.
    pub name: String,
    /// How long they had been away. `None` if they were connected.
    pub away_ms: Option<u64>,
}

/// Why a log does not replay.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// A racer passed the history cap, so the log stops early.
    #[error("the log is incomplete, because a racer passed the history cap")]
    Incomplete,
    /// The table refuses an entry.
    #[error("entry {entry} of the log is refused: {refusal}")]
    #[non_exhaustive]
    Refused {
        /// Its place in the log, from 1.
        entry: usize,
        /// Why.
        refusal: Refusal,
    },
    /// The log cannot have come from a table.
    #[error("the log is damaged: {0}")]
    Damaged(String),
}

impl RaceLog {
    /// The race's number.
    pub fn race(&self) -> u64 {
        self.race
    }

    /// The level at which it was dealt.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.dealt.puzzle
    }

    /// The racers, in seat order.
    pub fn racers(&self) -> &[LoggedRacer] {
        &self.racers
    }

    /// What they did, in order.
    pub fn entries(&self) -> &[LogEntry] {
        self.entries.as_slice()
    }

    /// Whether it has every entry. It stops when a racer passes the history cap.
    pub fn is_complete(&self) -> bool {
        self.complete
    }

    /// How the race ended.
    pub fn result(&self) -> &RaceResult {
        &self.result
    }
}

/// The log of a race that is on.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Draft {
    racers: Vec<LoggedRacer>,
    entries: Entries,
    entries_by_racer: [usize; SEATS],
    complete: bool,
}

impl Draft {
    pub fn new(room: &Room, time: u64) -> Self {
        let racers = room.seats().into_iter().flatten().map(|person| LoggedRacer {
            id: person.id.clone(),
            name: person.name.clone(),
            away_ms: person.away_for(time),
        });
        let racers = racers.collect();
        Self { racers, entries: Entries::default(), entries_by_racer: [0; SEATS], complete: true }
    }

    pub fn note(&mut self, elapsed_ms: u64, racer: usize, command: Act, cap: usize) {
        self.complete &= self.entries_by_racer[racer] < cap;
        if self.complete {
            self.entries_by_racer[racer] += 1;
            self.entries.push(LogEntry { elapsed_ms, racer: racer as u8, command });
        }
    }

    pub fn close(self, room: &Room, dealt: Dealt, result: RaceResult) -> RaceLog {
        let Self { racers, entries, complete, .. } = self;
        let (race, level) = (room.races_dealt, room.level);
        RaceLog { version: Version, race, level, dealt, racers, entries, complete, result }
    }
}
