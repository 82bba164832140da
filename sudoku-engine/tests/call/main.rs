//! The call layer, as a binding uses it.

mod errors;
#[path = "../stored/matching.rs"]
mod matching;
mod objects;
mod pins;
mod promise;
mod schema;
mod training;

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use sudoku_engine::call::Session;

const SMALL: &str = ".1....2..3....3.";

/// The files in this folder that end in `extension`.
fn files(extension: &str) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/call");
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|it| it == extension)).collect()
}

/// The whole reply.
fn ask(session: &mut Session, request: &Value) -> Value {
    serde_json::from_str(&session.call(&request.to_string(), &[]).to_json()).unwrap()
}
