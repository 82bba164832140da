//! The targets that call the engine from Rust. Each has `run`, which panics on a finding, and
//! `seeds`.

pub mod calls;
pub mod files;
pub mod links;
pub mod messages;
pub mod rules;
pub mod saves;
pub mod snapshots;
pub mod words;

mod host;
mod requests;

use std::fmt::Display;

use sudoku_engine::Puzzle;
use sudoku_engine::render::Picture;
use sudoku_engine::solve::{Budget, Solver};

use crate::progress::tally;

/// Far below the default, which would let one input use the whole run.
fn small_budget() -> Budget {
    Budget::steps(300)
}

fn solver() -> Solver {
    Solver::new().budget(small_budget())
}

/// Whether calls that take no budget will end soon on `puzzle`.
pub fn is_quick(puzzle: &Puzzle) -> bool {
    puzzle.size() <= 12 && solver().verdict(puzzle).is_ok()
}

/// Whatever the input, an error is one line of modest length.
#[track_caller]
fn assert_plain(error: &impl Display) {
    let message = error.to_string();
    assert!(message.chars().count() < 2000 && !message.contains(char::is_control), "{message:?}");
}

/// The value of `result`, which is tallied under `what`.
#[track_caller]
fn tried<T>(what: &'static str, result: Result<T, impl Display>) -> Option<T> {
    tally(what, result.is_ok());
    result.inspect_err(assert_plain).ok()
}

#[track_caller]
fn assert_draws(picture: &Picture) {
    let svg = picture.to_svg();
    roxmltree::Document::parse(&svg).unwrap();
    assert!(!svg.contains("\"NaN") && !svg.contains(" NaN "), "{svg}");
}
