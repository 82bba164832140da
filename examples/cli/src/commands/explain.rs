use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{fmt, fs};

use clap::Args;
use serde::Serialize;
use sudoku_engine::format::{ProgressError, Record};
use sudoku_engine::logic::{Explanation, Position, Step, TechniqueSet};
use sudoku_engine::render::Picture;
use sudoku_engine::solve::Status;
use sudoku_engine::words::Catalogue;
use sudoku_engine::{Level, Puzzle, Technique};

use crate::answer;
use crate::draw;
use crate::failure::{Failure, Outcome};
use crate::input::Input;
use crate::language::Language;
use crate::options::{Global, Search};
use crate::task::{Answer, NoAnswer, Task};
use crate::terminal::harmless;

#[derive(Args)]
#[command(after_help = "\
If the input has a player's digits or pencil marks, the steps go on from there.

Examples:
  sudoku explain .1....2..3....3.
  sudoku explain --next --language es puzzles.txt
  sudoku explain --short --by-technique puzzles.txt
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
    /// Leave out the steps whose eliminations nothing later uses
    #[arg(long, conflicts_with_all = ["next", "all_next"])]
    short: bool,
    /// List the steps by technique, simplest first, each with its number in the path
    #[arg(long, group = "extent")]
    by_technique: bool,
    /// Also draw each step, as PUZZLE-STEP.svg in this folder
    #[arg(long, value_name = "FOLDER")]
    svg: Option<PathBuf>,
    /// Follow each chain with its Eureka notation
    #[arg(long)]
    eureka: bool,
    #[command(flatten)]
    language: Language,
    #[command(flatten)]
    search: Search,
}

/// The options, with the catalogue that they name.
struct Explainer<'a>(&'a Explain, Catalogue);

impl Explain {
    pub fn run(&self, global: &Global) -> Outcome {
        if let Some(folder) = &self.svg {
            fs::create_dir_all(folder).map_err(|error| Failure::file(folder, error))?;
        }
        answer::run(&Explainer(self, self.language.catalogue()?), &self.input, global)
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
    #[serde(skip)]
    catalogue: Catalogue,
    #[serde(skip)]
    eureka: bool,
    #[serde(skip)]
    by_technique: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Steps {
    Whole(Box<Explanation>),
    Next { steps: Vec<Step> },
    Summary { solved: bool, level: Level, counts: BTreeMap<Technique, usize> },
}

impl Task for Explainer<'_> {
    type Answer = Explained;

    fn has_paragraphs(&self) -> bool {
        !self.0.next && !self.0.summary
    }

    fn answer(&self, record: &Record, index: u64) -> Result<Explained, NoAnswer> {
        let Self(options, catalogue) = self;
        let start = record.position(&options.search.solver()).map_err(|error| match error {
            ProgressError::Solve(error) => error.into(),
            mistake => NoAnswer::invalid(mistake),
        })?;
        let budget = options.search.budget();
        let steps = if options.next || options.all_next {
            let steps = match options.next {
                true => start.next_step(options.techniques, &budget)?.into_iter().collect(),
                false => start.all_steps(options.techniques, &budget)?,
            };
            options.draw(record, index, &start, &steps)?;
            Steps::Next { steps }
        } else {
            let path = start.explain(options.techniques, &budget)?;
            let path = if options.short { path.shortened() } else { path };
            options.draw(record, index, &start, path.steps())?;
            match options.summary {
                true => Steps::Summary {
                    solved: path.is_solved(),
                    level: path.level(),
                    counts: path.counts(),
                },
                false => Steps::Whole(Box::new(path)),
            }
        };
        Ok(Explained {
            status: Status::Unique,
            steps,
            start,
            catalogue: catalogue.clone(),
            eureka: options.eureka,
            by_technique: options.by_technique,
        })
    }
}

impl fmt::Display for Explained {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ending = |end: &Position| harmless(&self.catalogue.text(&end.ending()), &[]);
        let sentence = |step: &Step| {
            let lines = harmless(&step.lines(&self.catalogue), &['\n']);
            match self.eureka.then(|| step.eureka()).flatten() {
                Some(eureka) => format!("{lines}\n    {eureka}"),
                None => lines,
            }
        };
        match &self.steps {
            Steps::Whole(path) => {
                let places = match self.by_technique {
                    true => path.by_technique().into_values().flatten().collect(),
                    false => Vec::from_iter(0..path.steps().len()),
                };
                for place in places {
                    writeln!(f, "{}. {}", place + 1, sentence(&path.steps()[place]))?;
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

impl Answer for Explained {
    fn catalogue(&self) -> &Catalogue {
        &self.catalogue
    }

    fn drawn(&self, puzzle: &Puzzle) -> String {
        format!("{}\n{self}", draw::grid(puzzle, self.start.digits()))
    }
}
