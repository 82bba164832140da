use std::collections::HashSet;
use std::io::Write;

use proptest::prelude::*;
use sudoku_engine::solve::{Batch, Count, Kernel, Solver, Status, Verdict};
use sudoku_engine::{Grid, Puzzle};

use crate::support::puzzles::{any_row, dancing_links, minimal_row, puzzle_of, sample};
use crate::support::seeded;
use crate::{all_solvers, kernel_solvers};

fn solves(grid: &Grid, puzzle: &Puzzle) -> bool {
    puzzle.rules().is_solved_by(grid)
        && puzzle.givens().digits().all(|(cell, digit)| grid.get(cell) == Some(digit))
}

#[test]
fn every_kernel_agrees_with_dancing_links_alone_and_in_a_batch() {
    let mut rows = sample(any_row(), 3000);
    for minimal in sample(minimal_row(), 60) {
        // A wrong digit that clashes with nothing takes a whole search to refute.
        rows.extend((0..81).step_by(7).map(|cell| {
            let mut row = minimal;
            row[cell] = (row[cell] + cell as u8) % 10;
            row
        }));
    }
    let expected: Vec<Verdict> =
        rows.iter().map(|row| dancing_links().verdict(&puzzle_of(row)).unwrap()).collect();
    for status in [Status::None, Status::Unique, Status::Multiple] {
        assert!(
            expected.iter().filter(|verdict| verdict.status() == status).count() > 300,
            "{status}"
        );
    }

    for solver in kernel_solvers() {
        let batch = Batch::new().threads(1).solver(solver.clone()).solve_rows(&rows);
        for (index, (row, expected)) in rows.iter().zip(&expected).enumerate() {
            let puzzle = puzzle_of(row);
            match (solver.verdict(&puzzle).unwrap(), expected) {
                (Verdict::Multiple(a, b), Verdict::Multiple(..)) => {
                    assert!(a != b && solves(&a, &puzzle) && solves(&b, &puzzle))
                }
                (verdict, expected) => assert_eq!(verdict, *expected, "{solver:?} {puzzle}"),
            }
            assert_eq!(batch.statuses[index], expected.status(), "{solver:?} {puzzle}");
            let solution =
                if let Verdict::Unique(grid) = expected { grid.values() } else { &[0; 81] };
            assert_eq!(batch.solutions[index], solution, "{solver:?} {puzzle}");
        }
    }

    // Written past the test harness, so that a passing run says what it covered.
    let covered: Vec<_> = Kernel::available().map(Kernel::name).collect();
    let missed: Vec<_> = Kernel::ALL
        .iter()
        .map(|kernel| kernel.name())
        .filter(|name| !covered.contains(name))
        .collect();
    writeln!(std::io::stderr(), "kernels covered: {covered:?}; not on this processor: {missed:?}")
        .unwrap();
}

/// Enough solutions for the lanes, which count the last two of a branch without visiting them.
#[test]
fn every_kernel_counts_thousands_exactly() {
    let mut largest = 0;
    for mut row in sample(minimal_row(), 12) {
        row.iter_mut().filter(|value| **value != 0).take(2).for_each(|value| *value = 0);
        let puzzle = puzzle_of(&row);
        let count = dancing_links().count_solutions(&puzzle, u64::MAX).unwrap().get();
        largest = largest.max(count);
        for solver in kernel_solvers() {
            let counts =
                [count - 1, count, count + 1].map(|it| solver.count_solutions(&puzzle, it));
            let expected =
                [Count::AtLeast(count - 1), Count::AtLeast(count), Count::Exactly(count)];
            assert_eq!(counts, expected.map(Ok), "{solver:?} {puzzle}");
        }
    }
    assert!(largest > 1000);
}

#[test]
fn only_the_kernels_that_the_processor_has_can_be_chosen() {
    for &kernel in Kernel::ALL {
        assert_eq!(
            Solver::new().kernel(kernel).is_ok(),
            Kernel::available().any(|other| other == kernel)
        );
    }
    assert_eq!(Kernel::available().last(), Some(Kernel::best()));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_solver_counts_alike(row in any_row(), limit in 0..400_u64) {
        let puzzle = puzzle_of(&row);
        let expected = dancing_links().count_solutions(&puzzle, limit);
        for solver in all_solvers() {
            prop_assert_eq!(solver.count_solutions(&puzzle, limit), expected, "{:?}", solver);
        }
    }

    #[test]
    fn the_iterator_gives_each_solution_once(row in any_row()) {
        let puzzle = puzzle_of(&row);
        let solutions: Vec<Grid> = puzzle.solutions().take(20).map(Result::unwrap).collect();
        prop_assert!(solutions.iter().all(|grid| solves(grid, &puzzle)));
        prop_assert_eq!(solutions.iter().collect::<HashSet<_>>().len(), solutions.len());
        prop_assert_eq!(solutions.len() as u64, puzzle.count_solutions(20).unwrap().get());
    }
}
