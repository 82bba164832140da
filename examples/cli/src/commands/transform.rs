use std::fmt;

use clap::Args;
use serde::Serialize;
use sudoku_engine::format::Record;
use sudoku_engine::solve::{Batch, Status};
use sudoku_engine::transform::{MinimiseError, Minimiser};
use sudoku_engine::{Grid, Puzzle, Seed, Symmetry};

use crate::answer::{self, Answer, NoAnswer, RowTask, Task};
use crate::draw;
use crate::failure::Outcome;
use crate::input::Input;
use crate::options::{self, Global, Search, named};
use crate::output::Report;

/// What these subcommands find or make.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Transformed {
    Canonical {
        canonical: Grid,
    },
    Symmetry {
        symmetry: Symmetry,
    },
    Checked {
        minimal: bool,
    },
    Made {
        #[serde(skip)]
        puzzle: Puzzle,
    },
}

impl fmt::Display for Transformed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Canonical { canonical } => canonical.fmt(f),
            Self::Symmetry { symmetry } => symmetry.fmt(f),
            Self::Checked { minimal } => f.write_str(answer::yes_or_no(*minimal)),
            Self::Made { puzzle } => f.write_str(&puzzle.to_text()),
        }
    }
}

impl Answer for Transformed {
    fn puzzle(&self) -> Option<&Puzzle> {
        if let Self::Made { puzzle } = self { Some(puzzle) } else { None }
    }

    fn drawn(&self, _input: &Puzzle) -> String {
        self.puzzle().map_or_else(|| self.to_string(), draw::puzzle)
    }
}

#[derive(Args)]
#[command(after_help = "\
Two puzzles have the same form exactly when one is a relabelled, permuted or turned copy of the other.

Examples:
  sudoku canon puzzles.txt | sort | uniq -d
  sudoku shuffle --seed 1 puzzles.txt | sudoku canon")]
pub struct Canon {
    #[command(flatten)]
    input: Input,
}

impl Canon {
    pub fn run(&self, global: &Global) -> Outcome {
        answer::run(self, &self.input, global)
    }
}

impl Task for Canon {
    type Answer = Transformed;

    fn answer(&self, record: &Record, _index: u64) -> Result<Transformed, NoAnswer> {
        let canonical = record.puzzle().canonical().map_err(NoAnswer::invalid)?.givens().clone();
        Ok(Transformed::Canonical { canonical })
    }

    fn for_rows(&self) -> Option<&dyn RowTask> {
        Some(self)
    }
}

impl RowTask for Canon {
    fn answer_rows(&self, rows: &[[u8; 81]], report: &mut Report) {
        for form in Batch::new().threads(1).canonical_rows(rows) {
            match form {
                Some(row) => report.row(&row),
                None => answer::put_status(Status::Invalid, report),
            }
        }
    }
}

#[derive(Args)]
#[command(after_help = "\
Each puzzle gets its own shuffle, from the seed and its place in the input.

Examples:
  sudoku shuffle --seed 7 puzzles.txt")]
pub struct Shuffle {
    #[command(flatten)]
    input: Input,
    /// A number, or 64 hexadecimal digits [default: a fresh one, printed to standard error]
    #[arg(long)]
    seed: Option<Seed>,
}

impl Shuffle {
    pub fn run(&self, global: &Global) -> Outcome {
        answer::run(&Shuffling(options::seed_or_fresh(self.seed)?), &self.input, global)
    }
}

struct Shuffling(Seed);

impl Task for Shuffling {
    type Answer = Transformed;

    fn answer(&self, record: &Record, index: u64) -> Result<Transformed, NoAnswer> {
        Ok(Transformed::Made { puzzle: record.puzzle().random_equivalent(self.0, index) })
    }
}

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
        answer::run(self, &self.input, global)
    }
}

impl Task for Minimise {
    type Answer = Transformed;

    fn answer(&self, record: &Record, _index: u64) -> Result<Transformed, NoAnswer> {
        let minimiser =
            Minimiser::new().symmetry(self.symmetry).seed(self.seed).solver(self.search.solver());
        match minimiser.minimise(record.puzzle()) {
            Ok(puzzle) if self.check => {
                Ok(Transformed::Checked { minimal: puzzle == *record.puzzle() })
            }
            Ok(puzzle) => Ok(Transformed::Made { puzzle }),
            Err(MinimiseError::Solve(error)) => Err(error.into()),
            Err(error) => Err(NoAnswer::invalid(error)),
        }
    }
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku symmetry puzzles.txt")]
pub struct FindSymmetry {
    #[command(flatten)]
    input: Input,
}

impl FindSymmetry {
    pub fn run(&self, global: &Global) -> Outcome {
        answer::run(self, &self.input, global)
    }
}

impl Task for FindSymmetry {
    type Answer = Transformed;

    fn answer(&self, record: &Record, _index: u64) -> Result<Transformed, NoAnswer> {
        Ok(Transformed::Symmetry { symmetry: record.puzzle().symmetry() })
    }
}
