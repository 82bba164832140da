//! Counting the solutions of one puzzle, beside tdoku.

use sudoku_engine::solve::{Count, Kernel, Solver};
use sudoku_engine::{Grid, Puzzle};

use crate::peers::Tdoku;
use crate::solving::Sets;
use crate::timing::{interleave, thread_time};

const LIMIT: u64 = 1_000_000;

pub fn counting(sets: &Sets, tdoku: &Tdoku) {
    let starts = [&sets.seventeen_clue()[0], &sets.minimal()[0]];
    let puzzles = [loosened(starts[0]), loosened(starts[1]), starts[0].rules().clone().into()];
    println!(
        "\n| Counting a million, times as fast as tdoku | From 17-clue | From minimal | The empty grid |"
    );
    println!("|---|--:|--:|--:|");
    for kernel in Kernel::available() {
        let solver = Solver::new().kernel(kernel).expect("an available kernel");
        let ratios = puzzles.each_ref().map(|puzzle| {
            let line = Tdoku::line(puzzle.as_classic_row().expect("a classic puzzle"));
            let pairs = interleave(
                || thread_time(|| assert!(reaches_limit(&solver, puzzle))).0,
                || thread_time(|| assert_eq!(tdoku.count(&line, LIMIT as usize) as u64, LIMIT)).0,
            );
            format!("{:.1}", pairs.ratio)
        });
        println!("| {kernel} | {} |", ratios.join(" | "));
    }
}

fn reaches_limit(solver: &Solver, puzzle: &Puzzle) -> bool {
    solver.count_solutions(puzzle, LIMIT) == Ok(Count::AtLeast(LIMIT))
}

/// The puzzle without its first few givens: as few as leave it a million solutions.
fn loosened(puzzle: &Puzzle) -> Puzzle {
    let mut values = puzzle.givens().values().to_vec();
    loop {
        *values.iter_mut().find(|value| **value != 0).expect("a given") = 0;
        let givens = Grid::from_values(values.clone()).expect("a grid");
        let looser = Puzzle::new(puzzle.rules().clone(), givens).expect("a puzzle");
        if reaches_limit(&Solver::new(), &looser) {
            return looser;
        }
    }
}
