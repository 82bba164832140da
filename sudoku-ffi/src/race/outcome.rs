//! What came of a command or a tick.

use std::ffi::c_char;

use sudoku_engine::race::{Envelope, EventKind, Outcome, PersonId};

use crate::arena::{self, Arena, publish};
use crate::texts::SudokuTexts;
use crate::values::SUDOKU_NONE;

/// What became of a command: one of the `SUDOKU_REPLY_` values.
pub type SudokuReplyKind = i32;
/// It changed the table.
pub const SUDOKU_REPLY_APPLIED: SudokuReplyKind = 0;
/// It was accepted, and had nothing to do.
pub const SUDOKU_REPLY_UNCHANGED: SudokuReplyKind = 1;
/// Its sequence number had been applied already.
pub const SUDOKU_REPLY_DUPLICATE: SudokuReplyKind = 2;
/// It was refused, and changed nothing.
pub const SUDOKU_REPLY_REFUSED: SudokuReplyKind = 3;

/// Why a command was refused: one of the `SUDOKU_REFUSAL_` values.
pub type SudokuRefusalKind = i32;
/// The JSON is not a command.
pub const SUDOKU_REFUSAL_MALFORMED: SudokuRefusalKind = 0;
/// The JSON is too long.
pub const SUDOKU_REFUSAL_TOO_LONG: SudokuRefusalKind = 1;
/// An id or a name is blank, too long or has a control character.
pub const SUDOKU_REFUSAL_BAD_NAME: SudokuRefusalKind = 2;
/// It is for another race than the latest.
pub const SUDOKU_REFUSAL_STALE_RACE: SudokuRefusalKind = 3;
/// It is for another draw offer than the one that stands.
pub const SUDOKU_REFUSAL_STALE_OFFER: SudokuRefusalKind = 4;
/// The sender has not joined, or has lost their place.
pub const SUDOKU_REFUSAL_NOT_AT_TABLE: SudokuRefusalKind = 5;
/// The sender is away, and can only reconnect or leave.
pub const SUDOKU_REFUSAL_AWAY: SudokuRefusalKind = 6;
/// The command does not exist in this phase.
pub const SUDOKU_REFUSAL_WRONG_PHASE: SudokuRefusalKind = 7;
/// Only the host may do this.
pub const SUDOKU_REFUSAL_NOT_HOST: SudokuRefusalKind = 8;
/// A watcher may not do this.
pub const SUDOKU_REFUSAL_NOT_SEATED: SudokuRefusalKind = 9;
/// Every seat is taken.
pub const SUDOKU_REFUSAL_NO_FREE_SEAT: SudokuRefusalKind = 10;
/// There is no room for another watcher.
pub const SUDOKU_REFUSAL_TOO_MANY_WATCHERS: SudokuRefusalKind = 11;
/// The person to unseat is not a seated friend.
pub const SUDOKU_REFUSAL_NO_SUCH_FRIEND: SudokuRefusalKind = 12;
/// A race needs two players.
pub const SUDOKU_REFUSAL_TOO_FEW_PLAYERS: SudokuRefusalKind = 13;
/// A seated friend is not ready, or is away.
pub const SUDOKU_REFUSAL_NOT_READY: SudokuRefusalKind = 14;
/// The sender is out of this race.
pub const SUDOKU_REFUSAL_OUT: SudokuRefusalKind = 15;
/// The cell is off the grid, or the digit is too large for it.
pub const SUDOKU_REFUSAL_BAD_MOVE: SudokuRefusalKind = 16;
/// No draw offer stands.
pub const SUDOKU_REFUSAL_NO_OFFER: SudokuRefusalKind = 17;
/// No puzzle was dealt. Another try uses fresh randomness.
pub const SUDOKU_REFUSAL_DEAL_FAILED: SudokuRefusalKind = 18;

/// What happened at a table: one of the `SUDOKU_EVENT_` values.
pub type SudokuEventKind = i32;
/// Someone came to the table.
pub const SUDOKU_EVENT_JOINED: SudokuEventKind = 0;
/// A watcher took a seat.
pub const SUDOKU_EVENT_SAT: SudokuEventKind = 1;
/// The host made a friend a watcher.
pub const SUDOKU_EVENT_UNSEATED: SudokuEventKind = 2;
/// Someone is no longer at the table.
pub const SUDOKU_EVENT_LEFT: SudokuEventKind = 3;
/// The table has a new host.
pub const SUDOKU_EVENT_HOST_CHANGED: SudokuEventKind = 4;
/// A friend pressed Ready, or took it back.
pub const SUDOKU_EVENT_READY_CHANGED: SudokuEventKind = 5;
/// The level changed.
pub const SUDOKU_EVENT_LEVEL_CHANGED: SudokuEventKind = 6;
/// Someone is away.
pub const SUDOKU_EVENT_DISCONNECTED: SudokuEventKind = 7;
/// Someone is back.
pub const SUDOKU_EVENT_RECONNECTED: SudokuEventKind = 8;
/// A puzzle was dealt, and the race is on.
pub const SUDOKU_EVENT_STARTED: SudokuEventKind = 9;
/// A racer's sheet changed. Only that racer sees this.
pub const SUDOKU_EVENT_MOVED: SudokuEventKind = 10;
/// A racer's filled share changed.
pub const SUDOKU_EVENT_PROGRESS: SudokuEventKind = 11;
/// A racer is out of the race.
pub const SUDOKU_EVENT_WENT_OUT: SudokuEventKind = 12;
/// A racer offered a draw.
pub const SUDOKU_EVENT_DRAW_OFFERED: SudokuEventKind = 13;
/// A racer agreed to the draw.
pub const SUDOKU_EVENT_DRAW_AGREED: SudokuEventKind = 14;
/// A racer turned the draw down.
pub const SUDOKU_EVENT_DRAW_DECLINED: SudokuEventKind = 15;
/// The offer lapsed, because its maker went out.
pub const SUDOKU_EVENT_DRAW_LAPSED: SudokuEventKind = 16;
/// The race ended.
pub const SUDOKU_EVENT_FINISHED: SudokuEventKind = 17;
/// The table is in the lobby again.
pub const SUDOKU_EVENT_RETURNED_TO_LOBBY: SudokuEventKind = 18;

/// The engine's name for each `SUDOKU_EVENT_` value.
pub(crate) const EVENT_NAMES: [&str; 19] = [
    "joined",
    "sat",
    "unseated",
    "left",
    "host_changed",
    "ready_changed",
    "level_changed",
    "disconnected",
    "reconnected",
    "started",
    "moved",
    "progress",
    "went_out",
    "draw_offered",
    "draw_agreed",
    "draw_declined",
    "draw_lapsed",
    "finished",
    "returned_to_lobby",
];

/// Something that happened. A front end can announce it from these fields, and draw from a view.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuEvent {
    /// What happened.
    pub kind: SudokuEventKind,
    /// The id of the person whom it is about, or NULL.
    pub id: *const c_char,
    /// Its number among the events that everyone sees.
    pub number: u64,
    /// When it happened, in milliseconds since the table opened, less any time down.
    pub at: u64,
    /// The ids of those who may see it. Send it to nobody else.
    pub to: SudokuTexts,
    /// The whole event, to send to their clients.
    pub json: *const c_char,
}

/// What came of a command or a tick.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuOutcome {
    /// What became of the command.
    pub reply: SudokuReplyKind,
    /// Why it was refused, or `SUDOKU_NONE`.
    pub refusal: SudokuRefusalKind,
    /// That reason as a sentence for the sender, or NULL.
    pub message: *const c_char,
    /// The answer to send to the sender's client.
    pub reply_json: *const c_char,
    /// The events to deliver, in order, even after a refusal.
    pub events: *const *const SudokuEvent,
    /// How many events there are.
    pub event_count: usize,
    /// What to store first for `sudoku_table_recover`, or NULL.
    pub journal_json: *const c_char,
}

fn subject(kind: &EventKind) -> Option<&PersonId> {
    use EventKind::*;
    match kind {
        Joined { id, .. }
        | Sat { id, .. }
        | Unseated { id, .. }
        | Left { id, .. }
        | HostChanged { id, .. }
        | ReadyChanged { id, .. }
        | Disconnected { id, .. }
        | Reconnected { id, .. }
        | Progress { id, .. }
        | WentOut { id, .. }
        | DrawOffered { id, .. }
        | DrawAgreed { id, .. }
        | DrawDeclined { id, .. } => Some(id),
        _ => None,
    }
}

impl SudokuEvent {
    fn new(envelope: &Envelope, arena: &Arena) -> Self {
        let event = envelope.event();
        let place = EVENT_NAMES.iter().position(|&name| name == event.kind().name());
        Self {
            kind: place.map_or(SUDOKU_NONE, |place| place as SudokuEventKind),
            id: arena.optional_text(subject(event.kind())),
            number: event.number(),
            at: event.at(),
            to: SudokuTexts::new(envelope.to(), arena),
            json: arena.text(event.to_json()),
        }
    }
}

impl SudokuOutcome {
    pub(crate) fn publish(outcome: &Outcome) -> *mut Self {
        let result = outcome.result();
        let refusal = result.as_ref().err();
        publish(|arena| Self {
            reply: result
                .as_ref()
                .map_or(SUDOKU_REPLY_REFUSED, |&accepted| accepted as SudokuReplyKind),
            refusal: refusal.map_or(SUDOKU_NONE, |refusal| refusal.kind() as SudokuRefusalKind),
            message: arena.optional_text(refusal),
            reply_json: arena.text(outcome.reply().to_json()),
            events: arena.list(outcome.events().iter().map(|one| SudokuEvent::new(one, arena))),
            event_count: outcome.events().len(),
            journal_json: arena.optional_text(outcome.journal_entry().map(|entry| entry.to_json())),
        })
    }
}

/// Frees the struct and all that it points to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_outcome_free(outcome: *mut SudokuOutcome) {
    // SAFETY: the caller promises a struct of ours that it will not use again.
    unsafe { arena::free(outcome) }
}
