//! Where results go.

use std::io::{self, IsTerminal, Write};

use sudoku_engine::format::row_to_line;

use crate::failure::{Failure, Outcome, complain};
use crate::options::Global;
use crate::output_file::OutputFile;
use crate::progress::Progress;
use crate::terminal::harmless;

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
    /// Without one, results go to standard output.
    file: Option<OutputFile>,
    /// Whether an old file stays until the last result is written, and not just the first.
    is_batch: bool,
    has_results: bool,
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
        let open = |path| OutputFile::open(path).map_err(|error| Failure::file(path, error));
        let file = global.file().map(open).transpose()?;
        let is_terminal = file.is_none() && io::stdout().is_terminal();
        Ok(Self {
            file,
            is_batch: false,
            has_results: false,
            is_terminal,
            progress,
            has_complained: false,
        })
    }

    /// For results that come in many reports, and end with [`Self::finish`].
    pub fn for_batch(self) -> Self {
        Self { is_batch: true, ..self }
    }

    /// Writes `report` out at once, and empties it for use again.
    pub fn deliver(&mut self, report: &mut Report) -> Outcome {
        self.has_results |= !report.text.is_empty();
        let mut put = |text: &[u8]| match &mut self.file {
            Some(file) => file.write_all(text),
            None => print(text, self.is_terminal),
        };
        let mut write = || {
            let mut written = 0;
            for (before, message) in &report.complaints {
                put(&report.text[written..*before])?;
                written = *before;
                complain(message);
            }
            put(&report.text[written..])
        };
        let shares_the_screen = self.is_terminal || !report.complaints.is_empty();
        let mut written = if shares_the_screen { self.progress.hidden_for(write) } else { write() };
        if let Some(file) = self.file.as_mut().filter(|_| self.has_results)
            && !(self.is_batch && file.has_old() && report.stop.is_none())
        {
            written = written.and_then(|()| file.replace());
        }
        self.progress.advance(std::mem::take(&mut report.puzzles), report.position);
        self.has_complained |= !report.complaints.is_empty();
        report.text.clear();
        report.complaints.clear();
        let outcome = written.map_err(Failure::writing).and(report.stop.take().map_or(Ok(()), Err));
        // The process may end without another look at this, so a draft has to go at once.
        outcome.inspect_err(|_| {
            self.progress.clear();
            self.file.iter_mut().for_each(OutputFile::abandon);
        })
    }

    pub fn finish(mut self) -> Outcome {
        self.progress.clear();
        if let Some(file) = self.file.as_mut().filter(|_| self.has_results || !self.has_complained)
        {
            file.replace().map_err(Failure::writing)?;
        }
        if self.has_complained { Err(Failure::Unanswered) } else { Ok(()) }
    }
}

fn print(text: &[u8], is_terminal: bool) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    // Every format escapes or drops the escape character, so one here is of our own drawing. JSON
    // may hold the controls from U+007F to U+009F as they are.
    let shown =
        is_terminal.then(|| harmless(&String::from_utf8_lossy(text), &['\n', '\t', '\x1b']));
    stdout.write_all(shown.as_ref().map_or(text, String::as_bytes))?;
    stdout.flush()
}
