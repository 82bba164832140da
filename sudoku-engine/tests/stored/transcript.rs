//! Reading the stored files.

use std::any::Any;
use std::fs;
use std::path::Path;

use serde::Deserialize;
use serde_json::{Value, json};
use sudoku_engine::call::{CallError, Session};

use crate::matching::difference;

/// The caller's clock when a file is opened. None was saved at this time.
pub const OPENED_AT: u64 = 7_000_000_000;

pub struct Transcript {
    pub name: String,
    pub saved: String,
    pub lines: Vec<Line>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    pub now: u64,
    pub call: String,
    #[serde(default)]
    pub who: String,
    #[serde(default)]
    pub with: Value,
    pub gives: Value,
}

impl Transcript {
    /// Every file in `folder`, which has at least so many.
    pub fn all_in(folder: &str, at_least: usize) -> Vec<Self> {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored").join(folder);
        let files = fs::read_dir(&folder).unwrap();
        let all: Vec<Self> = files.map(|file| Self::read(&file.unwrap().path())).collect();
        assert!(all.len() >= at_least, "a file is missing from {}", folder.display());
        all
    }

    fn read(path: &Path) -> Self {
        let text = fs::read_to_string(path).unwrap();
        let (saved, calls) = text.split_once('\n').unwrap();
        let lines: Vec<Line> = calls.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
        assert!(!lines.is_empty());
        Self { name: path.display().to_string(), saved: saved.to_owned(), lines }
    }

    /// Makes each call in turn, and requires all that it gave then.
    pub fn replay(&self, mut call: impl FnMut(&Line) -> Value) {
        for (number, line) in (2..).zip(&self.lines) {
            if let Some(difference) = difference(&line.gives, &call(line)) {
                panic!("{}:{number}: gives{difference}", self.name);
            }
        }
    }
}

/// What a call of the call layer gives.
pub fn ask(subject: &mut dyn Any, call: &str, with: Value) -> Result<Value, CallError> {
    let request = json!({"call": call, "with": with}).to_string();
    let reply = Session::new().call_on(subject, &request, &[]);
    reply.result().map(|gives| gives.parse().unwrap()).map_err(CallError::clone)
}

/// The version of a save or a snapshot.
pub fn version(saved: &str) -> u64 {
    saved.parse::<Value>().unwrap()["version"].as_u64().unwrap()
}
