//! Hosting a race.

use crate::board::{Puzzle, Variant};
use crate::call::Session;
use crate::call::declare::Subject;
use crate::call::error::{Answer, At};
use crate::call::forms::{Nothing, Now, Object, Optionally, SeedForm, Unread, copy};
use crate::logic::Level;
use crate::race::{
    self, Event, JournalEntry, PersonId, RaceLog, RaceResult, Reply, Request, Table, TableBuilder,
    TableView,
};
use crate::solve::Cancel;

calls! {
    /// Opens a table, with its host seated.
    "table.new": new,
    /// Brings back a table from a snapshot and the journal entries stored since. The time down
    /// does not count, and everyone is away until they reconnect.
    "table.restore": restore,
    /// Brings back a table from a snapshot with everyone as connected as they were, for a server
    /// that keeps its connections while the table sleeps.
    "table.restore_connected": restore_connected,
    /// A snapshot, as one line of JSON. It holds every secret, so it is for the server alone.
    "table.save": save,
    /// Makes a table that goes on apart from this one.
    "table.copy": copy::<Table>,
    /// Takes a command from someone. A refusal is not an error: it is in the outcome's reply, and
    /// may come with events to deliver.
    "table.handle": handle,
    /// Applies the deadlines that have passed.
    "table.tick": tick,
    /// When the next tick is needed, on the caller's clock, or null. Any call may change it.
    "table.next_deadline": next_deadline,
    /// All that one person may know.
    "table.view": view,
    /// Everyone at the table, in no particular order.
    "table.people": people,
    /// The log of the last race to end, or null. It is for the operator alone.
    "table.log": log,
    /// Plays a race log again, and gives how it ends.
    "log.replay": replay,
}

impl Subject for Table {
    const KIND: &str = "table";
}

requests! {
    struct New {
        /// The id of the person who opens it.
        host: String,
        /// The level of its puzzles.
        level: Level,
        /// The time in milliseconds, on any clock.
        now: u64,
        /// The kind of its puzzles. The default is classic.
        variant: Option<Variant>,
        /// The host's display name. The default is their id.
        host_name: Option<String>,
        /// For tests: whoever knows the seed knows every puzzle. The default is fresh.
        seed: Option<SeedForm>,
        /// How many fresh grids a deal may try before its command is refused.
        deal_attempts: Option<u64>,
        /// How many undo steps and log entries to keep for each racer.
        history_cap: Option<usize>,
        /// Whether races are logged, as they are by default.
        log: Option<bool>,
        /// Whether racers may use corner marks, colours and moves on many cells. By default not.
        rich_marks: Option<bool>,
        /// The puzzle for the first race, whose variant is then the table's.
        puzzle: Option<Unread<Puzzle>>,
    }

    struct Restore {
        /// What `table.save` gave.
        snapshot: Unread<String>,
        /// The journal entries, in order. Those that the snapshot includes are skipped.
        journal: Option<Vec<String>>,
        /// The time in milliseconds, on any clock.
        now: u64,
    }

    struct Wake {
        /// What `table.save` gave.
        snapshot: Unread<String>,
        /// The time in milliseconds, on any clock.
        now: u64,
    }

    struct Handle {
        /// The sender's id. The caller must have made sure that the command comes from them.
        who: String,
        /// The command, or its JSON as the player sent it.
        command: Unread<Request>,
        /// The time in milliseconds, on any clock.
        now: u64,
    }

    struct View {
        /// The viewer's id. Someone who is not at the table sees what a watcher does.
        who: String,
        /// The time in milliseconds, on any clock.
        now: u64,
    }

    struct Replay {
        log: Unread<RaceLog>,
    }
}

replies! {
    /// What came of a command or a tick.
    struct Outcome {
        /// The answer for the command's sender.
        reply: Reply,
        /// The events to deliver, in order, even after a refusal.
        events: Vec<Envelope>,
        /// A line to store before delivering anything, if this is to survive a crash.
        journal_entry: Option<String>,
    }

    /// An event, and who may see it.
    struct Envelope {
        /// Who may see it, in no particular order.
        to: Vec<PersonId>,
        /// The event.
        event: Event,
    }
}

impl From<race::Outcome> for Outcome {
    fn from(outcome: race::Outcome) -> Self {
        let events = outcome.events().iter();
        let events = events.map(|it| Envelope { to: it.to().to_vec(), event: it.event().clone() });
        let journal_entry = outcome.journal_entry().map(JournalEntry::to_json);
        Self { reply: outcome.reply().clone(), events: events.collect(), journal_entry }
    }
}

fn new(with: New, session: &mut Session) -> Answer<Object> {
    let puzzle = with.puzzle.map(|puzzle| puzzle.text().parse()).transpose().at("puzzle")?;
    let table = Table::builder(with.level)
        .maybe(puzzle, TableBuilder::puzzle)
        .maybe(with.rich_marks, TableBuilder::rich_marks)
        .maybe(with.variant, TableBuilder::variant)
        .maybe(with.host_name, TableBuilder::host_name)
        .maybe(with.seed.map(|seed| seed.0), TableBuilder::seed)
        .maybe(with.deal_attempts, TableBuilder::deal_attempts)
        .maybe(with.history_cap, TableBuilder::history_cap)
        .maybe(with.log, TableBuilder::log);
    Ok(session.keep(table.open(&with.host, with.now)?))
}

fn restore(with: Restore, session: &mut Session) -> Answer<Object> {
    let journal = with.journal.unwrap_or_default();
    Ok(session.keep(Table::recover(&with.snapshot.text(), journal, with.now)?))
}

fn restore_connected(with: Wake, session: &mut Session) -> Answer<Object> {
    Ok(session.keep(Table::restore_connected(&with.snapshot.text(), with.now).at("snapshot")?))
}

fn save(table: &mut Table, with: Now, _: &mut Session) -> Answer<String> {
    Ok(table.save(with.now))
}

fn handle(table: &mut Table, with: Handle, session: &mut Session) -> Answer<Outcome> {
    session.cancel.iter().for_each(|cancel| table.cancel_deals_with(cancel));
    let outcome = table.handle_json(&with.who, &with.command.text(), with.now);
    // The session's flag is for this call, and the table would keep it.
    session.cancel.iter().for_each(|_| table.cancel_deals_with(&Cancel::new()));
    Ok(outcome.into())
}

fn tick(table: &mut Table, with: Now, _: &mut Session) -> Answer<Outcome> {
    Ok(table.tick(with.now).into())
}

fn next_deadline(table: &mut Table, _: Nothing, _: &mut Session) -> Answer<Option<u64>> {
    Ok(table.next_deadline())
}

fn view(table: &mut Table, with: View, _: &mut Session) -> Answer<TableView> {
    Ok(table.view(&with.who, with.now))
}

fn people(table: &mut Table, _: Nothing, _: &mut Session) -> Answer<Vec<PersonId>> {
    Ok(table.people().to_vec())
}

fn log(table: &mut Table, _: Nothing, _: &mut Session) -> Answer<Option<RaceLog>> {
    Ok(table.log().cloned())
}

fn replay(with: Replay, _: &mut Session) -> Answer<RaceResult> {
    RaceLog::from_json(&with.log.text()).at("log")?.replay().at("log")
}
