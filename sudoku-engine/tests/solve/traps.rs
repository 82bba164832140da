//! Inputs that have hung or fooled other solvers.

use sudoku_engine::solve::{Batch, Budget, SolveError, Status};
use sudoku_engine::{Cell, Puzzle};

use crate::kernel_solvers;

const TRAPS: [(&str, Status); 5] = [
    (
        "11...............................................................................",
        Status::None,
    ),
    (
        ".................................................................................",
        Status::Multiple,
    ),
    (
        "001000000200000000003000000400000005005000600600000040007103000800000000009020000",
        Status::Multiple,
    ),
    (
        "874630251195247836263581479342718695758396142916054783431865927629473518587129364",
        Status::None,
    ),
    (
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
        Status::None,
    ),
];

#[test]
fn traps_are_answered_within_a_small_budget() {
    for solver in kernel_solvers().map(|solver| solver.budget(Budget::steps(30_000))) {
        for (line, status) in TRAPS {
            let puzzle: Puzzle = line.parse().unwrap();
            assert_eq!(
                solver.verdict(&puzzle).map(|verdict| verdict.status()),
                Ok(status),
                "{line}"
            );
            let batch = Batch::new().solver(solver.clone());
            assert_eq!(
                batch.solve_rows(&[*puzzle.as_classic_row().unwrap()]).statuses,
                [status],
                "{line}"
            );
        }
    }
}

#[test]
fn clashing_givens_are_named() {
    let error = TRAPS[0].0.parse::<Puzzle>().unwrap().solve().unwrap_err();
    let SolveError::Clash(clash) = error else { panic!("{error:?}") };
    assert_eq!((clash.first, clash.second), (Cell::new(0, 0), Cell::new(0, 1)));
    assert_eq!(error.to_string(), "the puzzle has no solution: r1c1 and r1c2 both hold 1");
}
