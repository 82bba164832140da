//! The kernels' grader against the ladder that explains.

use sudoku_engine::logic::TechniqueSet;
use sudoku_engine::solve::{Batch, Status};
use sudoku_engine::{Level, Puzzle};

use crate::kernel_solvers;
use crate::support::corpus;
use crate::support::puzzles::{Row, any_row, minimal_row, puzzle_of, sample};

/// Checks every kernel on `rows`, and returns the ladder's levels.
fn check(rows: &[Row]) -> Vec<Option<Level>> {
    let by_ladder =
        |row| puzzle_of(row).explain_with(TechniqueSet::LADDER).map(|path| path.level());
    let expected: Vec<_> = rows.iter().map(by_ladder).collect();
    for solver in kernel_solvers() {
        let graded = Batch::new().solver(solver.clone()).grade_rows(rows);
        assert_eq!(
            Batch::new()
                .solver(solver.clone())
                .grade(&rows.iter().map(puzzle_of).collect::<Vec<_>>()),
            expected
        );
        for (index, (row, expected)) in rows.iter().zip(&expected).enumerate() {
            let puzzle = puzzle_of(row);
            assert_eq!(solver.grade(&puzzle), *expected, "{puzzle}");
            assert_eq!(graded.levels[index], expected.ok(), "{puzzle}");
            assert_eq!(
                graded.statuses[index],
                expected.map_or_else(|error| error.status(), |_| Status::Unique)
            );
        }
    }
    expected.into_iter().map(Result::ok).collect()
}

#[test]
fn every_kernel_grades_as_the_ladder_does() {
    let levels = check(&[sample(minimal_row(), 400), sample(any_row(), 500)].concat());
    assert!(
        Level::ALL.iter().all(|&level| levels.contains(&Some(level))) && levels.contains(&None)
    );
}

#[test]
fn a_value_that_is_no_digit_has_no_level() {
    let graded = Batch::new().grade_rows(&[[10; 81], [255; 81]]);
    assert_eq!((graded.statuses, graded.levels), (vec![Status::Invalid; 2], vec![None; 2]));
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn every_kernel_grades_outside_puzzles_as_the_ladder_does() {
    for name in ["levels/levels.txt", "speed/minimal.txt"] {
        let row = |line: &str| *line[..81].parse::<Puzzle>().unwrap().as_classic_row().unwrap();
        check(&corpus(name).lines().take(6000).map(row).collect::<Vec<_>>());
    }
}
