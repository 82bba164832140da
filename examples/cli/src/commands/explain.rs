use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{fmt, fs};

use clap::Args;
use serde::Serialize;
use sudoku_engine::format::{ProgressError, Record};
use sudoku_engine::logic::{Explanation, Position, Step, TechniqueSet};
use sudoku_engine::render::Picture;
use sudoku_engine::solve::Status;
use sudoku_engine::{Level, Puzzle, Technique};

use crate::answer;
use crate::draw;
use crate::failure::{Failure, Outcome};
use crate::input::Input;
use crate::options::{Global, Search};
use crate::task::{Answer, NoAnswer, Task};

#[derive(Args)]
#[command(after_help = "\
If the input has a player's digits or pencil marks, the steps go on from there.

Examples:
  sudoku explain .1....2..3....3.
  sudoku explain --next puzzles.txt
  sudoku explain --summary --techniques medium,x-wing puzzles.txt
  sudoku explain --svg steps .1....2..3....3.")]
pub struct Explain {
    #[command(flatten)]
    input: Input,
    /// The techniques to allow: names, levels or all, with commas between; -name takes one away
    #[arg(long, value_name = "LIST", default_value = "all", allow_hyphen_values = true)]
    techniques: TechniqueSet,
    /// Give only the next step, as a hint
    #[arg(long, group = "extent")]
    next: bool,
    /// Give every step that could be taken next
    #[arg(long, group = "extent")]
    all_next: bool,
    /// Give one line for each puzzle: its level, and how often each technique is used
    #[arg(long, group = "extent")]
    summary: bool,
    /// Also draw each step, as PUZZLE-STEP.svg in this folder
    #[arg(long, value_name = "FOLDER")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    search: Search,
}

impl Explain {
    pub fn run(&self, global: &Global) -> Outcome {
        if let Some(folder) = &self.svg {
            fs::create_dir_all(folder).map_err(|error| Failure::file(folder, error))?;
        }
        answer::run(self, &self.input, global)
    }

    /// Draws each of `steps` on the position that it starts from.
    fn draw(&self, record: &Record, index: u64, start: &Position, steps: &[Step]) -> Outcome {
        let Some(folder) = &self.svg else { return Ok(()) };
        let mut position = start.clone();
        for (number, step) in (1..).zip(steps) {
            let picture = Picture::step(&position, step).givens(record.puzzle().givens());
            let path = folder.join(format!("{}-{number:03}.svg", index + 1));
            fs::write(&path, picture.to_svg())
                .map_err(|error| Failure::writing_file(&path, error))?;
            if !self.all_next {
                position.apply(step);
            }
        }
        Ok(())
    }
}

#[derive(Serialize)]
pub struct Explained {
    status: Status,
    #[serde(flatten)]
    steps: Steps,
    #[serde(skip)]
    start: Position,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Steps {
    Whole(Explanation),
    Next { steps: Vec<Step> },
    Summary { solved: bool, level: Level, counts: BTreeMap<Technique, usize> },
}

impl Task for Explain {
    type Answer = Explained;

    fn has_paragraphs(&self) -> bool {
        !self.next && !self.summary
    }

    fn answer(&self, record: &Record, index: u64) -> Result<Explained, NoAnswer> {
        let start = record.position(&self.search.solver()).map_err(|error| match error {
            ProgressError::Solve(error) => error.into(),
            mistake => NoAnswer::invalid(mistake),
        })?;
        let budget = self.search.budget();
        let steps = if self.next || self.all_next {
            let steps = match self.next {
                true => start.next_step(self.techniques, &budget)?.into_iter().collect(),
                false => start.all_steps(self.techniques, &budget)?,
            };
            self.draw(record, index, &start, &steps)?;
            Steps::Next { steps }
        } else {
            let path = start.explain(self.techniques, &budget)?;
            self.draw(record, index, &start, path.steps())?;
            match self.summary {
                true => Steps::Summary {
                    solved: path.is_solved(),
                    level: path.level(),
                    counts: path.counts(),
                },
                false => Steps::Whole(path),
            }
        };
        Ok(Explained { status: Status::Unique, steps, start })
    }
}

impl fmt::Display for Explained {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentence = |step: &Step| format!("{}: {step:#}", step.technique().title());
        match &self.steps {
            Steps::Whole(path) => {
                for (number, step) in (1..).zip(path.steps()) {
                    writeln!(f, "{number}. {}", sentence(step))?;
                }
                f.write_str(&ending(path.end()))
            }
            Steps::Next { steps } if steps.is_empty() => f.write_str(&ending(&self.start)),
            Steps::Next { steps } => {
                f.write_str(&steps.iter().map(sentence).collect::<Vec<_>>().join("\n"))
            }
            Steps::Summary { solved, level, counts } => {
                f.write_str(if *solved { level.name() } else { "stuck" })?;
                counts.iter().try_for_each(|(technique, count)| write!(f, " {technique}={count}"))
            }
        }
    }
}

fn ending(end: &Position) -> String {
    match end.contradiction() {
        Some(contradiction) => format!("Stopped, because {contradiction}: {}", end.digits()),
        None if end.is_solved() => format!("Solved: {}", end.digits()),
        None => format!("Stuck, with no allowed technique left to use: {}", end.digits()),
    }
}

impl Answer for Explained {
    fn drawn(&self, puzzle: &Puzzle) -> String {
        format!("{}\n{self}", draw::grid(puzzle, self.start.digits()))
    }
}
