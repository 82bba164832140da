//! Race tables and their clients.

use pyo3::prelude::*;
use sudoku_engine::race::{self, Command, Outcome, RaceLog, Request, TableView};

use crate::errors::{OrRaise, parse};
use crate::game::read_move;
use crate::interrupt::{Shared, abandonable, interruptible};
use crate::json;
use crate::puzzle::Puzzle;

/// Whether it was accepted, the reply, each event after those who may see it, and the entry for
/// the journal.
type Parts = (bool, String, Vec<(Vec<String>, String)>, Option<String>);

fn parts(outcome: &Outcome) -> Parts {
    let events = outcome.events().iter().map(|it| (ids(it.to()), it.event().to_json())).collect();
    let entry = outcome.journal_entry().map(race::JournalEntry::to_json);
    (outcome.result().is_ok(), outcome.reply().to_json(), events, entry)
}

fn ids(people: &[race::PersonId]) -> Vec<String> {
    people.iter().map(|id| id.as_str().to_owned()).collect()
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Options {
    level: String,
    variant: String,
    host_name: Option<String>,
    seed: String,
    deal_attempts: Option<u64>,
    history_cap: usize,
    log: bool,
    rich_marks: bool,
    puzzle: Option<Py<Puzzle>>,
}

#[pyclass(frozen, module = "sudoku_rs._native")]
pub struct Table(pub Shared<race::Table>);

#[pymethods]
impl Table {
    #[new]
    fn new(host: &str, options: Options, now: u64) -> PyResult<Self> {
        let mut table = race::Table::builder(parse(&options.level)?)
            .variant(parse(&options.variant)?)
            .seed(parse(&options.seed)?)
            .history_cap(options.history_cap)
            .log(options.log)
            .rich_marks(options.rich_marks);
        if let Some(puzzle) = options.puzzle {
            table = table.puzzle(puzzle.get().0.clone());
        }
        if let Some(name) = options.host_name {
            table = table.host_name(name);
        }
        if let Some(attempts) = options.deal_attempts {
            table = table.deal_attempts(attempts);
        }
        Ok(Self(Shared::new(table.open(host, now).or_raise()?)))
    }

    #[staticmethod]
    fn recover(py: Python<'_>, snapshot: String, journal: Vec<String>, now: u64) -> PyResult<Self> {
        let table = abandonable(py, move || race::Table::recover(&snapshot, journal, now))?;
        Ok(Self(Shared::new(table.or_raise()?)))
    }

    #[staticmethod]
    fn restore_connected(py: Python<'_>, snapshot: String, now: u64) -> PyResult<Self> {
        let table = abandonable(py, move || race::Table::restore_connected(&snapshot, now))?;
        Ok(Self(Shared::new(table.or_raise()?)))
    }

    fn save(&self, py: Python<'_>, now: u64) -> String {
        self.0.lock(py).save(now)
    }

    fn copy(&self, py: Python<'_>) -> Self {
        Self(Shared::new(self.0.lock(py).clone()))
    }

    fn handle(&self, py: Python<'_>, who: &str, command: &str, now: u64) -> PyResult<Parts> {
        let mut table = self.0.lock(py);
        let outcome = match Request::from_json(command) {
            Ok(request) if matches!(request.command(), Command::Start | Command::PlayAgain) => {
                // A copy deals, so that Ctrl-C leaves the table as it was.
                let mut copy = table.clone();
                let outcome = interruptible(py, |cancel| {
                    copy.cancel_deals_with(cancel);
                    copy.handle(who, request, now)
                })?;
                *table = copy;
                outcome
            }
            Ok(request) => table.handle(who, request, now),
            Err(_) => table.handle_json(who, command, now),
        };
        Ok(parts(&outcome))
    }

    fn tick(&self, py: Python<'_>, now: u64) -> Parts {
        parts(&self.0.lock(py).tick(now))
    }

    fn view(&self, py: Python<'_>, who: &str, now: u64) -> String {
        self.0.lock(py).view(who, now).to_json()
    }

    fn next_deadline(&self, py: Python<'_>) -> Option<u64> {
        self.0.lock(py).next_deadline()
    }

    fn phase(&self, py: Python<'_>) -> &'static str {
        self.0.lock(py).phase().name()
    }

    fn level(&self, py: Python<'_>) -> &'static str {
        self.0.lock(py).level().name()
    }

    fn extent(&self, py: Python<'_>) -> (usize, usize) {
        let variant = self.0.lock(py).variant();
        (variant.side(), variant.size())
    }

    fn variant(&self, py: Python<'_>) -> String {
        self.0.lock(py).variant().to_string()
    }

    fn people(&self, py: Python<'_>) -> Vec<String> {
        ids(self.0.lock(py).people())
    }

    fn log(&self, py: Python<'_>) -> Option<String> {
        self.0.lock(py).log().map(RaceLog::to_json)
    }
}

#[pyclass(frozen, module = "sudoku_rs._native")]
pub struct RaceClient(pub Shared<race::RaceClient>);

#[pymethods]
impl RaceClient {
    #[new]
    fn new(view: &str, now: u64) -> PyResult<Self> {
        let view = TableView::from_json(view).or_raise()?;
        Ok(Self(Shared::new(race::RaceClient::new(&view, now).or_raise()?)))
    }

    fn copy(&self, py: Python<'_>) -> Self {
        Self(Shared::new(self.0.lock(py).clone()))
    }

    fn receive(&self, py: Python<'_>, message: &str, now: u64) -> PyResult<()> {
        self.0.lock(py).receive_json(message, now).or_raise()
    }

    fn input(&self, py: Python<'_>, input: &str) -> PyResult<Option<String>> {
        let request = self.0.lock(py).input(read_move(input)?).or_raise()?;
        Ok(request.as_ref().map(Request::to_json))
    }

    fn send(&self, py: Python<'_>, command: &str) -> PyResult<Option<String>> {
        let command = Request::from_json(command).or_raise()?.command().clone();
        Ok(self.0.lock(py).send(command).or_raise()?.as_ref().map(Request::to_json))
    }

    fn pending(&self, py: Python<'_>) -> Vec<String> {
        self.0.lock(py).pending().map(Request::to_json).collect()
    }

    fn needs_view(&self, py: Python<'_>) -> bool {
        self.0.lock(py).needs_view()
    }

    fn table_view(&self, py: Python<'_>, now: u64) -> String {
        self.0.lock(py).table_view(now).to_json()
    }

    fn sheet_view(&self, py: Python<'_>) -> Option<String> {
        self.0.lock(py).sheet_view().as_ref().map(json)
    }

    fn puzzle(&self, py: Python<'_>) -> Option<Puzzle> {
        self.0.lock(py).puzzle().cloned().map(Puzzle)
    }

    fn phase(&self, py: Python<'_>) -> &'static str {
        self.0.lock(py).phase().name()
    }
}

#[pyfunction]
fn replay_log(log: &str) -> PyResult<String> {
    Ok(json(&RaceLog::from_json(log).or_raise()?.replay().or_raise()?))
}

/// Has the engine read a message of this kind, and write it again.
#[pyfunction]
fn reread(kind: &str, message: &str) -> PyResult<String> {
    match kind {
        "command" => Request::from_json(message).or_raise().map(|it| it.to_json()),
        "event" => race::Event::from_json(message).or_raise().map(|it| it.to_json()),
        "journal" => race::JournalEntry::from_json(message).or_raise().map(|it| it.to_json()),
        "log" => RaceLog::from_json(message).or_raise().map(|it| it.to_json()),
        "reply" => race::Reply::from_json(message).or_raise().map(|it| it.to_json()),
        _ => TableView::from_json(message).or_raise().map(|it| it.to_json()),
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("RACE_SCHEMA", race::JSON_SCHEMA)?;
    module.add("SEATS", race::SEATS)?;
    module.add("GRACE_MS", race::GRACE_MS)?;
    module.add("MAX_WATCHERS", race::MAX_WATCHERS)?;
    module.add("MAX_NAME_CHARS", race::MAX_NAME_CHARS)?;
    module.add("MAX_COMMAND_BYTES", race::MAX_COMMAND_BYTES)?;
    module.add("DEFAULT_HISTORY_CAP", race::DEFAULT_HISTORY_CAP)?;
    module.add_function(wrap_pyfunction!(replay_log, module)?)?;
    module.add_function(wrap_pyfunction!(reread, module)?)?;
    module.add_class::<Table>()?;
    module.add_class::<RaceClient>()
}
