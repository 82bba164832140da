//! What the seeds are made from: the project's own scenarios, and puzzles that the engine deals.

use std::fs;
use std::sync::LazyLock;

use serde_json::{Value, json};
use sudoku_engine::solve::Solver;
use sudoku_engine::{Dealer, Grid, Level, Puzzle, RuleKind, Rules};

use crate::dice::Dice;
use crate::invent;

const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// Puzzles that are quick to work on, as a call takes them. The first four have one solution.
pub static SMALL_PUZZLES: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let dealt = ["4+thermo", "4+twins", "4+killer", "6+kropki+arrow", "5+jigsaw", "6+x_sum"];
    let level = |variant: &str| if variant.starts_with('6') { Level::Medium } else { Level::Easy };
    let dealt = dealt.map(|variant| json!(deal(variant, level(variant))));
    let others = [CLASSIC, "12....1.........", "11.2............"].map(Value::from);
    let rest = [json!(deal("9", Level::Beyond)), json!(deal("6", Level::Beyond))];
    [&[json!(".1....2..3....3.")][..], &dealt, &others, &rest].concat()
});

/// A puzzle from its text or its JSON.
pub fn puzzle(form: &Value) -> Puzzle {
    form.as_str().unwrap_or(&form.to_string()).parse().unwrap()
}

/// The bytes that a call of the `rows` family takes.
pub fn row(call: &str) -> String {
    let values = CLASSIC.chars().map(|symbol| symbol.to_digit(10).unwrap_or(0) as u8 as char);
    values.chain(if call == "rows.judge" { "\u{2}\u{4}" } else { "" }.chars()).collect()
}

/// One puzzle of each kind of layout, and of several sizes. The smallest is first.
pub fn puzzles() -> Vec<Puzzle> {
    let plain = ["4", "6", "9", "12", "5+jigsaw", "4+killer", "6+killer+diagonal+jigsaw"];
    let mixed = ["4+twins", "4+samurai", "6+thermo+kropki", "6+anti_knight"];
    let with_rule = |&rule: &RuleKind| match rule {
        RuleKind::MagicSquare => format!("9+{rule}"),
        _ => format!("6+{rule}"),
    };
    let laid_out = RuleKind::ALL.iter().filter(|rule| !rule.has_clues() && !rule.has_grids());
    (plain.into_iter().chain(mixed).map(String::from).chain(laid_out.map(with_rule)))
        .map(|variant| deal(&variant, Level::Easy))
        .chain([Level::Hard, Level::Expert, Level::Beyond].map(|level| deal("6", level)))
        .collect()
}

/// The puzzles of the pinned links, which have every rule, and small ones with an invented clue.
pub fn with_clues() -> Vec<Puzzle> {
    let pins = include_str!("../../sudoku-engine/tests/format/files/links-1.jsonl").lines();
    let pinned = pins.map(|line| puzzle(&line.parse::<Value>().unwrap()["puzzle"]));
    let dice = &mut Dice(0);
    let mut with_clue = |rule: &RuleKind, side| {
        let first: Puzzle = (0..5000).find_map(|_| {
            let mut clue = invent::clue(side, dice);
            clue["rule"] = json!(rule);
            serde_json::from_value(json!({"rules": {"size": side, "clues": [clue]}})).ok()
        })?;
        Some(half_given(first.rules(), &Solver::new().solutions(&first).next()?.ok()?))
    };
    let rules = RuleKind::ALL.iter().filter(|rule| rule.has_clues());
    rules
        .flat_map(|rule| [with_clue(rule, 4), with_clue(rule, 6)])
        .flatten()
        .chain(pinned)
        .collect()
}

/// A puzzle that gives about half the digits of `solution`, and so may well have no other.
pub fn half_given(rules: &Rules, solution: &Grid) -> Puzzle {
    let mut text: Vec<char> = solution.to_string().chars().collect();
    (0..text.len()).filter(|at| at * at % 7 < 2 || at % 5 == 0).for_each(|at| text[at] = '.');
    Puzzle::new(rules.clone(), String::from_iter(text).parse().unwrap()).unwrap()
}

fn deal(variant: &str, level: Level) -> Puzzle {
    let dealer = Dealer::new(level).variant(variant.parse().unwrap());
    dealer.deal(7.into(), 0).unwrap().into_puzzle()
}

/// The requests of each scenario whose name starts with `prefix`.
pub fn scenarios(prefix: &str) -> Vec<Vec<Value>> {
    requests_in("scenarios", prefix)
}

/// The requests of each file of the call layer's pins.
pub fn pinned_requests() -> Vec<Vec<Value>> {
    requests_in("call", "")
}

fn requests_in(folder: &str, prefix: &str) -> Vec<Vec<Value>> {
    let folder = format!("{}/../sudoku-engine/tests/{folder}", env!("CARGO_MANIFEST_DIR"));
    let mut files: Vec<_> = fs::read_dir(folder).unwrap().map(Result::unwrap).collect();
    let is_wanted = |name: &str| name.starts_with(prefix) && name.ends_with(".jsonl");
    files.retain(|file| is_wanted(&file.file_name().to_string_lossy()));
    files.sort_by_key(fs::DirEntry::file_name);
    assert!(!files.is_empty(), "there are no {prefix} files of requests");
    let calls = |text: String| text.lines().step_by(2).map(|line| line.parse().unwrap()).collect();
    files.iter().map(|file| calls(fs::read_to_string(file.path()).unwrap())).collect()
}
