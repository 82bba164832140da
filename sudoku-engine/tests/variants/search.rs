//! The search, on puzzles long enough to make it restart and strengthen its model.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use sudoku_engine::solve::{Budget, Method, Solver, Status, Stopped};
use sudoku_engine::{Level, Puzzle};

use crate::deal;
use crate::naive::Naive;

fn solutions_by(method: Method, puzzle: &Puzzle) -> Vec<Vec<u8>> {
    let solutions = Solver::new().method(method).solutions(puzzle);
    let mut found: Vec<_> = solutions.map(|grid| grid.unwrap().values().to_vec()).collect();
    found.sort();
    found
}

#[test]
fn it_lists_each_solution_once_as_dancing_links_does() {
    let mut counts = BTreeSet::new();
    for variant in ["9", "jigsaw", "windows", "diagonal+odd_even", "12"] {
        for index in 0..3 {
            let puzzle = deal(variant, Level::Beyond, index).into_puzzle();
            let mut givens = puzzle.givens().clone();
            givens.set(puzzle.givens().digits().next().unwrap().0, None).unwrap();
            let looser = Puzzle::new(puzzle.rules().clone(), givens).unwrap();
            let found = solutions_by(Method::Search, &looser);
            assert_eq!(found, solutions_by(Method::DancingLinks, &looser));
            counts.insert(found.len());
        }
    }
    assert!(counts.len() > 5, "{counts:?}");
}

#[test]
fn it_lists_the_solutions_of_a_killer_with_gaps_as_the_naive_solver_does() {
    for index in 0..6 {
        let mut json: Value =
            serde_json::from_str(&deal("killer", Level::Medium, index).puzzle().to_json()).unwrap();
        json["rules"]["cages"].as_array_mut().unwrap().drain(10..15);
        let mut expected = Naive::new(&json).solutions(usize::MAX);
        expected.sort();
        assert_eq!(solutions_by(Method::Search, &json.to_string().parse().unwrap()), expected);
    }
}

#[test]
fn empty_large_grids_have_several_solutions() {
    for rules in [
        json!({"size": 25}),
        json!({"size": 20, "diagonal": true}),
        json!({"size": 16, "windows": true}),
    ] {
        let puzzle: Puzzle = json!({"rules": rules}).to_string().parse().unwrap();
        let verdict = Solver::new().budget(Budget::steps(100_000)).verdict(&puzzle);
        assert_eq!(verdict.map(|verdict| verdict.status()), Ok(Status::Multiple));
    }
}

#[test]
fn a_pigeonhole_is_refuted_by_counting() {
    // Thirteen cells of a row share twelve digits, which guessing takes 12! steps to see.
    let digits: Vec<u8> = (1..=12).collect();
    let marks: Value =
        (0..25).step_by(2).map(|column| json!({"cell": [0, column], "digits": digits})).collect();
    let puzzle: Puzzle =
        json!({"rules": {"size": 25, "pencil_marks": marks}}).to_string().parse().unwrap();
    let verdict = Solver::new().budget(Budget::steps(100_000)).verdict(&puzzle);
    assert_eq!(verdict.map(|verdict| verdict.status()), Ok(Status::None));
}

#[test]
fn it_stops_when_its_budget_is_spent() {
    let puzzle: Puzzle = r#"{"rules": {"size": 9, "magic_square": [3, 3]}}"#.parse().unwrap();
    let solver = Solver::new().budget(Budget::steps(500));
    assert_eq!(solver.count_solutions(&puzzle, u64::MAX), Err(Stopped::BudgetSpent));
    assert_eq!(solver.solutions(&puzzle).last(), Some(Err(Stopped::BudgetSpent)));
}
