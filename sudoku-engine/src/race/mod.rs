//! Races for two to four players, as a state machine that any server can host.
//!
//! A [`Table`] takes who, a [`Command`] and the time. It answers with an [`Outcome`]: acceptance or
//! a [`Refusal`], and [`Event`]s addressed to those who may see them. It has no sockets and no
//! clock. A [`TableView`] is all that one person may know, and a [`RaceClient`] is the player's end.
//!
//! ```
//! use sudoku_engine::logic::Level;
//! use sudoku_engine::race::{Command, Phase, RefusalKind, Table};
//!
//! let mut table = Table::builder(Level::Easy).seed(7.into()).open("ann", 0)?;
//! table.handle("bo", Command::join("Bo"), 10).result()?;
//!
//! let too_soon = table.handle("ann", Command::Start, 15);
//! assert_eq!(too_soon.result().unwrap_err().kind(), RefusalKind::NotReady);
//!
//! table.handle("bo", Command::Ready, 20).result()?;
//! table.handle("ann", Command::Start, 30).result()?;
//! table.handle("bo", Command::Disconnect, 1_000).result()?;
//! assert_eq!(table.next_deadline(), Some(61_000));
//!
//! table.tick(61_000).result()?;
//! let view = table.view("ann", 61_000);
//! assert_eq!((view.phase, view.seats[0].score.wins), (Phase::Finished, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod client;
mod clock;
mod command;
mod command_json;
mod dealt;
mod entries;
mod event;
mod journal_entry;
mod log;
mod log_entry;
mod outcome;
mod own_sheet;
mod permit;
mod person;
mod refusal;
mod result;
mod room;
mod table;
mod view;
mod wire;

pub use client::RaceClient;
pub use command::{Command, CommandKind, Request};
pub use event::{Envelope, Event, EventKind};
pub use journal_entry::JournalEntry;
pub use log::{LoggedRacer, RaceLog, ReplayError};
pub use log_entry::LogEntry;
pub use outcome::{Accepted, Outcome, Reply};
pub use own_sheet::OwnSheet;
pub use person::PersonId;
pub use refusal::{Refusal, RefusalKind};
pub use result::{Ending, Exit, Placing, RaceResult, Score, Standing};
pub use room::{DrawOffer, Phase};
pub use table::{OpenError, Table, TableBuilder};
pub use view::{Role, SeatView, TableView, Viewer, WatcherView};
pub use wire::{JSON_SCHEMA, JSON_VERSION, ReadError};

/// The seats at a table.
pub const SEATS: usize = 4;
/// How long someone may be away before they forfeit a race, or lose their seat or place.
pub const GRACE_MS: u64 = 60_000;
/// The most watchers at a table.
pub const MAX_WATCHERS: usize = 1_000;
/// The most characters in an id, and in a display name.
pub const MAX_NAME_CHARS: usize = 128;
/// The most bytes in the JSON form of a command.
pub const MAX_COMMAND_BYTES: usize = 8_192;
/// How many of those who have left keep their score and sequence number. The longest gone is
/// forgotten first.
pub const MAX_REMEMBERED: usize = 10_000;
/// The undo steps and log entries kept for each racer, unless [`TableBuilder::history_cap`] says
/// otherwise.
pub const DEFAULT_HISTORY_CAP: usize = 100_000;
