use std::fmt;

use clap::Args;
use serde::Serialize;
use sudoku_engine::format::Record;
use sudoku_engine::logic::{self, ScoreError, ScoreVersion};
use sudoku_engine::solve::Status;

use crate::answer;
use crate::failure::Outcome;
use crate::input::Input;
use crate::options::{Global, Search};
use crate::task::{Answer, NoAnswer, Task};
use crate::values::named;

#[derive(Args)]
#[command(after_help = "\
Scores run from about 1 to 12, and each point doubles the time that a person takes.

Examples:
  sudoku score puzzles.txt
  sudoku score puzzles.txt | paste puzzles.txt - | sort -n -k 2")]
pub struct Score {
    #[command(flatten)]
    input: Input,
    /// The way of scoring; each gives a puzzle the same score in every release
    #[arg(long, value_name = "N", default_value_t, value_parser = named!(ScoreVersion))]
    score_version: ScoreVersion,
    #[command(flatten)]
    search: Search,
}

impl Score {
    pub fn run(&self, global: &Global) -> Outcome {
        answer::run(self, &self.input, global)
    }
}

#[derive(Serialize)]
pub struct Scored {
    status: Status,
    score: logic::Score,
    score_version: u32,
}

impl Task for Score {
    type Answer = Scored;

    fn answer(&self, record: &Record, _index: u64) -> Result<Scored, NoAnswer> {
        let score_version = self.score_version.name().parse().expect("versions are numbered");
        match self.search.solver().score(record.puzzle(), self.score_version) {
            Ok(score) => Ok(Scored { status: Status::Unique, score, score_version }),
            Err(ScoreError::Solve(error)) => Err(error.into()),
            Err(error) => Err(NoAnswer::invalid(error)),
        }
    }
}

impl fmt::Display for Scored {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.score.fmt(f)
    }
}

impl Answer for Scored {}
