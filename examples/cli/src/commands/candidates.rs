use std::fmt;

use clap::{Args, value_parser};
use serde::Serialize;
use sudoku_engine::format::Record;
use sudoku_engine::solve::Count;
use sudoku_engine::{Digit, DigitSet};

use crate::answer;
use crate::failure::Outcome;
use crate::input::Input;
use crate::options::{Global, Search};
use crate::task::{Answer, NoAnswer, Task};

#[derive(Args)]
#[command(after_help = "\
Prints a row of the grid on each line, with . for a cell that has no digit in any solution.
With --limit each digit has its count, as in 3:12,4:50+.

Examples:
  sudoku candidates 12....1.........
  sudoku candidates --limit 50 puzzles.txt")]
pub struct Candidates {
    #[command(flatten)]
    input: Input,
    /// Count each digit's solutions, up to this many
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    limit: Option<u64>,
    #[command(flatten)]
    search: Search,
}

impl Candidates {
    pub fn run(&self, global: &Global) -> Outcome {
        answer::run(self, &self.input, global)
    }
}

#[derive(Serialize)]
pub struct Possible {
    candidates: Vec<DigitSet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    counts: Option<Vec<Vec<u64>>>,
    #[serde(skip)]
    rows: Vec<Vec<String>>,
}

impl Task for Candidates {
    type Answer = Possible;

    fn has_paragraphs(&self) -> bool {
        true
    }

    fn answer(&self, record: &Record, _index: u64) -> Result<Possible, NoAnswer> {
        let puzzle = record.puzzle();
        let found = self.search.solver().true_candidates(puzzle, self.limit.unwrap_or(1))?;
        let counted =
            |cell| found.digits(cell).iter().map(|it| (it, found.count(cell, it))).collect();
        let cells: Vec<Vec<(Digit, Count)>> = puzzle.rules().cells().map(counted).collect();
        let shown = |cell: &Vec<(Digit, Count)>| match self.limit {
            _ if cell.is_empty() => ".".to_owned(),
            None => cell.iter().map(|(digit, _)| digit.to_string()).collect(),
            Some(_) => {
                let each = cell.iter().map(|(digit, count)| format!("{digit}:{count}"));
                each.collect::<Vec<_>>().join(",")
            }
        };
        let counts = cells.iter().map(|cell| cell.iter().map(|(_, count)| count.get()).collect());
        Ok(Possible {
            candidates: puzzle.rules().cells().map(|cell| found.digits(cell)).collect(),
            counts: self.limit.map(|_| counts.collect()),
            rows: cells.chunks(puzzle.side()).map(|row| row.iter().map(shown).collect()).collect(),
        })
    }
}

impl fmt::Display for Possible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width =
            |column: usize| self.rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
        let line = |row: &Vec<String>| {
            let cells = (0..).zip(row).map(|(column, cell)| format!("{cell:0$} ", width(column)));
            cells.collect::<String>().trim_end().to_owned()
        };
        f.write_str(&self.rows.iter().map(line).collect::<Vec<_>>().join("\n"))
    }
}

impl Answer for Possible {}
