use sudoku_engine::solve::{Batch, Count, Status};
use sudoku_engine::{Grid, Puzzle};

use crate::support::corpus;
use crate::{all_solvers, kernel_solvers};

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn published_counts_and_solutions_are_matched() {
    let text = corpus("levels/counts.txt");
    assert_eq!(text.lines().count(), 43);
    for line in text.lines() {
        let fields: Vec<&str> = line.split(':').collect();
        let puzzle: Puzzle = fields[0].parse().unwrap();
        for solver in all_solvers() {
            assert_eq!(
                solver.count_solutions(&puzzle, 10_000),
                Ok(Count::Exactly(fields[1].parse().unwrap())),
                "{line}"
            );
            if fields[1] == "1" {
                assert_eq!(solver.solve(&puzzle).unwrap().to_string(), fields[2]);
            }
        }
    }
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn benchmark_sets_have_their_known_verdicts() {
    let sets = [
        ("17-clue", Status::Unique),
        ("top1465", Status::Unique),
        ("hardest-1106", Status::Unique),
        ("many-solutions", Status::Multiple),
    ];
    for (name, status) in sets {
        let puzzles: Vec<Puzzle> = corpus(&format!("speed/{name}.txt"))
            .lines()
            .take(1500)
            .map(|line| line.parse().unwrap())
            .collect();
        for solver in kernel_solvers() {
            for (puzzle, result) in
                puzzles.iter().zip(Batch::new().solver(solver.clone()).solve(&puzzles))
            {
                assert_eq!(result, solver.solve(puzzle), "{puzzle}");
                let is_solution = |grid: &Grid| puzzle.rules().is_solved_by(grid);
                assert!(result.iter().all(is_solution), "{puzzle}");
                assert_eq!(
                    result.map_or_else(|error| error.status(), |_| Status::Unique),
                    status,
                    "{puzzle}"
                );
            }
        }
    }
}
