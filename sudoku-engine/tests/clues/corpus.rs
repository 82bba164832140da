//! Published puzzles.

use serde::Deserialize;
use serde_json::Value;
use sudoku_engine::solve::Batch;
use sudoku_engine::{Grid, Puzzle};

use crate::support::corpus;

#[derive(Deserialize)]
struct Published {
    id: String,
    puzzle: Value,
    solution: String,
    iss_ms: f64,
}

/// Those that another solver takes at most so long for.
fn published(most_ms: f64) -> (Vec<(String, Grid)>, Vec<Puzzle>) {
    let text = corpus("variants/published.jsonl");
    let all = text.lines().map(|line| serde_json::from_str::<Published>(line).unwrap());
    all.filter(|it| it.iss_ms <= most_ms)
        .map(|it| {
            (
                (it.id, it.solution.parse().unwrap()),
                serde_json::from_value::<Puzzle>(it.puzzle).unwrap(),
            )
        })
        .unzip()
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn every_published_solution_obeys_its_rules_and_the_quicker_ones_are_found() {
    let (answers, puzzles) = published(f64::INFINITY);
    assert_eq!(puzzles.len(), 1425);
    for ((id, solution), puzzle) in answers.iter().zip(&puzzles) {
        assert!(puzzle.is_solved_by(solution), "{id}");
    }
    let (answers, puzzles) = published(100.0);
    assert!(puzzles.len() > 1300);
    for ((id, solution), found) in answers.into_iter().zip(Batch::new().solve(&puzzles)) {
        assert_eq!(found, Ok(solution), "{id}");
    }
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn no_step_through_a_published_puzzle_removes_a_true_candidate() {
    let (answers, puzzles) = published(1.0);
    assert!(puzzles.len() > 400);
    let ladder = Batch::new().explain(&puzzles, sudoku_engine::logic::TechniqueSet::LADDER);
    for ((id, solution), path) in answers.into_iter().zip(ladder) {
        for step in path.unwrap().steps() {
            assert!(
                step.eliminations().iter().all(|it| solution.get(it.cell) != Some(it.digit)),
                "{id}: {step}"
            );
            assert!(
                step.placements().iter().all(|it| solution.get(it.cell) == Some(it.digit)),
                "{id}: {step}"
            );
        }
    }
}
