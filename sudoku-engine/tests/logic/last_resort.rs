//! Help on puzzles that no short argument gets through.

use sudoku_engine::game::{Game, GameStatus};
use sudoku_engine::logic::{Position, TechniqueSet};
use sudoku_engine::solve::Budget;
use sudoku_engine::{Puzzle, Technique};

use crate::replay::assert_path_sound;

/// Two dealt puzzles on which what-ifs alone spend the default budget.
const CONSECUTIVE: &str = include_str!("dealt-9-consecutive-beyond.json");
const KILLER: &str = include_str!("dealt-25-killer-beyond.json");

#[test]
fn explanations_reach_the_end_with_sound_arguments() {
    let puzzle: Puzzle = CONSECUTIVE.parse().unwrap();
    let path = puzzle.explain().unwrap();
    assert!(path.is_solved());
    assert_path_sound(&puzzle, &path);
    assert!(KILLER.parse::<Puzzle>().unwrap().explain().unwrap().is_solved());
}

#[test]
fn hints_reach_the_end_on_a_small_budget_and_own_up_to_a_search() {
    let mut game = Game::new(CONSECUTIVE.parse().unwrap()).unwrap();
    let mut searches = 0;
    while game.status() == GameStatus::Playing {
        let hint = game.hint_within(&Budget::steps(150_000)).unwrap();
        if hint.technique() == Some(Technique::Search) {
            let [step] = hint.steps() else { panic!("a search rests on no other step") };
            assert!(step.to_string().contains("A computer search"));
            searches += 1;
        }
        game.apply_hint(0).unwrap();
    }
    assert_eq!(game.status(), GameStatus::Solved);
    assert!((1..8).contains(&searches), "{searches}");
}

#[test]
fn there_is_no_search_without_what_ifs() {
    let patterns = TechniqueSet::ALL.without(Technique::WhatIf);
    let path = Position::new(&CONSECUTIVE.parse().unwrap()).explain(patterns, &Budget::default());
    assert!(!path.unwrap().is_solved());
}
