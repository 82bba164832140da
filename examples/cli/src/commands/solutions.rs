use std::fmt;

use clap::{Args, value_parser};
use serde::Serialize;
use sudoku_engine::Grid;
use sudoku_engine::format::Record;
use sudoku_engine::solve::Status;

use crate::answer;
use crate::failure::Outcome;
use crate::input::Input;
use crate::options::{Global, Search};
use crate::task::{Answer, NoAnswer, Task};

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

impl Solutions {
    pub fn run(&self, global: &Global) -> Outcome {
        answer::run(self, &self.input, global)
    }
}

#[derive(Serialize)]
pub struct Listed {
    solutions: Vec<Grid>,
}

impl Task for Solutions {
    type Answer = Listed;

    fn has_paragraphs(&self) -> bool {
        true
    }

    fn answer(&self, record: &Record, _index: u64) -> Result<Listed, NoAnswer> {
        let solutions = self.search.solver().solutions(record.puzzle()).take(self.limit as usize);
        Ok(Listed { solutions: solutions.collect::<Result<_, _>>()? })
    }
}

impl fmt::Display for Listed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((first, rest)) = self.solutions.split_first() else { return Status::None.fmt(f) };
        first.fmt(f)?;
        rest.iter().try_for_each(|solution| write!(f, "\n{solution}"))
    }
}

impl Answer for Listed {}
