use std::fmt;

use clap::Args;
use serde::Serialize;
use sudoku_engine::format::Record;
use sudoku_engine::rate::RateError;
use sudoku_engine::solve::Status;

use crate::answer;
use crate::failure::Outcome;
use crate::input::Input;
use crate::options::{Global, Search};
use crate::task::{Answer, NoAnswer, Task};

#[derive(Args)]
#[command(after_help = "\
The search places singles, and then tries every candidate of the first cell that has the fewest.

Examples:
  sudoku guesses puzzles.txt")]
pub struct Guesses {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    search: Search,
}

impl Guesses {
    pub fn run(&self, global: &Global) -> Outcome {
        answer::run(self, &self.input, global)
    }
}

#[derive(Serialize)]
pub struct Guessed {
    status: Status,
    guesses: u64,
}

impl Task for Guesses {
    type Answer = Guessed;

    fn answer(&self, record: &Record, _index: u64) -> Result<Guessed, NoAnswer> {
        match self.search.solver().guesses(record.puzzle()) {
            Ok(guesses) => Ok(Guessed { status: Status::Unique, guesses }),
            Err(RateError::Solve(error)) => Err(error.into()),
            Err(error) => Err(NoAnswer::invalid(error)),
        }
    }
}

impl fmt::Display for Guessed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.guesses.fmt(f)
    }
}

impl Answer for Guessed {}
