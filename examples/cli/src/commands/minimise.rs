use std::fmt;

use clap::Args;
use serde::Serialize;
use sudoku_engine::format::Record;
use sudoku_engine::transform::{MinimiseError, Minimiser};
use sudoku_engine::{Seed, Symmetry};

use crate::answer;
use crate::failure::Outcome;
use crate::input::Input;
use crate::options::{Global, Search};
use crate::task::{Answer, Made, NoAnswer, Task, yes_or_no};
use crate::values::named;

#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku minimise puzzles.txt
  sudoku minimise --symmetry rotate180 --seed 3 2143342143121234
  sudoku minimise --check puzzles.txt")]
pub struct Minimise {
    #[command(flatten)]
    input: Input,
    /// Keep this symmetry, which the givens must have
    #[arg(long, default_value = "none", value_parser = named!(Symmetry))]
    symmetry: Symmetry,
    /// Sets the order in which givens are tried
    #[arg(long, default_value = "0")]
    seed: Seed,
    /// Print yes or no instead: whether there is no given to remove
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    search: Search,
}

impl Minimise {
    pub fn run(&self, global: &Global) -> Outcome {
        match self.check {
            true => answer::run(&Checking(self), &self.input, global),
            false => answer::run(self, &self.input, global),
        }
    }
}

impl Task for Minimise {
    type Answer = Made;

    fn answer(&self, record: &Record, _index: u64) -> Result<Made, NoAnswer> {
        let minimiser =
            Minimiser::new().symmetry(self.symmetry).seed(self.seed).solver(self.search.solver());
        match minimiser.minimise(record.puzzle()) {
            Ok(puzzle) => Ok(Made { puzzle }),
            Err(MinimiseError::Solve(error)) => Err(error.into()),
            Err(error) => Err(NoAnswer::invalid(error)),
        }
    }
}

struct Checking<'a>(&'a Minimise);

#[derive(Serialize)]
struct Checked {
    minimal: bool,
}

impl Task for Checking<'_> {
    type Answer = Checked;

    fn answer(&self, record: &Record, index: u64) -> Result<Checked, NoAnswer> {
        Ok(Checked { minimal: self.0.answer(record, index)?.puzzle == *record.puzzle() })
    }
}

impl fmt::Display for Checked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(yes_or_no(self.minimal))
    }
}

impl Answer for Checked {}
