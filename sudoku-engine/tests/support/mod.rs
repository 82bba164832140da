//! What the test programs share.
#![allow(dead_code, reason = "each test program uses its own part of this")]

pub mod puzzles;
pub mod variant_corpus;

use std::path::PathBuf;

use proptest::test_runner::{Config, RngSeed};

/// The path of a file of outside data. Tests that call this are marked `#[ignore]`.
pub fn corpus_path(name: &str) -> PathBuf {
    let folder = std::env::var_os("SUDOKU_CORPUS").expect("SUDOKU_CORPUS names the outside data");
    PathBuf::from(folder).join(name)
}

/// The text of a file of outside data.
pub fn corpus(name: &str) -> String {
    let path = corpus_path(name);
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// Settings for a property test that tries the same `cases` on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// The rules that have fields of their own, and no clues.
pub fn first_rules() -> impl Iterator<Item = sudoku_engine::RuleKind> + Clone {
    sudoku_engine::RuleKind::ALL
        .iter()
        .copied()
        .filter(|rule| !rule.has_clues() && !rule.has_grids())
}
