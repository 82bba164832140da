use std::fmt;

use clap::Args;
use serde::Serialize;
use sudoku_engine::format::Record;
use sudoku_engine::setter;

use crate::answer;
use crate::failure::Outcome;
use crate::input::Input;
use crate::options::{Global, Search};
use crate::task::{Answer, NoAnswer, Task};

#[derive(Args)]
#[command(after_help = "\
A puzzle that has a solution gets the word solvable, and one whose regions alone cannot be filled
gets regions.

Examples:
  sudoku conflict 12....1....2..3.
  sudoku conflict --json puzzles.txt")]
pub struct Conflict {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    search: Search,
}

impl Conflict {
    pub fn run(&self, global: &Global) -> Outcome {
        answer::run(self, &self.input, global)
    }
}

#[derive(Serialize)]
pub struct Blamed {
    conflict: Option<setter::Conflict>,
}

impl Task for Conflict {
    type Answer = Blamed;

    fn answer(&self, record: &Record, _index: u64) -> Result<Blamed, NoAnswer> {
        Ok(Blamed { conflict: self.search.solver().conflict(record.puzzle())? })
    }
}

impl fmt::Display for Blamed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.conflict {
            None => f.write_str("solvable"),
            Some(conflict) if conflict.parts.is_empty() => f.write_str("regions"),
            Some(conflict) if conflict.is_smallest => conflict.fmt(f),
            Some(conflict) => {
                write!(f, "{conflict} (each is needed, but other parts may be fewer)")
            }
        }
    }
}

impl Answer for Blamed {}
