//! Sudoku Explainer's rating.

#[path = "../support/mod.rs"]
mod support;

use sudoku_engine::logic::{Position, TechniqueSet};
use sudoku_engine::rate::{RateError, RatingVersion::V1};
use sudoku_engine::solve::{Batch, Budget, SolveError, Solver, Stopped};
use sudoku_engine::{Dealer, Level, Puzzle, Seed};

const PINNED: &str = include_str!("ratings-1.txt");

fn labelled(text: &str) -> impl Iterator<Item = (Puzzle, &str)> {
    text.lines().map(|line| (line[..81].parse().unwrap(), &line[82..]))
}

fn assert_rated_as_labelled(text: &str) {
    let (puzzles, expected): (Vec<_>, Vec<_>) = labelled(text).unzip();
    assert!(puzzles.len() > 100);
    let ratings = Batch::new().rate(&puzzles, V1);
    for ((puzzle, expected), rating) in puzzles.iter().zip(expected).zip(ratings) {
        assert_eq!(rating.unwrap().to_string(), expected, "{puzzle}");
    }
}

#[test]
fn version_1_never_changes() {
    assert_rated_as_labelled(PINNED);
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn every_rating_is_that_of_sudoku_explainer() {
    assert_rated_as_labelled(&support::corpus("levels/se-1.2.1.txt"));
}

#[test]
fn a_ceiling_changes_no_rating_up_to_it_and_gives_none_above() {
    for (puzzle, expected) in labelled(PINNED).take(100).step_by(3) {
        let er: f64 = expected.split('/').next().unwrap().parse().unwrap();
        let up_to = |ceiling| Solver::new().rate_up_to(&puzzle, V1, ceiling).unwrap();
        assert_eq!(up_to(er).unwrap().to_string(), expected);
        assert_eq!(up_to(er - 0.1), None, "{puzzle}");
    }
}

#[test]
fn nested_chains_stop_at_the_budget_unless_a_ceiling_comes_first() {
    let (puzzle, _) = labelled(PINNED).last().unwrap();
    let solver = Solver::new().budget(Budget::steps(20_000));
    assert!(solver.solve(&puzzle).is_ok());
    assert_eq!(solver.rate(&puzzle, V1), Err(SolveError::from(Stopped::BudgetSpent).into()));
    assert_eq!(solver.rate_up_to(&puzzle, V1, 8.9), Ok(None));
}

#[test]
fn only_classic_puzzles_with_one_solution_have_a_rating() {
    let rate = |text: &str| text.parse::<Puzzle>().unwrap().rate();
    assert!(matches!(rate(".1....2..3....3."), Err(RateError::NotClassic(_))));
    assert_eq!(rate(&".".repeat(81)), Err(SolveError::MultipleSolutions.into()));

    let full = Dealer::new(Level::Easy).deal(Seed::from(1), 0).unwrap().solution().to_string();
    assert_eq!(rate(&full).unwrap().to_string(), "0.0/0.0/0.0");
    let last_cell = rate(&format!(".{}", &full[1..])).unwrap();
    assert_eq!(serde_json::to_string(&last_cell).unwrap(), r#"{"er":1.0,"ep":1.0,"ed":1.0}"#);
}

/// The documented search, on the engine's other singles.
fn guesses(position: &Position) -> u64 {
    let path = position.explain(TechniqueSet::up_to(Level::Easy), &Budget::default()).unwrap();
    let end = path.end();
    let open = end.rules().cells().filter(|&cell| end.digits().get(cell).is_none());
    let cell = open.min_by_key(|&cell| end.candidates(cell).len());
    let Some(cell) = cell.filter(|_| end.contradiction().is_none()) else { return 0 };
    let guess = |digit| {
        let mut next = end.clone();
        next.place(cell, digit);
        1 + guesses(&next)
    };
    end.candidates(cell).iter().map(guess).sum()
}

#[test]
fn guesses_are_those_of_the_documented_search() {
    let mut total = 0;
    for (puzzle, _) in labelled(PINNED).take(90).step_by(6) {
        let expected = guesses(&Position::new(&puzzle));
        assert_eq!(Solver::new().guesses(&puzzle), Ok(expected), "{puzzle}");
        total += expected;
    }
    assert!(total > 30);
}
