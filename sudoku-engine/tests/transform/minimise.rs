use sudoku_engine::solve::{Budget, Cancel, SolveError, Solver, Stopped};
use sudoku_engine::transform::{MinimiseError, Minimiser};
use sudoku_engine::{Grid, Puzzle, Rules, Seed, Symmetry};

use crate::{CLASSIC, puzzle, support};

fn assert_minimal_part_of(smaller: &Puzzle, original: &Puzzle) {
    assert_eq!(smaller.rules(), original.rules());
    assert_eq!(smaller.solve(), original.solve());
    for (cell, digit) in smaller.givens().digits() {
        assert_eq!(original.givens().get(cell), Some(digit));
        let mut givens = smaller.givens().clone();
        givens.set(cell, None).unwrap();
        let without = Puzzle::new(smaller.rules().clone(), givens).unwrap();
        assert_eq!(without.solve(), Err(SolveError::MultipleSolutions), "{cell} is spare");
    }
}

#[test]
fn every_given_that_is_left_is_needed() {
    let original = puzzle(CLASSIC);
    assert_eq!(original.is_minimal(), Ok(false));
    let results =
        [0, 1, 2].map(|n| Minimiser::new().seed(Seed::from(n)).minimise(&original).unwrap());
    for smaller in &results {
        assert_minimal_part_of(smaller, &original);
        assert_eq!(smaller.is_minimal(), Ok(true));
        assert_eq!(smaller.minimise().as_ref(), Ok(smaller));
    }
    assert_ne!(results[0], results[1]);
}

#[test]
fn a_variant_is_minimised_under_its_own_rules() {
    let rules = Rules::builder("6+diagonal".parse().unwrap()).build().unwrap();
    let empty = Puzzle::new(rules.clone(), Grid::from_values([0; 36]).unwrap()).unwrap();
    let full = Puzzle::new(rules, empty.solutions().next().unwrap().unwrap()).unwrap();
    assert_minimal_part_of(&full.minimise().unwrap(), &full);
}

#[test]
fn a_symmetry_is_kept_or_refused() {
    let full = Puzzle::plain(puzzle(CLASSIC).solve().unwrap()).unwrap();
    for &symmetry in Symmetry::ALL {
        let smaller = Minimiser::new().symmetry(symmetry).minimise(&full).unwrap();
        assert!(symmetry.holds_for(smaller.givens()) && smaller.givens().filled() < 45);
        assert_eq!(&smaller.solve().unwrap(), full.givens());
    }
    let refused = Minimiser::new().symmetry(Symmetry::Vertical).minimise(&puzzle(CLASSIC));
    assert_eq!(refused, Err(MinimiseError::NotSymmetric(Symmetry::Vertical)));
}

#[test]
fn a_puzzle_without_one_solution_is_refused() {
    let empty = puzzle("................");
    assert_eq!(empty.minimise(), Err(SolveError::MultipleSolutions.into()));
    assert_eq!(empty.is_minimal(), Err(SolveError::MultipleSolutions));
    let clashing = puzzle("11..............").minimise();
    assert!(matches!(clashing, Err(MinimiseError::Solve(SolveError::Clash(_)))));
}

#[test]
fn a_cancelled_search_is_an_error_and_not_a_larger_puzzle() {
    let cancel = Cancel::new();
    cancel.cancel();
    let solver = Solver::new().budget(Budget::default().cancelled_by(&cancel));
    assert_eq!(solver.is_minimal(&puzzle(CLASSIC)), Err(Stopped::Cancelled.into()));
    let result = Minimiser::new().solver(solver).minimise(&puzzle(CLASSIC));
    assert_eq!(result, Err(SolveError::Stopped(Stopped::Cancelled).into()));
}

#[test]
fn the_default_result_is_the_same_for_good() {
    assert_eq!(
        puzzle(CLASSIC).minimise().unwrap().to_string(),
        "53..7.......19.....98....6.....6...34..8.3..17...2.....6....28.....19..5.......79"
    );
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn puzzles_known_to_be_minimal_are_found_so() {
    for (file, minimal) in [("speed/minimal.txt", true), ("speed/easy36.txt", false)] {
        for line in support::corpus(file).lines().take(100) {
            assert_eq!(puzzle(line).is_minimal(), Ok(minimal), "{line}");
        }
    }
}
