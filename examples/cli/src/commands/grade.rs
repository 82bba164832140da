use std::fmt;

use clap::Args;
use serde::Serialize;
use sudoku_engine::format::Record;
use sudoku_engine::solve::Status;
use sudoku_engine::{Level, Technique};

use crate::answer;
use crate::failure::Outcome;
use crate::input::Input;
use crate::options::{Global, Search};
use crate::output::Report;
use crate::task::{Answer, NoAnswer, RowTask, Task, put_status, yes_or_no};

#[derive(Args)]
#[command(after_help = "\
A puzzle that does not have one solution gets none or multiple.

Examples:
  sudoku grade puzzles.txt
  sudoku grade --needs x-wing puzzles.txt")]
pub struct Grade {
    #[command(flatten)]
    input: Input,
    /// Print yes or no instead: whether the puzzle needs this technique (see sudoku techniques)
    #[arg(long, value_name = "TECHNIQUE")]
    needs: Option<Technique>,
    #[command(flatten)]
    search: Search,
}

impl Grade {
    pub fn run(&self, global: &Global) -> Outcome {
        answer::run(self, &self.input, global)
    }
}

#[derive(Serialize)]
pub struct Graded {
    status: Status,
    level: Level,
    #[serde(skip_serializing_if = "Option::is_none")]
    needed: Option<bool>,
}

impl Task for Grade {
    type Answer = Graded;

    fn answer(&self, record: &Record, _index: u64) -> Result<Graded, NoAnswer> {
        let (solver, puzzle) = (self.search.solver(), record.puzzle());
        let level = solver.grade(puzzle)?;
        let needed = self.needs.map(|technique| solver.needs(puzzle, technique)).transpose()?;
        Ok(Graded { status: Status::Unique, level, needed })
    }

    fn for_rows(&self) -> Option<&dyn RowTask> {
        self.needs.is_none().then_some(self)
    }
}

impl RowTask for Grade {
    fn answer_rows(&self, rows: &[[u8; 81]], report: &mut Report) {
        let graded = self.search.batch().grade_rows(rows);
        for ((row, status), level) in rows.iter().zip(graded.statuses).zip(graded.levels) {
            match level {
                Some(level) => report.line(level.name()),
                None => put_status(row, status, report),
            }
        }
    }
}

impl fmt::Display for Graded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.needed.map_or(self.level.name(), yes_or_no))
    }
}

impl Answer for Graded {}
