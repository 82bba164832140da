//! What a subcommand that answers each puzzle has to provide.

use std::fmt::{self, Display};

use serde::Serialize;
use sudoku_engine::Puzzle;
use sudoku_engine::format::{Record, row_to_line};
use sudoku_engine::solve::{SolveError, Status, Stopped};
use sudoku_engine::words::Catalogue;

use crate::draw;
use crate::failure::Failure;
use crate::output::Report;

/// A question that is asked of every puzzle.
pub trait Task: Sync {
    type Answer: Answer;

    /// Whether answers run to several lines, and so have an empty line between them.
    fn has_paragraphs(&self) -> bool {
        false
    }

    /// The answer for the record at `index` in the input, from 0.
    fn answer(&self, record: &Record, index: u64) -> Result<Self::Answer, NoAnswer>;

    /// A faster way to answer classic puzzles, where the task has one.
    fn for_rows(&self) -> Option<&dyn RowTask> {
        None
    }
}

pub trait RowTask: Sync {
    /// Adds a line to `report` for each row.
    fn answer_rows(&self, rows: &[[u8; 81]], report: &mut Report);
}

/// It prints as the plain output, and its fields are those of the JSON output.
pub trait Answer: Serialize + Display {
    /// The puzzle that it is about, if that is not the one in the input.
    fn puzzle(&self) -> Option<&Puzzle> {
        None
    }

    /// The catalogue that its words are in.
    fn catalogue(&self) -> &Catalogue {
        Catalogue::english()
    }

    /// How it looks on its own on a terminal.
    fn drawn(&self, _puzzle: &Puzzle) -> String {
        self.to_string()
    }
}

/// A new puzzle as the answer.
#[derive(Serialize)]
pub struct Made {
    #[serde(skip)]
    pub puzzle: Puzzle,
}

impl Display for Made {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.puzzle.to_text())
    }
}

impl Answer for Made {
    fn puzzle(&self) -> Option<&Puzzle> {
        Some(&self.puzzle)
    }

    fn drawn(&self, _input: &Puzzle) -> String {
        draw::puzzle(&self.puzzle)
    }
}

/// A word in the place of an answer, and the reason for it.
pub struct NoAnswer {
    pub status: Status,
    pub reason: String,
    /// Why the run must end here, if the fault is not the puzzle's.
    pub stop: Option<Failure>,
}

impl NoAnswer {
    pub fn invalid(reason: impl Display) -> Self {
        Self { status: Status::Invalid, reason: reason.to_string(), stop: None }
    }
}

impl From<SolveError> for NoAnswer {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Stopped(stopped) => stopped.into(),
            _ => Self { status: error.status(), reason: error.to_string(), stop: None },
        }
    }
}

impl From<Stopped> for NoAnswer {
    fn from(stopped: Stopped) -> Self {
        let reason = format!("{stopped}; a larger --budget may help");
        Self { status: Status::Unknown, reason, stop: None }
    }
}

impl From<Failure> for NoAnswer {
    fn from(failure: Failure) -> Self {
        Self { status: Status::Unknown, reason: String::new(), stop: Some(failure) }
    }
}

/// Adds the word for a packed row that has no answer. With no line number, a message quotes it.
pub fn put_status(row: &[u8; 81], status: Status, report: &mut Report) {
    if status == Status::Unknown {
        let (line, reason) = (row_to_line(row), NoAnswer::from(Stopped::BudgetSpent).reason);
        report.complain(format!("{}: {reason}", String::from_utf8_lossy(&line)));
    }
    report.line(status.name());
}

pub fn yes_or_no(is_so: bool) -> &'static str {
    if is_so { "yes" } else { "no" }
}
