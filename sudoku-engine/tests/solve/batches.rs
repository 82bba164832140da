use sudoku_engine::Puzzle;
use sudoku_engine::solve::{Batch, Status};

use crate::all_solvers;
use crate::support::puzzles::{any_row, puzzle_of, sample, solved_row};

#[test]
fn results_keep_their_order_on_any_number_of_threads() {
    let rows = sample(any_row(), 500).repeat(10);
    let alone = Batch::new().threads(1).solve_rows(&rows);
    assert_eq!(alone.statuses[4500..], alone.statuses[..500]);
    for threads in [0, 2, 5] {
        assert_eq!(Batch::new().threads(threads).solve_rows(&rows), alone);
    }
}

#[test]
fn puzzles_of_mixed_sizes_get_the_answers_that_they_get_alone() {
    let mut puzzles: Vec<Puzzle> = sample(any_row(), 300).iter().map(puzzle_of).collect();
    for place in [0, 77, 300] {
        puzzles.insert(place, ".1....2..3....3.".parse().unwrap());
    }
    let alone: Vec<_> = puzzles.iter().map(Puzzle::solve).collect();
    assert_eq!(Batch::new().threads(2).solve(&puzzles), alone);
}

#[test]
fn a_value_that_is_no_digit_spoils_only_its_own_row() {
    let solved = sample(solved_row(), 1)[0];
    for solver in all_solvers() {
        let batch = Batch::new().solver(solver);
        for value in 10..=u8::MAX {
            let mut bad = solved;
            bad[usize::from(value) % 81] = value;
            let results = batch.solve_rows(&[bad, solved]);
            assert_eq!(results.statuses, [Status::Invalid, Status::Unique]);
            assert_eq!(results.solutions, [[0; 81], solved]);
        }
    }
}

#[test]
fn outputs_are_overwritten_and_must_fit() {
    let (mut statuses, mut solutions) = ([Status::Unique], [[7; 81]]);
    let error =
        Batch::new().solve_rows_into(&[[1; 81]; 2], &mut statuses, &mut solutions).unwrap_err();
    assert_eq!(error.to_string(), "there are 2 inputs, but an output has room for 1");
    Batch::new().solve_rows_into(&[[1; 81]], &mut statuses, &mut solutions).unwrap();
    assert_eq!((statuses, solutions), ([Status::None], [[0; 81]]));
    assert!(Batch::new().solve_rows(&[]).statuses.is_empty());
}
