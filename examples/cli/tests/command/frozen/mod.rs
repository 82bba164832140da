//! Holds the command to the promises in `tests/frozen`, whose README gives their forms.

mod listing;
mod matching;
mod transcripts;

use std::fs;
use std::path::{Path, PathBuf};

fn frozen() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/frozen"))
}

/// A new folder that has a copy of each of the frozen `files`, and a font.
fn desk(name: &str) -> PathBuf {
    let folder = crate::folder(&format!("frozen-{name}"));
    for file in fs::read_dir(frozen().join("files")).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.join(file.file_name())).unwrap();
    }
    fs::write(folder.join("font.ttf"), dejavu::serif::regular()).unwrap();
    folder
}
