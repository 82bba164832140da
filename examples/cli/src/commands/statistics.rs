use std::fmt;

use clap::{Args, value_parser};
use serde::Serialize;
use sudoku_engine::format::Record;
use sudoku_engine::solve::{self, Progress};

use crate::answer;
use crate::failure::Outcome;
use crate::input::Input;
use crate::options::{Global, Search};
use crate::task::{Answer, NoAnswer, Task};

#[derive(Args)]
#[command(after_help = "\
The figures are the same on every machine with one kernel, and may change between versions.

Examples:
  sudoku deal --variant killer --level expert | sudoku statistics
  sudoku statistics --limit 1000 --json puzzles.txt")]
pub struct Statistics {
    #[command(flatten)]
    input: Input,
    /// Stop at this many solutions
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u64).range(1..))]
    limit: u64,
    #[command(flatten)]
    search: Search,
}

impl Statistics {
    pub fn run(&self, global: &Global) -> Outcome {
        answer::run(self, &self.input, global)
    }
}

#[derive(Serialize)]
pub struct Measured {
    statistics: solve::SearchStatistics,
}

impl Task for Statistics {
    type Answer = Measured;

    fn answer(&self, record: &Record, _index: u64) -> Result<Measured, NoAnswer> {
        let progress = Progress::new();
        let solver = self.search.solver().budget(self.search.budget().watched_by(&progress));
        solver.count_solutions(record.puzzle(), self.limit)?;
        Ok(Measured { statistics: progress.statistics() })
    }
}

impl fmt::Display for Measured {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let solve::SearchStatistics { steps, guesses, dead_ends, restarts, solutions, .. } =
            self.statistics;
        write!(
            f,
            "solutions={solutions} guesses={guesses} dead_ends={dead_ends} restarts={restarts} steps={steps}"
        )
    }
}

impl Answer for Measured {}
