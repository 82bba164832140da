use clap::Args;
use serde::Serialize;
use sudoku_engine::{Level, Technique};

use crate::failure::Outcome;
use crate::json::to_json;
use crate::options::Global;
use crate::output::{Output, Report};
use crate::progress::Progress;

#[derive(Args)]
#[command(after_help = "\
They are listed in the order in which they are tried.

Examples:
  sudoku techniques")]
pub struct Techniques {}

/// With the keys that a step has for the same things.
#[derive(Serialize)]
struct Listed {
    technique: Technique,
    title: &'static str,
    level: Level,
}

impl Techniques {
    pub fn run(&self, global: &Global) -> Outcome {
        let mut report = Report::default();
        for &technique in Technique::ALL {
            let (level, title) = (technique.level(), technique.title());
            report.line(&match global.json {
                true => to_json(&Listed { technique, title, level }),
                false => format!("{technique:26}{level:8}{title}"),
            });
        }
        Output::open(global, Progress::default())?.deliver(&mut report)
    }
}
