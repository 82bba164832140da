//! What holds for any puzzle.

use proptest::prelude::*;
use proptest::sample::select;
use sudoku_engine::logic::{Position, TechniqueSet};
use sudoku_engine::solve::Budget;
use sudoku_engine::{Level, Puzzle, Seed, Technique};

use crate::dealt;
use crate::replay::{assert_path_sound, assert_sound};
use crate::support::seeded;

const VARIANTS: [&str; 10] = [
    "6",
    "8",
    "7+jigsaw",
    "jigsaw",
    "diagonal",
    "windows",
    "odd_even",
    "6+killer",
    "6+consecutive",
    "magic_square",
];

/// At each point where singles run out, every step of every technique is sound.
fn assert_all_steps_sound(puzzle: &Puzzle) {
    let solution = puzzle.solve().unwrap();
    let mut position = Position::new(puzzle).known_unique();
    for (number, next) in puzzle.explain().unwrap().steps().iter().enumerate() {
        if number == 0 || next.technique().level() > Level::Medium {
            for step in position.all_steps(TechniqueSet::ALL, &Budget::default()).unwrap() {
                assert_sound(&position, &step, &solution);
            }
        }
        position.apply(next);
    }
    assert_eq!(position.digits(), &solution);
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn no_step_removes_a_digit_of_a_classic_solution(seed: u64) {
        assert_all_steps_sound(&dealt("classic", Level::Beyond, seed));
    }

    #[test]
    fn no_step_removes_a_digit_of_a_variant_solution(variant in select(&VARIANTS), seed: u64) {
        let puzzle = dealt(variant, Level::Easy, seed).minimise().unwrap();
        assert_all_steps_sound(&puzzle);
        assert_path_sound(&puzzle, &puzzle.explain().unwrap());
        prop_assert_eq!(puzzle.grade().unwrap(), puzzle.explain().unwrap().level());
    }

    #[test]
    fn steps_hold_in_every_solution_of_an_ambiguous_puzzle(seed: u64, blanked in 0..20usize) {
        let minimal = dealt("classic", Level::Easy, seed).minimise().unwrap();
        let mut givens = minimal.givens().clone();
        let (cell, _) = givens.digits().nth(blanked).unwrap();
        givens.set(cell, None).unwrap();
        let puzzle = Puzzle::plain(givens).unwrap();
        let path = Position::new(&puzzle).explain(TechniqueSet::ALL, &Budget::default()).unwrap();
        prop_assert!(!path.is_solved());
        for solution in puzzle.solutions().take(50).map(Result::unwrap) {
            let end = path.end();
            for (cell, digit) in solution.digits() {
                prop_assert!(end.digits().get(cell) == Some(digit) || end.candidates(cell).contains(digit));
            }
        }
    }

    #[test]
    fn a_level_and_its_needs_survive_relabelling_and_permuting(level in select(Level::ALL), seed: u64) {
        let puzzle = dealt("classic", level, seed);
        let twin = puzzle.random_equivalent(Seed::from(seed), 1);
        prop_assert_eq!(twin.grade(), Ok(level));
        prop_assert_eq!(twin.explain().unwrap().level(), level);
        for technique in TechniqueSet::LADDER.iter() {
            prop_assert_eq!(twin.needs(technique), puzzle.needs(technique));
        }
    }

    #[test]
    fn a_path_uses_only_the_techniques_allowed(
        allowed in proptest::sample::subsequence(Technique::ALL, 0..Technique::ALL.len()),
        seed: u64,
    ) {
        let allowed: TechniqueSet = allowed.into_iter().collect();
        let puzzle = dealt("classic", Level::Beyond, seed);
        let path = puzzle.explain_with(allowed).unwrap();
        assert_path_sound(&puzzle, &path);
        prop_assert!(path.counts().keys().all(|&technique| allowed.contains(technique)));
        prop_assert_eq!(path.end().next_step(allowed, &Budget::default()).unwrap(), None);
    }
}

#[test]
fn grids_of_every_width_of_set_are_explained_soundly() {
    for variant in ["12", "16", "18"] {
        let puzzle = dealt(variant, Level::Medium, 1);
        let path = puzzle.explain().unwrap();
        assert_eq!(path.level(), Level::Medium);
        assert_path_sound(&puzzle, &path);
        let start = Position::new(&puzzle);
        let solution = puzzle.solve().unwrap();
        start
            .all_steps(TechniqueSet::ALL, &Budget::default())
            .unwrap()
            .iter()
            .for_each(|step| assert_sound(&start, step, &solution));
    }
}
