use std::ffi::OsString;

use clap::{Args, Subcommand};
use serde_json::json;
use sudoku_engine::meta::{Border, MetaPuzzle};
use sudoku_engine::solve::{SolveError, Status};
use sudoku_engine::words::{Catalogue, Message};

use super::print::{Manuscript, Press};
use crate::failure::Outcome;
use crate::json::{Unanswered, to_json, to_json_in};
use crate::language::Language;
use crate::meta_input;
use crate::options::{Global, Indices};
use crate::output::{Output, Report};
use crate::progress::Progress;

#[derive(Args)]
#[command(after_help = "\
A 5×5 grid has some givens and some borders. The player draws the rest, so that they make five
pentominoes, no two of one shape, and leave a jigsaw sudoku with exactly one solution. A puzzle is
JSON, in which a border is the two cells that it parts.

Examples:
  sudoku meta deal --seed 7
  sudoku meta deal --seed 7 | sudoku meta solve
  sudoku meta deal --seed 7 | sudoku meta hint --drawn '[[[0, 0], [0, 1]]]'
  sudoku meta deal --seed 7 | sudoku meta solve --puzzle | sudoku explain
  sudoku meta deal --count 12 | sudoku meta print --per-page 6 -o meta.pdf")]
pub struct Meta {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Deal puzzles with one solution, and no border or given to spare
    Deal(Indices),
    /// Print each puzzle's regions and digits, or none, or multiple
    Solve {
        #[command(flatten)]
        input: Input,
        /// Print the jigsaw sudoku that the regions make, for the other subcommands to read
        #[arg(long)]
        puzzle: bool,
    },
    /// Count the ways to finish each puzzle's borders
    Count(Input),
    /// Say what is wrong with a player's borders, or that they are solved
    Check(Attempt),
    /// Give a border to draw or to erase, or say that they are solved
    Hint(Attempt),
    /// Make a PDF book or images, as `sudoku print` does
    Print {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        press: Box<Press>,
    },
}

#[derive(Args)]
struct Input {
    /// Files, or puzzles themselves; - or nothing means standard input
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
}

#[derive(Args)]
struct Attempt {
    #[command(flatten)]
    input: Input,
    /// The borders that the player has added, as JSON
    #[arg(long, value_name = "BORDERS", default_value = "[]")]
    #[arg(value_parser = |json: &str| serde_json::from_str::<Box<[Border]>>(json))]
    drawn: Box<[Border]>,
    #[command(flatten)]
    language: Language,
}

impl Meta {
    pub fn run(&self, global: &Global) -> Outcome {
        match &self.action {
            Action::Deal(indices) => deal(indices, global),
            Action::Solve { input, puzzle: as_jigsaw } => input.answer(global, |puzzle| {
                let solution = puzzle.solve()?;
                Ok(match (as_jigsaw, global.json) {
                    (true, _) => solution.puzzle().to_json(),
                    (_, false) => to_json(&solution),
                    (_, true) => {
                        let (regions, solution) = (solution.regions(), solution.solution());
                        json!({"status": Status::Unique, "regions": regions, "solution": solution})
                            .to_string()
                    }
                })
            }),
            Action::Count(input) => input.answer(global, |puzzle| {
                let count = puzzle.solutions().len();
                Ok(if global.json {
                    json!({ "count": count }).to_string()
                } else {
                    count.to_string()
                })
            }),
            Action::Check(Attempt { input, drawn, language }) => {
                let catalogue = language.catalogue()?;
                input.answer(global, |puzzle| {
                    let faults = puzzle.check(drawn);
                    Ok(match global.json {
                        true => to_json_in(&catalogue, &json!({ "faults": faults })),
                        false => said(&catalogue, faults.iter().map(|fault| &fault.words)),
                    })
                })
            }
            Action::Hint(Attempt { input, drawn, language }) => {
                let catalogue = language.catalogue()?;
                input.answer(global, |puzzle| {
                    let hint = puzzle.hint(drawn)?;
                    Ok(match global.json {
                        true => to_json_in(&catalogue, &json!({ "hint": hint })),
                        false => said(&catalogue, hint.iter().map(|hint| &hint.words)),
                    })
                })
            }
            Action::Print { input, press } => {
                let product = press.product(global)?;
                press.run(product, &Manuscript::of_meta(&input.inputs, global)?, global)
            }
        }
    }
}

/// The sentences on one line, or `solved` if there is nothing to say.
fn said<'a>(catalogue: &Catalogue, sentences: impl Iterator<Item = &'a Message>) -> String {
    let texts: Vec<String> = sentences.map(|words| catalogue.text(words)).collect();
    if texts.is_empty() { "solved".into() } else { texts.join(" ") }
}

fn deal(indices: &Indices, global: &Global) -> Outcome {
    let (seed, indices) = indices.settle()?;
    let progress = Progress::new(Some(indices.end - indices.start));
    let (mut output, mut report) =
        (Output::open_for_format(global, progress)?.for_batch(), Report::default());
    for (done, index) in (1..).zip(indices) {
        report.line(&MetaPuzzle::deal(seed, index).to_string());
        (report.puzzles, report.position) = (1, done);
        output.deliver(&mut report)?;
    }
    output.finish()
}

impl Input {
    /// Writes a line for each puzzle.
    fn answer(
        &self,
        global: &Global,
        answer: impl Fn(&MetaPuzzle) -> Result<String, SolveError>,
    ) -> Outcome {
        let entries = meta_input::read(&self.inputs, global)?;
        let progress = Progress::new(Some(entries.len() as u64));
        let (mut output, mut report) =
            (Output::open_for_format(global, progress)?.for_batch(), Report::default());
        for (done, entry) in (1..).zip(entries) {
            let unanswered = |status: Status, error: &str| match global.json {
                true => to_json(&Unanswered { status, line: entry.line, error }),
                false => status.to_string(),
            };
            let line = match entry.found.as_ref().map(&answer) {
                Ok(Ok(line)) => line,
                Ok(Err(error)) => unanswered(error.status(), &error.to_string()),
                Err(cause) => {
                    report.complain(format!("{}: {cause}", entry.place));
                    unanswered(Status::Invalid, cause)
                }
            };
            report.line(&line);
            (report.puzzles, report.position) = (1, done);
            output.deliver(&mut report)?;
        }
        output.finish()
    }
}
