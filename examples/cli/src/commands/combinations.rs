use clap::{ArgGroup, Args, value_parser};
use serde_json::json;
use sudoku_engine::Cell;
use sudoku_engine::board::{Cage, CageTarget, MAX_SIZE, MIN_SIZE};

use crate::failure::Outcome;
use crate::options::Global;
use crate::output::{Output, Report};
use crate::progress::Progress;

#[derive(Args)]
#[command(group = ArgGroup::new("target").required(true), after_help = "\
Examples:
  sudoku combinations --cells 2 --sum 15
  sudoku combinations --cells 3 --product 24 --size 6")]
pub struct Combinations {
    /// How many cells the cage has
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=MAX_SIZE as i64))]
    cells: u8,
    /// What its digits add up to
    #[arg(long, value_name = "N", group = "target")]
    sum: Option<u32>,
    /// What its digits multiply to
    #[arg(long, value_name = "N", group = "target")]
    product: Option<u64>,
    /// The side of the grid, which is its largest digit
    #[arg(long, value_name = "N", default_value_t = 9)]
    #[arg(value_parser = value_parser!(u8).range(MIN_SIZE as i64..=MAX_SIZE as i64))]
    size: u8,
}

impl Combinations {
    pub fn run(&self, global: &Global) -> Outcome {
        let target = self.sum.map(CageTarget::Sum).or(self.product.map(CageTarget::Product));
        let cells = (0..self.cells).map(|column| Cell::new(0, column));
        let cage = Cage::new(cells, target.expect("clap requires one"));
        let mut report = Report::default();
        for digits in cage.combinations(self.size.into()) {
            report.line(&match global.json {
                true => json!({ "digits": digits }).to_string(),
                false => digits.to_string(),
            });
        }
        Output::open(global, Progress::default())?.deliver(&mut report)
    }
}
