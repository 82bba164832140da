use sudoku_engine::Puzzle;
use sudoku_engine::solve::{Batch, Budget, Cancel, Count, Status, Stopped};

use crate::all_solvers;
use crate::support::puzzles::{puzzle_of, sample, solved_row};

#[test]
fn a_spent_budget_is_its_own_result() {
    let empty = puzzle_of(&[0; 81]);
    for solver in all_solvers().map(|solver| solver.budget(Budget::steps(3))) {
        assert_eq!(solver.verdict(&empty), Err(Stopped::BudgetSpent));
        assert_eq!(solver.count_solutions(&empty, u64::MAX), Err(Stopped::BudgetSpent));
        assert_eq!(solver.solutions(&empty).collect::<Vec<_>>(), [Err(Stopped::BudgetSpent)]);

        let solved = sample(solved_row(), 1)[0];
        let batch = Batch::new().solver(solver).solve_rows(&[[0; 81], solved]);
        assert_eq!(batch.statuses, [Status::Unknown, Status::Unique]);
        assert_eq!(batch.solutions, [[0; 81], solved]);
    }
}

#[test]
fn endless_counting_can_be_cancelled_from_another_thread() {
    for solver in all_solvers() {
        let cancel = Cancel::new();
        let solver = solver.budget(Budget::unlimited().cancelled_by(&cancel));
        std::thread::scope(|scope| {
            let counting = scope.spawn(|| solver.count_solutions(&puzzle_of(&[0; 81]), u64::MAX));
            cancel.cancel();
            assert_eq!(counting.join().unwrap(), Err(Stopped::Cancelled));
        });
        assert_eq!(
            Batch::new().solver(solver).solve_rows(&[[0; 81]; 3]).statuses,
            [Status::Unknown; 3]
        );
    }
}

#[test]
fn a_count_says_whether_it_reached_the_limit() {
    let empty: Puzzle = ".".repeat(16).parse().unwrap();
    let counts = [0, 288, 289].map(|limit| empty.count_solutions(limit).unwrap());
    assert_eq!(counts, [Count::AtLeast(0), Count::AtLeast(288), Count::Exactly(288)]);
    assert_eq!(counts.map(|count| count.to_string()), ["0+", "288+", "288"]);
}
