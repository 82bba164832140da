use std::fmt;

use clap::Args;
use serde::Serialize;
use sudoku_engine::format::Record;
use sudoku_engine::solve::{SolveError, Status, Verdict};
use sudoku_engine::{Grid, Puzzle};

use crate::answer;
use crate::draw;
use crate::failure::Outcome;
use crate::input::Input;
use crate::options::{Global, Search};
use crate::output::Report;
use crate::task::{Answer, NoAnswer, RowTask, Task, put_status};

#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku solve 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  sudoku solve puzzles.txt -o solutions.txt
  sudoku solve --json 2x2:a1d2b3d3a
  sudoku solve --variant 4+diagonal 12.........3....")]
pub struct Solve {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    search: Search,
}

impl Solve {
    pub fn run(&self, global: &Global) -> Outcome {
        answer::run(self, &self.input, global)
    }
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "snake_case")]
pub enum Solved {
    Unique { solution: Grid },
    Multiple { solutions: [Grid; 2] },
}

impl Task for Solve {
    type Answer = Solved;

    fn answer(&self, record: &Record, _index: u64) -> Result<Solved, NoAnswer> {
        let puzzle = record.puzzle();
        match self.search.solver().verdict(puzzle)? {
            Verdict::Unique(solution) => Ok(Solved::Unique { solution }),
            Verdict::Multiple(first, second) => Ok(Solved::Multiple { solutions: [first, second] }),
            Verdict::None => {
                Err(puzzle.clash().map_or(SolveError::NoSolution, SolveError::Clash).into())
            }
        }
    }

    fn for_rows(&self) -> Option<&dyn RowTask> {
        Some(self)
    }
}

impl RowTask for Solve {
    fn answer_rows(&self, rows: &[[u8; 81]], report: &mut Report) {
        let solved = self.search.batch().solve_rows(rows);
        for ((row, &status), solution) in rows.iter().zip(&solved.statuses).zip(&solved.solutions) {
            if status == Status::Unique {
                report.row(solution);
            } else {
                put_status(row, status, report);
            }
        }
    }
}

impl fmt::Display for Solved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unique { solution } => solution.fmt(f),
            Self::Multiple { .. } => Status::Multiple.fmt(f),
        }
    }
}

impl Answer for Solved {
    fn drawn(&self, puzzle: &Puzzle) -> String {
        match self {
            Self::Unique { solution } => draw::grid(puzzle, solution),
            Self::Multiple { solutions: [first, second] } => {
                format!("{self}\n(here are two)\n{first}\n{second}")
            }
        }
    }
}
