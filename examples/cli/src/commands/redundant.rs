use std::fmt;

use clap::Args;
use serde::Serialize;
use sudoku_engine::format::Record;
use sudoku_engine::setter::PuzzlePart;

use crate::answer;
use crate::failure::Outcome;
use crate::input::Input;
use crate::options::{Global, Search};
use crate::task::{Answer, NoAnswer, Task};

#[derive(Args)]
#[command(after_help = "\
Any one of them can go and leave the same solutions, but maybe not two. A puzzle that needs them
all gets the word minimal.

Examples:
  sudoku redundant 21..3.2..3..1.3.
  sudoku deal --variant thermo | sudoku redundant")]
pub struct Redundant {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    search: Search,
}

impl Redundant {
    pub fn run(&self, global: &Global) -> Outcome {
        answer::run(self, &self.input, global)
    }
}

#[derive(Serialize)]
pub struct Spare {
    redundant: Vec<PuzzlePart>,
}

impl Task for Redundant {
    type Answer = Spare;

    fn answer(&self, record: &Record, _index: u64) -> Result<Spare, NoAnswer> {
        Ok(Spare { redundant: self.search.solver().redundant(record.puzzle())? })
    }
}

impl fmt::Display for Spare {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts: Vec<String> = self.redundant.iter().map(PuzzlePart::to_string).collect();
        f.write_str(&if parts.is_empty() { "minimal".to_owned() } else { parts.join(", ") })
    }
}

impl Answer for Spare {}
