use std::fmt;

use clap::Args;
use serde::Serialize;
use sudoku_engine::format::Record;
use sudoku_engine::logic::{Candidate, TechniqueSet};
use sudoku_engine::solve::Status;

use crate::answer;
use crate::failure::Outcome;
use crate::input::Input;
use crate::options::{Global, Search};
use crate::task::{Answer, NoAnswer, Task};

#[derive(Args)]
#[command(after_help = "\
Prints how many right digits it takes, and then every such set, as in 2 r1c1=5,r4c2=7 r2c3=1,r4c2=7.

Examples:
  sudoku deal --level expert | sudoku backdoors
  sudoku backdoors --techniques medium --most 1 puzzles.txt")]
pub struct Backdoors {
    #[command(flatten)]
    input: Input,
    /// The techniques that must finish the puzzle: names or levels, with commas between
    #[arg(long, value_name = "LIST", default_value = "easy", allow_hyphen_values = true)]
    techniques: TechniqueSet,
    /// The most digits in a set; a puzzle that needs a larger one gets the word more
    #[arg(long, value_name = "N", default_value_t = 3)]
    most: usize,
    #[command(flatten)]
    search: Search,
}

impl Backdoors {
    pub fn run(&self, global: &Global) -> Outcome {
        answer::run(self, &self.input, global)
    }
}

#[derive(Serialize)]
pub struct Opened {
    status: Status,
    backdoors: Vec<Vec<Candidate>>,
}

impl Task for Backdoors {
    type Answer = Opened;

    fn answer(&self, record: &Record, _index: u64) -> Result<Opened, NoAnswer> {
        let backdoors =
            self.search.solver().backdoors(record.puzzle(), self.techniques, self.most)?;
        Ok(Opened { status: Status::Unique, backdoors })
    }
}

impl fmt::Display for Opened {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(first) = self.backdoors.first() else { return f.write_str("more") };
        write!(f, "{}", first.len())?;
        for (place, Candidate { cell, digit }) in
            self.backdoors.iter().flat_map(|set| set.iter().enumerate())
        {
            write!(f, "{}{cell}={digit}", if place == 0 { ' ' } else { ',' })?;
        }
        Ok(())
    }
}

impl Answer for Opened {}
