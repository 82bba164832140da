//! Answers every puzzle of the input, in order.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use sudoku_engine::format::Record;
use sudoku_engine::solve::Status;

use crate::failure::{Failure, Outcome};
use crate::input::{Entry, Input, Puzzles};
use crate::json::{Unanswered, json_line, json_line_in, to_json};
use crate::options::Global;
use crate::output::{Output, Report};
use crate::pipeline;
use crate::task::{Answer, NoAnswer, Task};

/// The fewest packed rows worth a job, which keep the kernel's lanes full. A thread that has no
/// others to share with takes more.
const FEWEST_ROWS: usize = 256;
const ROWS_ALONE: usize = 4096;
/// The most records in a job, since any one of them may be slow.
const MOST_RECORDS: usize = 256;
/// How long a terminal waits to learn whether the first puzzle is the only one.
const PATIENCE: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Plain,
    Json,
    Drawn,
}

/// Some consecutive puzzles of the input.
#[derive(Default)]
struct Job {
    first_index: u64,
    rows: Vec<[u8; 81]>,
    /// The puzzles that are not packed, each with the number of rows that come before it.
    entries: Vec<(usize, Entry)>,
    position: u64,
}

/// Answers every puzzle of `input`.
pub fn run(task: &impl Task, input: &Input, global: &Global) -> Outcome {
    let mut puzzles = input.open(global)?;
    let mut output = Output::open(global, puzzles.progress().of_long_searches())?;
    let mut index = 0;
    let style = match (global.json, output.is_terminal) {
        (true, _) => Style::Json,
        (_, true) if puzzles.is_typed => Style::Drawn,
        (_, true) => {
            let Some(rest) = answer_first(task, puzzles, &mut output)? else {
                return output.finish();
            };
            (puzzles, index) = (rest, 1);
            Style::Plain
        }
        _ => Style::Plain,
    };
    let packer = task.for_rows().filter(|_| style == Style::Plain);

    let threads = global.threads();
    let fewest_rows = if threads == 1 { ROWS_ALONE } else { FEWEST_ROWS };
    let take = |job: &mut Job, size: usize| {
        job.fill(&mut puzzles, packer.map(|_| size.max(fewest_rows)), size.min(MOST_RECORDS));
        job.first_index = index;
        index += job.len() as u64;
        job.len() > 0
    };
    let work = |job: &Job, report: &mut Report| {
        let mut done = 0;
        let mut answer_rows_to = |end: usize, report: &mut Report| {
            if let Some(packer) = packer.filter(|_| end > done) {
                packer.answer_rows(&job.rows[std::mem::replace(&mut done, end)..end], report);
            }
        };
        for (index, (rows_before, entry)) in (job.first_index..).zip(&job.entries) {
            answer_rows_to(*rows_before, report);
            put_answer(task, entry, index + *rows_before as u64, style, report);
            if report.stop.is_some() {
                return;
            }
        }
        answer_rows_to(job.rows.len(), report);
        (report.puzzles, report.position) = (job.len() as u64, job.position);
    };
    pipeline::run(threads, output, take, work)
}

impl Job {
    fn len(&self) -> usize {
        self.rows.len() + self.entries.len()
    }

    /// Takes the next puzzles, and packs the classic ones if there is a number of `rows` to take.
    /// It waits only for the first, so that no answer is held back.
    fn fill(&mut self, puzzles: &mut Puzzles, rows: Option<usize>, most_entries: usize) {
        let (packs, most_rows) = (rows.is_some(), rows.unwrap_or(usize::MAX));
        self.rows.clear();
        self.entries.clear();
        let mut next = puzzles.next();
        while let Some(entry) = next {
            match entry.found.as_ref().ok().and_then(|record| record.puzzle().as_classic_row()) {
                Some(row) if packs => self.rows.push(*row),
                _ => self.entries.push((self.rows.len(), entry)),
            }
            if packs {
                let room = most_rows - self.rows.len();
                puzzles.read_rows(&mut self.rows, room);
            }
            let has_room = self.rows.len() < most_rows && self.entries.len() < most_entries;
            next = if has_room { puzzles.next_ready() } else { None };
        }
        self.position = puzzles.bytes_passed();
    }
}

fn put_answer(task: &impl Task, entry: &Entry, index: u64, style: Style, report: &mut Report) {
    if index > 0 && style != Style::Json && task.has_paragraphs() {
        report.line("");
    }
    let puzzle = entry.found.as_ref().ok().map(Record::puzzle);
    let answer = match &entry.found {
        Ok(record) => task.answer(record, index).map(|answer| match style {
            Style::Plain => answer.to_string(),
            Style::Json => json_line_in(
                answer.catalogue(),
                answer.puzzle().unwrap_or(record.puzzle()),
                &answer,
            ),
            Style::Drawn => answer.drawn(record.puzzle()),
        }),
        Err(error) => Err(NoAnswer::invalid(error.cause())),
    };
    if let Err(NoAnswer { stop: stop @ Some(_), .. }) = answer {
        report.stop = stop;
        return;
    }
    let text = answer.unwrap_or_else(|NoAnswer { status, reason, .. }| {
        let is_answer = matches!(status, Status::None | Status::Multiple);
        if !is_answer {
            report.complain(entry.describe(&reason));
        }
        let unanswered = Unanswered { status, line: entry.line(), error: &reason };
        match (style, puzzle) {
            (Style::Json, Some(puzzle)) => json_line(puzzle, &unanswered),
            (Style::Json, None) => to_json(&unanswered),
            (Style::Drawn, _) if is_answer => format!("{status}\n({reason})"),
            _ => status.to_string(),
        }
    });
    report.line(&text);
}

/// Answers the first puzzle on a terminal, drawn if it is the only one, and gives back the rest.
fn answer_first(
    task: &impl Task,
    mut puzzles: Puzzles,
    output: &mut Output,
) -> Result<Option<Puzzles>, Failure> {
    let Some(first) = puzzles.next() else { return Ok(None) };
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let rest = puzzles.next().map(|second| {
            puzzles.put_back(second);
            puzzles
        });
        sender.send(rest).ok()
    });
    let rest = receiver.recv_timeout(PATIENCE);
    let style = if matches!(rest, Ok(None)) { Style::Drawn } else { Style::Plain };

    let mut report = Report::default();
    put_answer(task, &first, 0, style, &mut report);
    report.puzzles = 1;
    output.deliver(&mut report)?;
    Ok(rest.unwrap_or_else(|_| receiver.recv().ok().flatten()))
}
