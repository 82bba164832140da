use std::path::Path;

use clap::Args;
use sudoku_engine::format::{Field, Format, Writer};
use sudoku_engine::solve::Status;

use crate::failure::{Failure, Outcome, complain};
use crate::input::{Entry, Input};
use crate::json::{Unanswered, to_json};
use crate::language::Language;
use crate::options::Global;
use crate::output::{Output, Report};
use crate::values::named;

#[derive(Args)]
#[command(after_help = "\
A format keeps the titles, progress and candidates that it has room for; csv, json and jsonl keep
everything. A puzzle is refused if the format cannot hold its rules.

Examples:
  sudoku convert --to grid puzzles.txt
  sudoku convert puzzles.txt -o puzzles.opensudoku
  sudoku deal --variant killer | sudoku convert --to sudokupad
  sudoku convert --to pencil-marks .1....2..3....3.")]
pub struct Convert {
    #[command(flatten)]
    input: Input,
    /// The format to write [default: the extension of --output, or lines]
    #[arg(long, value_name = "FORMAT", value_parser = named!(Format))]
    to: Option<Format>,
    #[command(flatten)]
    language: Language,
}

impl Convert {
    pub fn run(&self, global: &Global) -> Outcome {
        let (format, catalogue) = (self.format(global)?, self.language.catalogue()?);
        let mut puzzles = self.input.open(global)?;
        let mut output = Output::open_for_format(global, puzzles.progress())?.for_batch();
        let name = global.file().and_then(Path::file_stem).unwrap_or_default().to_string_lossy();
        let mut writer = Writer::new(Vec::new(), format).name(&name).catalogue(catalogue);
        let mut report = Report::default();
        let mut next = puzzles.next();
        if format == Format::OpenSudoku && name.is_empty() && next.as_ref().is_some_and(is_untitled)
        {
            complain(
                "the OpenSudoku app imports only a named collection: -o NAME.opensudoku names it",
            );
        }
        while let Some(entry) = next {
            let written = match &entry.found {
                Ok(record) => writer.write(record).map_err(|error| error.to_string()),
                Err(error) => Err(error.cause().into()),
            };
            report.text.append(writer.get_mut());
            if let Err(error) = &written {
                report.complain(entry.describe(error));
                // Only a format with a line for each puzzle has a place to keep.
                let status = Status::Invalid;
                match format {
                    Format::Lines => report.line(status.name()),
                    Format::JsonLines => {
                        report.line(&to_json(&Unanswered { status, line: entry.line(), error }))
                    }
                    _ => {}
                }
            }
            report.puzzles += 1;
            next = puzzles.next_ready();
            if next.is_none() {
                report.position = puzzles.bytes_passed();
                output.deliver(&mut report)?;
                next = puzzles.next();
            }
        }
        report.text = writer.finish().map_err(Failure::stopped)?;
        output.deliver(&mut report)?;
        output.finish()
    }

    fn format(&self, global: &Global) -> Result<Format, Failure> {
        let by_extension = || global.extension()?.parse().ok();
        match (self.to, global.json) {
            (None | Some(Format::JsonLines), true) => Ok(Format::JsonLines),
            (Some(format), true) => {
                Err(Failure::usage(format_args!("--json asks for jsonl, and --to for {format}")))
            }
            (to, false) => Ok(to.or_else(by_extension).unwrap_or(Format::Lines)),
        }
    }
}

fn is_untitled(entry: &Entry) -> bool {
    !entry.found.as_ref().is_ok_and(|record| record.field(Field::Title).is_some())
}
