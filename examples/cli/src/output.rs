//! Where results go.

use std::fs::File;
use std::io::{self, IsTerminal, Write};

use sudoku_engine::format::row_to_line;

use crate::failure::{Failure, Outcome, complain};
use crate::options::Global;
use crate::progress::Progress;

/// The results of one stretch of work.
#[derive(Default)]
pub struct Report {
    pub text: Vec<u8>,
    /// Each with the length of the text that comes before it.
    complaints: Vec<(usize, String)>,
    pub puzzles: u64,
    /// How far the whole run has come with this report, in the units of its progress bar.
    pub position: u64,
    /// Why the run must end after this report.
    pub stop: Option<Failure>,
}

impl Report {
    pub fn line(&mut self, text: &str) {
        self.text.extend_from_slice(text.as_bytes());
        self.text.push(b'\n');
    }

    pub fn row(&mut self, row: &[u8; 81]) {
        self.text.extend_from_slice(&row_to_line(row));
        self.text.push(b'\n');
    }

    /// Notes a puzzle that has no answer, which makes the exit status 1.
    pub fn complain(&mut self, message: String) {
        self.complaints.push((self.text.len(), message));
    }
}

pub struct Output {
    sink: Box<dyn Write + Send>,
    /// The output file, while it still holds what it did before the run. A run that fails with no
    /// result leaves it so.
    untouched: Option<File>,
    pub is_terminal: bool,
    progress: Progress,
    has_complained: bool,
}

impl Output {
    /// For results that are lines of text, which must not pass for another format.
    pub fn open(global: &Global, progress: Progress) -> Result<Self, Failure> {
        match global.extension().as_deref() {
            Some(other @ ("opensudoku" | "sdk" | "sdx" | "ss")) => {
                Err(Failure::usage(format_args!(
                    "this writes lines, not a .{other} file: pipe it to `sudoku convert -o FILE.{other}`"
                )))
            }
            Some(json @ ("json" | "jsonl")) if !global.json => Err(Failure::usage(format_args!(
                "this writes lines, not a .{json} file: add --json for JSON Lines"
            ))),
            _ => Self::open_for_format(global, progress),
        }
    }

    /// For results that are already in the format that was asked for.
    pub fn open_for_format(global: &Global, progress: Progress) -> Result<Self, Failure> {
        match global.extension().as_deref() {
            Some("pdf" | "svg") => {
                return Err(Failure::usage("PDF and SVG files come from `sudoku print`"));
            }
            Some("xls" | "xlsx" | "ods") => {
                return Err(Failure::usage("for a spreadsheet, use `sudoku convert -o FILE.csv`"));
            }
            _ => {}
        }
        Self::create(global, progress)
    }

    /// Whatever the file is called.
    pub fn create(global: &Global, progress: Progress) -> Result<Self, Failure> {
        let open = |path| -> io::Result<(Box<dyn Write + Send>, _)> {
            let file = File::options().write(true).create(true).truncate(false).open(path)?;
            let untouched = file.metadata()?.is_file().then(|| file.try_clone()).transpose()?;
            Ok((Box::new(file), untouched))
        };
        let (sink, untouched) = match global.file() {
            Some(path) => open(path).map_err(|error| Failure::file(path, error))?,
            None => (Box::new(io::stdout()) as _, None),
        };
        let is_terminal = global.file().is_none() && io::stdout().is_terminal();
        Ok(Self { sink, untouched, is_terminal, progress, has_complained: false })
    }

    fn empty_the_file(&mut self) -> Outcome {
        self.untouched.take().map_or(Ok(()), |file| file.set_len(0).map_err(Failure::writing))
    }

    /// Writes `report` out at once, and empties it for use again.
    pub fn deliver(&mut self, report: &mut Report) -> Outcome {
        if !report.text.is_empty() {
            self.empty_the_file()?;
        }
        let mut write = || {
            let mut written = 0;
            for (before, message) in &report.complaints {
                self.sink.write_all(&report.text[written..*before])?;
                written = *before;
                complain(message);
            }
            self.sink.write_all(&report.text[written..])?;
            self.sink.flush()
        };
        let shares_the_screen = self.is_terminal || !report.complaints.is_empty();
        let written = if shares_the_screen { self.progress.hidden_for(write) } else { write() };
        self.progress.advance(std::mem::take(&mut report.puzzles), report.position);
        self.has_complained |= !report.complaints.is_empty();
        report.text.clear();
        report.complaints.clear();
        let outcome = written.map_err(Failure::writing).and(report.stop.take().map_or(Ok(()), Err));
        outcome.inspect_err(|_| self.progress.clear())
    }

    pub fn finish(mut self) -> Outcome {
        self.progress.clear();
        if self.has_complained { Err(Failure::Unanswered) } else { self.empty_the_file() }
    }
}
