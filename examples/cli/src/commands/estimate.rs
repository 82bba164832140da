use std::fmt;

use clap::{Args, value_parser};
use serde::Serialize;
use sudoku_engine::format::Record;
use sudoku_engine::{Seed, setter};

use crate::answer;
use crate::failure::Outcome;
use crate::input::Input;
use crate::options::{Global, Search};
use crate::task::{Answer, NoAnswer, Task};

#[derive(Args)]
#[command(after_help = "\
Prints a count with its standard error, such as 6.7e21 ±2%. Fewer than 1000 are counted exactly.

Examples:
  sudoku estimate ....................................
  sudoku estimate --samples 128 puzzles.txt")]
pub struct Estimate {
    #[command(flatten)]
    input: Input,
    /// Four times as many halve the error
    #[arg(long, value_name = "N", default_value_t = setter::Estimate::DEFAULT_SAMPLES, value_parser = value_parser!(u32).range(2..))]
    samples: u32,
    /// Picks the samples
    #[arg(long, default_value = "0")]
    seed: Seed,
    #[command(flatten)]
    search: Search,
}

impl Estimate {
    pub fn run(&self, global: &Global) -> Outcome {
        answer::run(self, &self.input, global)
    }
}

#[derive(Serialize)]
pub struct Estimated {
    estimate: setter::Estimate,
}

impl Task for Estimate {
    type Answer = Estimated;

    fn answer(&self, record: &Record, _index: u64) -> Result<Estimated, NoAnswer> {
        let solver = self.search.solver();
        Ok(Estimated {
            estimate: solver.estimate_solutions(record.puzzle(), self.samples, self.seed)?,
        })
    }
}

impl fmt::Display for Estimated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.estimate.fmt(f)
    }
}

impl Answer for Estimated {}
