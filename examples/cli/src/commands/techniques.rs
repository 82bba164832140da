use clap::Args;
use serde::Serialize;
use sudoku_engine::{Level, Technique};

use crate::failure::Outcome;
use crate::json::to_json;
use crate::language::Language;
use crate::options::Global;
use crate::output::{Output, Report};
use crate::progress::Progress;
use crate::terminal::harmless;

#[derive(Args)]
#[command(after_help = "\
They are listed in the order in which they are tried.

Examples:
  sudoku techniques
  sudoku techniques --describe --language es")]
pub struct Techniques {
    /// Follow each with a paragraph that teaches it
    #[arg(long)]
    describe: bool,
    #[command(flatten)]
    language: Language,
}

/// With the keys that a step has for the same things.
#[derive(Serialize)]
struct Listed {
    technique: Technique,
    title: String,
    level: Level,
    description: String,
}

impl Techniques {
    pub fn run(&self, global: &Global) -> Outcome {
        let (catalogue, mut report) = (self.language.catalogue()?, Report::default());
        let say = |words| harmless(&catalogue.text(&words), &[]);
        for &technique in Technique::ALL {
            let (title, description) = (say(technique.words()), say(technique.description()));
            let level = technique.level();
            report.line(&match (global.json, self.describe) {
                (true, _) => to_json(&Listed { technique, title, level, description }),
                (_, true) => format!("{title} ({technique}, {level})\n{description}\n"),
                _ => format!("{technique:26}{level:8}{title}"),
            });
        }
        Output::open(global, Progress::default())?.deliver(&mut report)
    }
}
