use std::fmt;

use clap::Args;
use serde::Serialize;
use sudoku_engine::format::Record;
use sudoku_engine::render::{Glyphs, Style};
use sudoku_engine::words::Catalogue;

use crate::answer;
use crate::failure::Outcome;
use crate::input::Input;
use crate::json::to_json;
use crate::language::Language;
use crate::options::Global;
use crate::task::{Answer, NoAnswer, Task};

#[derive(Args)]
#[command(after_help = "\
By default it names every cell of every cage and clue, for a reader who has no picture.

Examples:
  sudoku rules .1....2..3....3.
  sudoku deal --variant killer | sudoku rules --brief --language es")]
pub struct StateRules {
    #[command(flatten)]
    input: Input,
    /// Say only what goes with a picture
    #[arg(long, group = "form")]
    brief: bool,
    /// Give the shapes that draw the rules, as JSON
    #[arg(long, group = "form")]
    glyphs: bool,
    #[command(flatten)]
    language: Language,
}

struct Stater<'a>(&'a StateRules, Catalogue);

impl StateRules {
    pub fn run(&self, global: &Global) -> Outcome {
        answer::run(&Stater(self, self.language.catalogue()?), &self.input, global)
    }
}

impl Task for Stater<'_> {
    type Answer = Stated;

    fn has_paragraphs(&self) -> bool {
        !self.0.brief && !self.0.glyphs
    }

    fn answer(&self, record: &Record, _index: u64) -> Result<Stated, NoAnswer> {
        let (Self(options, catalogue), rules) = (self, record.puzzle().rules());
        if options.glyphs {
            return Ok(Stated::Drawn(Glyphs::new(rules, &Style::new())));
        }
        let messages = if options.brief { vec![rules.words()] } else { rules.statements() };
        Ok(Stated::Said {
            statements: messages.iter().map(|words| catalogue.text(words)).collect(),
        })
    }
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Stated {
    Said { statements: Vec<String> },
    Drawn(Glyphs),
}

impl fmt::Display for Stated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Said { statements } => f.write_str(&statements.join("\n")),
            Self::Drawn(glyphs) => f.write_str(&to_json(glyphs)),
        }
    }
}

impl Answer for Stated {}
