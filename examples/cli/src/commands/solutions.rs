use std::time::{Duration, Instant};

use clap::{Args, value_parser};
use sudoku_engine::Puzzle;
use sudoku_engine::solve::Status;

use crate::failure::Outcome;
use crate::input::{Entry, Input};
use crate::json::{Unanswered, json_line, to_json};
use crate::options::{Global, Search};
use crate::output::{Output, Report};
use crate::pipeline::{self, Flush};
use crate::task::NoAnswer;

/// How much may be found, and for how long, before it is written.
const MOST_HELD_BYTES: usize = 1 << 16;
const LONGEST_HOLD: Duration = Duration::from_millis(20);
/// The most puzzles in a job, since any one of them may be slow.
const MOST_PUZZLES: usize = 256;

#[derive(Args)]
#[command(after_help = "\
Each solution has a line, and an empty line comes between puzzles.

Examples:
  sudoku solutions --limit 3 1234............")]
pub struct Solutions {
    #[command(flatten)]
    input: Input,
    /// The most solutions to list for one puzzle
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..=1_000_000))]
    limit: u32,
    #[command(flatten)]
    search: Search,
}

/// Some consecutive puzzles of the input.
#[derive(Default)]
struct Job {
    entries: Vec<Entry>,
    is_first: bool,
    position: u64,
}

impl Solutions {
    pub fn run(&self, global: &Global) -> Outcome {
        let mut puzzles = self.input.open(global)?;
        let output = Output::open(global, puzzles.progress())?;
        let mut is_first = true;
        let take = |job: &mut Job, size: usize| {
            job.entries = puzzles.next().into_iter().collect();
            let ready = std::iter::from_fn(|| puzzles.next_ready());
            job.entries.extend(ready.take(size.min(MOST_PUZZLES) - 1));
            (job.is_first, job.position) = (std::mem::take(&mut is_first), puzzles.bytes_passed());
            !job.entries.is_empty()
        };
        let work = |job: &Job, report: &mut Report, flush: &Flush| {
            report.position = job.position;
            let mut written = Instant::now();
            let mut flush = |report: &mut Report| {
                if report.text.len() >= MOST_HELD_BYTES || written.elapsed() >= LONGEST_HOLD {
                    flush(report);
                    written = Instant::now();
                }
            };
            for (place, entry) in job.entries.iter().enumerate() {
                if !global.json && (place > 0 || !job.is_first) {
                    report.line("");
                }
                self.list(entry, global.json, report, &mut flush);
            }
            report.puzzles = job.entries.len() as u64;
        };
        pipeline::stream(global.threads(), output, take, work)
    }

    fn list(
        &self,
        entry: &Entry,
        json: bool,
        report: &mut Report,
        flush: &mut dyn FnMut(&mut Report),
    ) {
        let puzzle = entry.found.as_ref().map(|record| record.puzzle());
        let mut listed = 0;
        let outcome = puzzle.map_err(|error| NoAnswer::invalid(error.cause())).and_then(|puzzle| {
            for solution in self.search.solver().solutions(puzzle).take(self.limit as usize) {
                let text = match (solution?, json, listed) {
                    (solution, false, _) => format!("{solution}\n"),
                    (solution, true, 0) => format!("{}\"{solution}\"", opening(puzzle)),
                    (solution, true, _) => format!(",\"{solution}\""),
                };
                report.text.extend_from_slice(text.as_bytes());
                listed += 1;
                flush(report);
            }
            Ok(puzzle)
        });
        let NoAnswer { status, reason, .. } = match (outcome, json, listed) {
            (Err(no_answer), ..) => no_answer,
            (Ok(_), false, 0) => return report.line(Status::None.name()),
            (Ok(_), false, _) => return,
            (Ok(puzzle), true, 0) => return report.line(&(opening(puzzle) + "]}")),
            (Ok(_), true, _) => return report.line("]}"),
        };
        let unanswered = Unanswered { status, line: entry.line(), error: &reason };
        report.line(&match (json, puzzle, listed) {
            (false, ..) => status.to_string(),
            (true, Err(_), _) => to_json(&unanswered),
            (true, Ok(puzzle), 0) => json_line(puzzle, &unanswered),
            (true, Ok(_), _) => to_json(&unanswered).replacen('{', "],", 1),
        });
        report.complain(entry.describe(&reason));
    }
}

/// The puzzle's line of JSON, as far as its first solution.
fn opening(puzzle: &Puzzle) -> String {
    let whole = json_line(puzzle, &());
    format!("{},\"solutions\":[", &whole[..whole.len() - 1])
}
