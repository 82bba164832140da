use std::fmt;

use clap::Args;
use serde::Serialize;
use sudoku_engine::format::Record;
use sudoku_engine::rate::{RateError, Rating, RatingVersion};
use sudoku_engine::solve::Status;

use crate::answer;
use crate::failure::Outcome;
use crate::input::Input;
use crate::options::{Global, Search};
use crate::task::{Answer, NoAnswer, Task};
use crate::values::named;

#[derive(Args)]
#[command(after_help = "\
Prints ER/EP/ED as Sudoku Explainer 1.2.1 does: the rating of the hardest step, of the hardest up
to the first digit placed, and of the first step.

Examples:
  sudoku rate puzzles.txt
  sudoku rate --ceiling 9 puzzles.txt | paste puzzles.txt -")]
pub struct Rate {
    #[command(flatten)]
    input: Input,
    /// Print above for a puzzle that rates more than this, without the time that it would take
    #[arg(long, value_name = "ER", value_parser = ceiling)]
    ceiling: Option<f64>,
    /// The way of rating; each gives a puzzle the same rating in every release
    #[arg(long, value_name = "N", default_value_t, value_parser = named!(RatingVersion))]
    rating_version: RatingVersion,
    #[command(flatten)]
    search: Search,
}

fn ceiling(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|&rating| rating >= 1.0).ok_or("expected a rating, such as 8.5")
}

impl Rate {
    pub fn run(&self, global: &Global) -> Outcome {
        answer::run(self, &self.input, global)
    }
}

#[derive(Serialize)]
pub struct Rated {
    status: Status,
    rating: Option<Rating>,
    rating_version: u32,
}

impl Task for Rate {
    type Answer = Rated;

    fn answer(&self, record: &Record, _index: u64) -> Result<Rated, NoAnswer> {
        let rating_version = self.rating_version.name().parse().expect("versions are numbered");
        let ceiling = self.ceiling.unwrap_or(f64::INFINITY);
        match self.search.solver().rate_up_to(record.puzzle(), self.rating_version, ceiling) {
            Ok(rating) => Ok(Rated { status: Status::Unique, rating, rating_version }),
            Err(RateError::Solve(error)) => Err(error.into()),
            Err(error) => Err(NoAnswer::invalid(error)),
        }
    }
}

impl fmt::Display for Rated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.rating {
            Some(rating) => rating.fmt(f),
            None => f.write_str("above"),
        }
    }
}

impl Answer for Rated {}
