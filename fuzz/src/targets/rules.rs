//! Names and puzzles. The first line is a name, a puzzle or a Solo ID; each later one is a step.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde_json::{Value, json};
use sudoku_engine::format::{self, Format, Reader, Record};
use sudoku_engine::logic::{Candidate, Position, Step, TechniqueSet};
use sudoku_engine::render::{Glyphs, Picture, Style};
use sudoku_engine::solve::{Method, SolveError};
use sudoku_engine::{Grid, Level, Puzzle, Rules, Seed, Variant};

use super::{assert_draws, solver, tried};
use crate::dice::Dice;
use crate::{invent, samples};

pub fn run(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    let mut lines = text.lines();
    let first = lines.next().unwrap_or_default();
    assert_prints_as_read::<Variant>(first);
    assert_prints_as_read::<TechniqueSet>(first);
    assert_prints_as_read::<Grid>(first);
    if let Ok(seed) = first.parse::<Seed>() {
        assert!(seed.to_text().parse::<Seed>().is_ok_and(|again| again == seed));
    }
    let from_solo = Reader::new(first.as_bytes()).format(Format::Solo).next().and_then(Result::ok);
    let puzzle = from_solo.map_or_else(|| first.parse(), |record| Ok(record.into_puzzle()));
    let Some(puzzle) = tried("a puzzle is read", puzzle) else { return };
    assert_round_trips(&puzzle);
    // A step is cheap to check, and its puzzle is the same from one mutation to the next.
    let steps: Vec<_> = lines
        .filter_map(|line| tried("a step is read", Step::from_json(line, puzzle.rules())))
        .collect();
    if steps.is_empty() {
        assert_solves(&puzzle);
        assert_draws(&Picture::new(&puzzle));
        assert_describes(puzzle.rules());
    }
    let mut position = Position::new(&puzzle);
    for step in steps.iter().take(3) {
        let json = serde_json::to_string(step).unwrap();
        assert_eq!(Step::from_json(&json, puzzle.rules()).as_ref(), Ok(step));
        assert_draws(&Picture::step(&position, step));
        position.apply(step);
    }
}

fn assert_prints_as_read<T: FromStr + Display + Debug + PartialEq>(text: &str) {
    if let Ok(value) = text.parse::<T>() {
        assert_eq!(value.to_string().parse::<T>().ok(), Some(value));
    }
}

fn assert_round_trips(puzzle: &Puzzle) {
    assert_eq!(puzzle.to_text().parse().as_ref(), Ok(puzzle));
    assert_eq!(Puzzle::from_json(&puzzle.to_json()).as_ref(), Ok(puzzle));
    let rules = serde_json::to_string(puzzle.rules()).unwrap();
    assert_eq!(&serde_json::from_str::<Rules>(&rules).unwrap(), puzzle.rules());
    if let Ok(id) = format::to_string([&Record::new(puzzle.clone())], Format::Solo) {
        let back = Reader::new(id.as_bytes()).next().unwrap().unwrap();
        assert_eq!(
            (back.puzzle().givens(), back.puzzle().variant()),
            (puzzle.givens(), puzzle.variant())
        );
    }
}

fn assert_describes(rules: &Rules) {
    _ = Glyphs::new(rules, &Style::new());
    for words in rules.statements().into_iter().chain([rules.words()]) {
        assert_ne!(words.to_string(), words.key(), "it has no wording");
    }
}

fn assert_solves(puzzle: &Puzzle) {
    // Few changes to the rules leave exactly one solution, so givens are also chosen to suit them.
    let empty =
        Puzzle::new(puzzle.rules().clone(), ".".repeat(puzzle.side().pow(2)).parse().unwrap())
            .unwrap();
    if let Some(Ok(solution)) = solver().solutions(&empty).next() {
        assert!(
            puzzle.rules().is_solved_by(&solution) && puzzle.rules().clashes(&solution).is_empty()
        );
        assert_solves_as_given(&samples::half_given(puzzle.rules(), &solution));
    }
    assert_solves_as_given(puzzle);
}

fn assert_solves_as_given(puzzle: &Puzzle) {
    let ended = |result: Result<Grid, SolveError>| {
        Some(result).filter(|result| !matches!(result, Err(SolveError::Stopped(_))))
    };
    let Some(result) = ended(solver().solve(puzzle)) else { return };
    if let Some(by_links) = ended(solver().method(Method::DancingLinks).solve(puzzle)) {
        assert_eq!(by_links.ok(), result.clone().ok(), "the solvers differ");
    }
    let Some(solution) = tried("a puzzle has one solution", result) else { return };
    let disguised = ended(solver().solve(&puzzle.random_equivalent(7.into(), 0)));
    assert!(disguised.is_none_or(|it| it.is_ok()), "an equivalent has no single solution");
    assert!(puzzle.rules().is_solved_by(&solution));
    assert!(puzzle.givens().digits().all(|(cell, digit)| solution.get(cell) == Some(digit)));

    let level = if puzzle.size() <= 9 { Level::Expert } else { Level::Easy };
    let Ok(path) = solver().explain(puzzle, TechniqueSet::up_to(level)) else { return };
    for step in path.steps() {
        let is_right = |it: &Candidate| solution.get(it.cell) == Some(it.digit);
        assert!(step.placements().iter().all(is_right), "{step}");
        assert!(!step.eliminations().iter().any(is_right), "{step}");
    }
}

/// Adds a clue or a grid to a puzzle's JSON.
pub fn grow(input: &str, dice: &mut Dice) -> Option<String> {
    let mut puzzle: Value = input.parse().ok()?;
    let rules = puzzle.get_mut("rules")?.as_object_mut()?;
    let side = rules.get("size")?.as_u64()?.clamp(4, 25) as usize;
    let (key, item) = match rules.contains_key("grids") && dice.one_in(2) {
        true => ("grids", json!([dice.below(2 * side), dice.below(2 * side)])),
        false => {
            let is_valid = |clue: &Value| {
                serde_json::from_value::<Rules>(json!({"size": side, "clues": [clue]})).is_ok()
            };
            ("clues", (0..100).map(|_| invent::clue(side, dice)).find(is_valid)?)
        }
    };
    rules.entry(key).or_insert(json!([])).as_array_mut()?.push(item);
    Some(puzzle.to_string())
}

pub fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = ["7", "hard", "x_wing,naked_single", "3x2+diagonal"].map(String::from).to_vec();
    seeds.extend(samples::with_clues().iter().map(Puzzle::to_json));
    for puzzle in samples::puzzles() {
        seeds.extend([puzzle.to_text(), puzzle.to_json(), puzzle.variant().to_string()]);
        seeds.extend(format::to_string([&Record::new(puzzle.clone())], Format::Solo));
        let mut steps = puzzle.explain().unwrap().steps().to_vec();
        steps.sort_by_key(Step::technique);
        steps.dedup_by_key(|step| step.technique());
        let json = steps.iter().map(|step| serde_json::to_string(step).unwrap());
        seeds.extend(json.map(|step| format!("{}\n{step}", puzzle.to_text())));
    }
    seeds.into_iter().map(String::into_bytes).collect()
}
