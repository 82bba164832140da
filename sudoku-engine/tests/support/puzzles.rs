//! Classic puzzles for property tests, made with nothing but dancing links.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use sudoku_engine::solve::{Count, Method, Solver};
use sudoku_engine::{Grid, Puzzle};

pub type Row = [u8; 81];

pub fn puzzle_of(row: &Row) -> Puzzle {
    Puzzle::plain(Grid::from_values(*row).unwrap()).unwrap()
}

pub fn dancing_links() -> Solver {
    Solver::new().method(Method::DancingLinks)
}

fn shuffled(count: u8) -> impl Strategy<Value = Vec<u8>> {
    Just((0..count).collect::<Vec<u8>>()).prop_shuffle()
}

/// A solved grid. The three boxes on the diagonal share no house, so any digits will do there.
pub fn solved_row() -> impl Strategy<Value = Row> {
    [shuffled(9), shuffled(9), shuffled(9)].prop_map(|boxes| {
        let mut row = [0; 81];
        for (block, digits) in boxes.iter().enumerate() {
            for (place, digit) in digits.iter().enumerate() {
                row[30 * block + 9 * (place / 3) + place % 3] = digit + 1;
            }
        }
        let solution = dancing_links().solutions(&puzzle_of(&row)).next().unwrap().unwrap();
        solution.values().try_into().unwrap()
    })
}

/// A puzzle with one solution and no given to spare.
pub fn minimal_row() -> impl Strategy<Value = Row> {
    (solved_row(), shuffled(81)).prop_map(|(mut row, order)| {
        for cell in order.into_iter().map(usize::from) {
            let given = std::mem::take(&mut row[cell]);
            if dancing_links().count_solutions(&puzzle_of(&row), 2) != Ok(Count::Exactly(1)) {
                row[cell] = given;
            }
        }
        row
    })
}

/// Any number of givens from a solved grid, some of them overwritten: unique, ambiguous, clashing
/// and quietly impossible puzzles.
pub fn any_row() -> impl Strategy<Value = Row> {
    let changes = prop::collection::vec((0..81_usize, 1..=9_u8), 0..2);
    let givens = prop_oneof![0..=81_usize, 24..45_usize];
    (solved_row(), shuffled(81), givens, changes).prop_map(|(mut row, order, givens, changes)| {
        order[givens..].iter().for_each(|&cell| row[usize::from(cell)] = 0);
        changes.into_iter().for_each(|(cell, value)| row[cell] = value);
        row
    })
}

/// The first `count` values of `strategy`, the same on every run.
pub fn sample<S: Strategy>(strategy: S, count: usize) -> Vec<S::Value> {
    let mut runner = proptest::test_runner::TestRunner::deterministic();
    (0..count).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}
