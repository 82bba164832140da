use std::fmt;

use clap::Args;
use serde::Serialize;
use sudoku_engine::Symmetry;
use sudoku_engine::format::Record;

use crate::answer;
use crate::failure::Outcome;
use crate::input::Input;
use crate::options::Global;
use crate::task::{Answer, NoAnswer, Task};

#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku symmetry puzzles.txt")]
pub struct FindSymmetry {
    #[command(flatten)]
    input: Input,
}

impl FindSymmetry {
    pub fn run(&self, global: &Global) -> Outcome {
        answer::run(self, &self.input, global)
    }
}

impl Task for FindSymmetry {
    type Answer = Found;

    fn answer(&self, record: &Record, _index: u64) -> Result<Found, NoAnswer> {
        Ok(Found { symmetry: record.puzzle().symmetry() })
    }
}

#[derive(Serialize)]
pub struct Found {
    symmetry: Symmetry,
}

impl fmt::Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symmetry.fmt(f)
    }
}

impl Answer for Found {}
