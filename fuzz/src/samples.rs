//! What the seeds are made from: the project's own scenarios, and puzzles that the engine deals.

use std::fs;

use serde_json::Value;
use sudoku_engine::{Dealer, Level, Puzzle, RuleKind};

/// One puzzle of each kind of rule, and of several sizes. The smallest is first.
pub fn puzzles() -> Vec<Puzzle> {
    let plain = ["4", "6", "9", "12", "5+jigsaw", "4+killer", "6+killer+diagonal+jigsaw"];
    let with_rule = |&rule: &RuleKind| match rule {
        RuleKind::MagicSquare => format!("9+{rule}"),
        _ => format!("6+{rule}"),
    };
    (plain.map(String::from).into_iter().chain(RuleKind::ALL.iter().filter(|rule| !rule.has_clues() && !rule.has_grids()).map(with_rule)))
        .map(|variant| deal(&variant, Level::Easy))
        .chain([Level::Hard, Level::Expert, Level::Beyond].map(|level| deal("6", level)))
        .collect()
}

fn deal(variant: &str, level: Level) -> Puzzle {
    let dealer = Dealer::new(level).variant(variant.parse().unwrap());
    dealer.deal(7.into(), 0).unwrap().into_puzzle()
}

/// The requests of each scenario whose name starts with `prefix`.
pub fn scenarios(prefix: &str) -> Vec<Vec<Value>> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../sudoku-engine/tests/scenarios");
    let mut files: Vec<_> = fs::read_dir(folder).unwrap().map(Result::unwrap).collect();
    files.retain(|file| file.file_name().to_string_lossy().starts_with(prefix));
    files.sort_by_key(fs::DirEntry::file_name);
    assert!(!files.is_empty(), "there are no {prefix} scenarios");
    let calls = |text: String| text.lines().step_by(2).map(|line| line.parse().unwrap()).collect();
    files.iter().map(|file| calls(fs::read_to_string(file.path()).unwrap())).collect()
}
