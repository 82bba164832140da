//! Games and races kept as data. The tests of C, Python and JavaScript run the same files, so that
//! every language is known to give the same results.
//!
//! In each `.jsonl` file here, a request to one session is followed by its reply, byte for byte.
//! After a deliberate change to the engine, `scripts/generate` records the replies again.

use std::path::{Path, PathBuf};
use std::{env, fs};

use sudoku_engine::call::Session;

fn files() -> Vec<(PathBuf, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/scenarios");
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.extension().unwrap() == "jsonl");
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

#[test]
fn every_call_gives_what_is_recorded() {
    assert!(!files().is_empty());
    for (path, recorded) in files() {
        let mut session = Session::new();
        let answered = |request| format!("{request}\n{}\n", session.call(request, &[]).to_json());
        let made: String = recorded.lines().step_by(2).map(answered).collect();
        if env::var_os("SUDOKU_GENERATE").is_some() {
            fs::write(&path, &made).unwrap();
            continue;
        }
        for (number, (made, recorded)) in (1..).zip(made.lines().zip(recorded.lines())) {
            assert_eq!(made, recorded, "{}:{number}", path.display());
        }
        assert_eq!(made.lines().count(), recorded.lines().count(), "{}", path.display());
    }
}
