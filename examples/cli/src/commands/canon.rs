use std::fmt;

use clap::Args;
use serde::Serialize;
use sudoku_engine::Grid;
use sudoku_engine::format::Record;
use sudoku_engine::solve::{Batch, Status};

use crate::answer;
use crate::failure::Outcome;
use crate::input::Input;
use crate::options::Global;
use crate::output::Report;
use crate::task::{Answer, NoAnswer, RowTask, Task, put_status};

#[derive(Args)]
#[command(after_help = "\
Two puzzles have the same form exactly when one is a relabelled, permuted or turned copy of the other.

Examples:
  sudoku canon puzzles.txt | sort | uniq -d
  sudoku random-equivalent --seed 1 puzzles.txt | sudoku canon")]
pub struct Canon {
    #[command(flatten)]
    input: Input,
}

impl Canon {
    pub fn run(&self, global: &Global) -> Outcome {
        answer::run(self, &self.input, global)
    }
}

impl Task for Canon {
    type Answer = Canonical;

    fn answer(&self, record: &Record, _index: u64) -> Result<Canonical, NoAnswer> {
        let canonical = record.puzzle().canonical().map_err(NoAnswer::invalid)?.givens().clone();
        Ok(Canonical { canonical })
    }

    fn for_rows(&self) -> Option<&dyn RowTask> {
        Some(self)
    }
}

impl RowTask for Canon {
    fn answer_rows(&self, rows: &[[u8; 81]], report: &mut Report) {
        for (row, form) in rows.iter().zip(Batch::new().threads(1).canonical_rows(rows)) {
            match form {
                Some(form) => report.row(&form),
                None => put_status(row, Status::Invalid, report),
            }
        }
    }
}

#[derive(Serialize)]
pub struct Canonical {
    canonical: Grid,
}

impl fmt::Display for Canonical {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.canonical.fmt(f)
    }
}

impl Answer for Canonical {}
