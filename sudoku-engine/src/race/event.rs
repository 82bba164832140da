use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::wire::{Version, json_methods};
use super::{Exit, PersonId, RaceResult, Score};
use crate::game::Move;
use crate::logic::Level;
use crate::{Grid, Puzzle};

/// Something that happened at a table.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RaceEvent"))]
pub struct Event {
    version: Version,
    number: u64,
    at: u64,
    #[serde(flatten)]
    kind: EventKind,
}

impl Event {
    pub(super) fn new(number: u64, at: u64, kind: EventKind) -> Self {
        Self { version: Version, number, at, kind }
    }

    /// The events that everyone sees are numbered from 1 with no gaps. A private one repeats the
    /// number before it, so that nobody can count another's moves.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// When it happened, in the table's time: milliseconds since it opened, less any time down.
    pub fn at(&self) -> u64 {
        self.at
    }

    /// What happened.
    pub fn kind(&self) -> &EventKind {
        &self.kind
    }
}

json_methods!(Event, "event");

/// What happened. Everyone at the table sees all of these but [`EventKind::Moved`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum EventKind {
    /// Someone came to the table.
    #[non_exhaustive]
    Joined {
        /// Who.
        id: PersonId,
        /// Their display name.
        name: String,
        /// Their seat, or `None` if they watch.
        seat: Option<u8>,
        /// Their score from earlier visits.
        #[serde(flatten)]
        score: Score,
    },
    /// A watcher took a seat.
    #[non_exhaustive]
    Sat {
        /// Who.
        id: PersonId,
        /// The seat, from 0.
        seat: u8,
    },
    /// The host made a friend a watcher.
    #[non_exhaustive]
    Unseated {
        /// The friend.
        id: PersonId,
    },
    /// Someone is no longer at the table. It is the last event that they get.
    #[non_exhaustive]
    Left {
        /// Who.
        id: PersonId,
        /// Whether it was for being away too long.
        timed_out: bool,
    },
    /// The table has a new host.
    #[non_exhaustive]
    HostChanged {
        /// Who.
        id: PersonId,
    },
    /// A friend pressed Ready, or took it back.
    #[non_exhaustive]
    ReadyChanged {
        /// Who.
        id: PersonId,
        /// Whether they are ready now.
        ready: bool,
    },
    /// The level changed, and nobody is ready any more.
    #[non_exhaustive]
    LevelChanged {
        /// The new level.
        level: Level,
    },
    /// Someone is away.
    #[non_exhaustive]
    Disconnected {
        /// Who.
        id: PersonId,
    },
    /// Someone is back.
    #[non_exhaustive]
    Reconnected {
        /// Who.
        id: PersonId,
    },
    /// A puzzle was dealt, and the race is on.
    #[non_exhaustive]
    Started {
        /// The race's number, from 1.
        race: u64,
        /// The puzzle.
        puzzle: Puzzle,
        /// Who is in each seat now.
        seats: Vec<Option<PersonId>>,
        /// How many undo steps each sheet keeps.
        history_cap: usize,
    },
    /// A racer's sheet changed. Only that racer sees this.
    #[non_exhaustive]
    Moved {
        /// The race's number.
        race: u64,
        /// How many times their sheet has changed in this race, this time included.
        revision: u64,
        /// The sequence number of the command.
        seq: Option<u64>,
        /// The move.
        #[serde(rename = "move")]
        played: Move,
    },
    /// A racer's filled share changed.
    #[non_exhaustive]
    Progress {
        /// Who.
        id: PersonId,
        /// The new share.
        filled_percent: u8,
    },
    /// A racer is out of the race.
    #[non_exhaustive]
    WentOut {
        /// Who.
        id: PersonId,
        /// How.
        reason: Exit,
    },
    /// A racer offered a draw, and so agreed to it.
    #[non_exhaustive]
    DrawOffered {
        /// Who.
        id: PersonId,
        /// The offer's number, which is never used again at this table.
        offer: u64,
    },
    /// A racer agreed to the draw.
    #[non_exhaustive]
    DrawAgreed {
        /// Who.
        id: PersonId,
    },
    /// A racer turned the draw down.
    #[non_exhaustive]
    DrawDeclined {
        /// Who.
        id: PersonId,
        /// Whether they did so by changing their sheet.
        by_move: bool,
    },
    /// The draw offer lapsed, because its maker went out.
    #[non_exhaustive]
    DrawLapsed,
    /// The race ended, and its result is in everyone's score.
    #[non_exhaustive]
    Finished {
        /// How it ended.
        result: Box<RaceResult>,
        /// The puzzle's solution.
        solution: Grid,
    },
    /// The table is in the lobby again.
    #[non_exhaustive]
    ReturnedToLobby,
}

macro_rules! event_names {
    ($($variant:ident = $name:literal,)+) => {
        impl EventKind {
            /// Every [name](EventKind::name), to tell a later release's event from a damaged one.
            pub(super) const NAMES: &[&str] = &[$($name),+];

            /// The `type` of its JSON form.
            pub fn name(&self) -> &'static str {
                match self {
                    $(Self::$variant { .. } => $name,)+
                }
            }
        }
    };
}

event_names! {
    Joined = "joined",
    Sat = "sat",
    Unseated = "unseated",
    Left = "left",
    HostChanged = "host_changed",
    ReadyChanged = "ready_changed",
    LevelChanged = "level_changed",
    Disconnected = "disconnected",
    Reconnected = "reconnected",
    Started = "started",
    Moved = "moved",
    Progress = "progress",
    WentOut = "went_out",
    DrawOffered = "draw_offered",
    DrawAgreed = "draw_agreed",
    DrawDeclined = "draw_declined",
    DrawLapsed = "draw_lapsed",
    Finished = "finished",
    ReturnedToLobby = "returned_to_lobby",
}

/// An event, and who may see it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Envelope {
    pub(super) audience: Audience,
    pub(super) event: Event,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Audience {
    One(PersonId),
    All(Arc<[PersonId]>),
}

impl Envelope {
    /// Who may see the event, in no particular order. Those of them who are away need nothing: they
    /// get a view on return.
    pub fn to(&self) -> &[PersonId] {
        match &self.audience {
            Audience::One(id) => std::slice::from_ref(id),
            Audience::All(ids) => ids,
        }
    }

    /// Whether `who` may see the event.
    pub fn is_for(&self, who: &str) -> bool {
        self.to().iter().any(|id| id == who)
    }

    /// The event.
    pub fn event(&self) -> &Event {
        &self.event
    }
}
