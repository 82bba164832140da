use std::ffi::OsString;

use clap::Args;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sudoku_engine::format::Record;
use sudoku_engine::race::{
    self, DEFAULT_HISTORY_CAP, Event, PersonId, RaceLog, Reply, Table, TableView,
};
use sudoku_engine::words::Catalogue;
use sudoku_engine::{Puzzle, Seed};

use crate::clock::Clock;
use crate::failure::{Failure, Outcome};
use crate::input::{Links, Puzzles};
use crate::json::{to_json, to_json_in};
use crate::language::Language;
use crate::lines::{Line, Lines, Next};
use crate::options::{Global, Kind};
use crate::output::{Output, Report};
use crate::progress::Progress;
use crate::save_file::SaveFile;
use crate::session::Session;

#[derive(Args)]
#[command(
    after_help = r#"Each line of standard input is a request, and is answered by a line with the events to deliver:
  {"type": "handle", "who": ID, "command": COMMAND}   and the reply
  {"type": "view", "who": ID}                         and that person's view
  {"type": "tick"}
  {"type": "save"}                                    and a snapshot, which holds every secret
  {"type": "log"}                                     and the log of the last race to end

Examples:
  echo '{"type": "handle", "who": "bo", "command": {"type": "join"}}' | sudoku race ann
  echo '{"type": "view", "who": "ann", "now": 500}' | sudoku race ann --now 0
  sudoku race ann --level hard --save table.jsonl"#
)]
pub struct Race {
    /// The id of the person who opens the table
    #[arg(required_unless_present = "save")]
    host: Option<String>,
    /// The host's display name [default: their id]
    #[arg(long, value_name = "NAME")]
    host_name: Option<String>,
    #[command(flatten)]
    kind: Kind,
    /// For tests: whoever knows the seed knows every puzzle [default: a fresh one, never shown]
    #[arg(long)]
    seed: Option<Seed>,
    /// How many fresh grids one deal may take [default: fewer as the grid grows]
    #[arg(long, value_name = "N")]
    deal_attempts: Option<u64>,
    /// How many undo steps and log entries to keep for each racer
    #[arg(long, value_name = "N", default_value_t = DEFAULT_HISTORY_CAP)]
    history_cap: usize,
    /// Keep no log of races
    #[arg(long)]
    no_log: bool,
    /// Let racers use corner marks, colours and moves on many cells
    #[arg(long)]
    rich_marks: bool,
    /// Race this puzzle first, or the one in this link or file; later races are dealt
    #[arg(long, conflicts_with_all = ["size", "variant"])]
    puzzle: Option<OsString>,
    #[command(flatten)]
    links: Links,
    #[command(flatten)]
    language: Language,
    #[command(flatten)]
    session: Session,
}

/// The methods of a table, under their own names.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
enum Request {
    /// A `command` that is a string is the JSON as a player sent it.
    Handle {
        who: String,
        command: Value,
    },
    View {
        who: String,
    },
    Tick {},
    Save {},
    Log {},
}

#[derive(Serialize)]
struct Answer<'a> {
    /// 0 for the opening, and none for a deadline that the clock reached.
    line: Option<u64>,
    now: u64,
    #[serde(flatten)]
    found: Option<Found>,
    events: Vec<Addressed<'a>>,
    next_deadline: Option<u64>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Found {
    Reply(Reply),
    View(Box<TableView>),
    Snapshot(String),
    Log(Option<Box<RaceLog>>),
    Error(String),
}

#[derive(Serialize)]
struct Addressed<'a> {
    to: &'a [PersonId],
    event: &'a Event,
}

impl Race {
    pub fn run(&self, global: &Global) -> Outcome {
        let output = Output::open_for_format(global, Progress::default())?;
        let catalogue = self.language.catalogue()?;
        let (table, clock, file) =
            self.session.start(global, recover, |now| self.open(now, global))?;
        Hosting { table, now: clock.now(), clock, file, room_for_journal: 0, output, catalogue }
            .run()
    }

    fn open(&self, now: u64, global: &Global) -> Result<Table, Failure> {
        let no_host =
            || Failure::usage("there is no saved table yet, so name the host of a new one");
        let host = self.host.as_deref().ok_or_else(no_host)?;
        let record =
            self.puzzle.as_ref().map(|input| Puzzles::only(input, None, &self.links, global));
        let puzzle = record.transpose()?.map(Record::into_puzzle);
        let variant = puzzle.as_ref().map(Puzzle::variant).or(self.kind.variant()?);
        let variant = variant.unwrap_or_default();
        let mut builder = Table::builder(self.kind.level_for(variant))
            .variant(variant)
            .history_cap(self.history_cap)
            .log(!self.no_log)
            .rich_marks(self.rich_marks);
        builder = puzzle.into_iter().fold(builder, race::TableBuilder::puzzle);
        builder = self.host_name.iter().fold(builder, |builder, name| builder.host_name(name));
        builder = self.seed.into_iter().fold(builder, race::TableBuilder::seed);
        builder = self.deal_attempts.into_iter().fold(builder, race::TableBuilder::deal_attempts);
        builder.open(host, now).map_err(Failure::usage)
    }
}

/// A saved table is a snapshot on one line, and then a journal entry on each.
fn recover(saved: &str, now: u64) -> Result<Table, String> {
    let (snapshot, journal) = saved.split_once('\n').unwrap_or((saved, ""));
    // An entry that a crash cut short was never answered.
    let is_whole = |entry: &&str| entry.ends_with('\n') && !entry.trim().is_empty();
    Table::recover(snapshot, journal.split_inclusive('\n').filter(is_whole), now)
        .map_err(|error| error.to_string())
}

/// A table from the first line to the last.
struct Hosting {
    table: Table,
    clock: Clock,
    /// The time of the latest answer. Only a call that gives events may move the table past it.
    now: u64,
    file: Option<SaveFile>,
    /// The journal may grow as long as its snapshot, so that storing costs the same at any length.
    room_for_journal: usize,
    output: Output,
    catalogue: Catalogue,
}

impl Hosting {
    fn run(mut self) -> Outcome {
        self.store_snapshot()?;
        self.answer(Some(0), Ok(Request::Tick {}))?;
        let lines = Lines::open()?;
        loop {
            let wait = self.table.next_deadline().and_then(|deadline| self.clock.until(deadline));
            match lines.next(wait)? {
                Next::Line(Line { number, text }) => {
                    let read = |text: String| self.clock.read_json(&text, Request::deserialize);
                    let request = text.and_then(read);
                    self.answer(Some(number), request)?;
                }
                Next::Deadline => self.answer(None, Ok(Request::Tick {}))?,
                Next::End => break,
            }
        }
        self.store_snapshot()?;
        self.output.finish()
    }

    /// Stores any change first, so that whatever has been answered is safe.
    fn answer(&mut self, line: Option<u64>, request: Result<Request, String>) -> Outcome {
        self.now = self.clock.now();
        let (table, now, mut report) = (&mut self.table, self.now, Report::default());
        let outcome = match &request {
            Ok(Request::Handle { who, command: Value::String(json) }) => {
                table.handle_json(who, json, now)
            }
            Ok(Request::Handle { who, command }) => table.handle_json(who, &to_json(command), now),
            _ => table.tick(now),
        };
        let found = match request {
            Ok(Request::Handle { .. }) => Some(Found::Reply(outcome.reply().clone())),
            Ok(Request::View { who }) => Some(Found::View(table.view(&who, now).into())),
            Ok(Request::Tick {}) => None,
            Ok(Request::Save {}) => Some(Found::Snapshot(table.save(now))),
            Ok(Request::Log {}) => Some(Found::Log(table.log().cloned().map(Box::new))),
            Err(error) => {
                report.complain(format!("line {}: {error}", line.unwrap_or_default()));
                Some(Found::Error(error))
            }
        };
        let events = outcome.events().iter();
        let events = events.map(|sent| Addressed { to: sent.to(), event: sent.event() }).collect();
        let next_deadline = table.next_deadline();
        report.line(&to_json_in(
            &self.catalogue,
            &Answer { line, now, found, events, next_deadline },
        ));
        self.store(&outcome)?;
        self.output.deliver(&mut report)
    }

    fn store(&mut self, outcome: &race::Outcome) -> Outcome {
        let Some((file, entry)) = self.file.as_mut().zip(outcome.journal_entry()) else {
            return Ok(());
        };
        let entry = entry.to_json();
        let Some(room) = self.room_for_journal.checked_sub(entry.len()) else {
            return self.store_snapshot();
        };
        self.room_for_journal = room;
        file.append(&entry)
    }

    fn store_snapshot(&mut self) -> Outcome {
        let Some(file) = &mut self.file else { return Ok(()) };
        let snapshot = self.table.save(self.now);
        self.room_for_journal = snapshot.len();
        file.replace(&snapshot)
    }
}
