use std::fmt;

use clap::{Args, value_parser};
use serde::Serialize;
use sudoku_engine::format::Record;
use sudoku_engine::solve;

use crate::answer;
use crate::failure::Outcome;
use crate::input::Input;
use crate::options::{Global, Search};
use crate::task::{Answer, NoAnswer, Task};

#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku count ................
  sudoku count --limit 2 puzzles.txt")]
pub struct Count {
    #[command(flatten)]
    input: Input,
    /// Stop at this many, and print N+
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = value_parser!(u64).range(1..))]
    limit: u64,
    #[command(flatten)]
    search: Search,
}

impl Count {
    pub fn run(&self, global: &Global) -> Outcome {
        answer::run(self, &self.input, global)
    }
}

#[derive(Serialize)]
pub struct Counted {
    count: u64,
    exact: bool,
    #[serde(skip)]
    shown: solve::Count,
}

impl Task for Count {
    type Answer = Counted;

    fn answer(&self, record: &Record, _index: u64) -> Result<Counted, NoAnswer> {
        let shown = self.search.solver().count_solutions(record.puzzle(), self.limit)?;
        Ok(Counted { count: shown.get(), exact: matches!(shown, solve::Count::Exactly(_)), shown })
    }
}

impl fmt::Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.shown.fmt(f)
    }
}

impl Answer for Counted {}
