use clap::Args;
use sudoku_engine::Seed;
use sudoku_engine::format::Record;

use crate::answer;
use crate::failure::Outcome;
use crate::input::Input;
use crate::options::{self, Global};
use crate::task::{Made, NoAnswer, Task};

#[derive(Args)]
#[command(after_help = "\
Each is the same puzzle in disguise, drawn from the seed and the puzzle's place in the input.

Examples:
  sudoku random-equivalent --seed 7 puzzles.txt")]
pub struct RandomEquivalent {
    #[command(flatten)]
    input: Input,
    /// A number, or 64 hexadecimal digits [default: a fresh one, printed to standard error]
    #[arg(long)]
    seed: Option<Seed>,
}

impl RandomEquivalent {
    pub fn run(&self, global: &Global) -> Outcome {
        answer::run(&Seeded(options::seed_or_fresh(self.seed)?), &self.input, global)
    }
}

struct Seeded(Seed);

impl Task for Seeded {
    type Answer = Made;

    fn answer(&self, record: &Record, index: u64) -> Result<Made, NoAnswer> {
        Ok(Made { puzzle: record.puzzle().random_equivalent(self.0, index) })
    }
}
