//! One puzzle on several threads, and the size of its search.

use sudoku_engine::Puzzle;
use sudoku_engine::solve::{Budget, Count, Kernel, Method, Progress, Solver, Stopped};

#[test]
fn threads_count_what_one_does() {
    for (fifth_row, method, threads) in
        [("8", Method::Auto, 2), ("8", Method::Auto, 5), ("87", Method::Search, 3)]
    {
        let line = format!("123456789456789123789123456231674895{fifth_row:.<45}");
        let puzzle: Puzzle = line.parse().unwrap();
        // They are enough for the threads to start.
        let count = puzzle.count_solutions(u64::MAX).unwrap().get();
        assert_eq!(count, if method == Method::Auto { 177_624 } else { 33_396 });
        let solver = Solver::new().method(method).threads(threads);
        assert_eq!(solver.count_solutions(&puzzle, count + 1), Ok(Count::Exactly(count)));
        assert_eq!(solver.count_solutions(&puzzle, count - 1), Ok(Count::AtLeast(count - 1)));
    }
}

#[test]
fn threads_share_one_budget() {
    let empty: Puzzle = ".".repeat(81).parse().unwrap();
    for method in [Method::Auto, Method::Search] {
        let solver = Solver::new().method(method).threads(2).budget(Budget::steps(100_000));
        assert_eq!(solver.count_solutions(&empty, u64::MAX), Err(Stopped::BudgetSpent));
    }
}

#[test]
fn a_search_is_of_one_size_on_every_kernel_and_its_steps_are_its_budget() {
    let puzzle: Puzzle = r#"{"rules": {"size": 6, "clues": [{"rule": "anti_knight"}, {"rule": "thermo", "cells": [[0, 0], [0, 1], [0, 2]]}]}}"#.parse().unwrap();
    let measured = |kernel, steps| {
        let progress = Progress::new();
        let budget = Budget::steps(steps).watched_by(&progress);
        let count =
            Solver::new().kernel(kernel).unwrap().budget(budget).count_solutions(&puzzle, u64::MAX);
        (count, progress.statistics())
    };
    let (count, statistics) = measured(Kernel::best(), u64::MAX);
    assert_eq!(count, Ok(Count::Exactly(statistics.solutions)));
    assert!(
        statistics.dead_ends > 100 && statistics.guesses >= statistics.solutions,
        "{statistics:?}"
    );
    for kernel in Kernel::available() {
        assert_eq!(measured(kernel, statistics.steps), (count, statistics));
    }
    assert_eq!(measured(Kernel::best(), statistics.steps - 1).0, Err(Stopped::BudgetSpent));
}
