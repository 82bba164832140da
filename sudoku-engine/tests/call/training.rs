//! The bytes of the calls on rows that label them.

use sudoku_engine::call::Session;
use sudoku_engine::logic::{Position, TechniqueSet};
use sudoku_engine::solve::Solver;
use sudoku_engine::{Dealer, Level, Seed};

#[test]
fn each_row_gets_what_its_puzzle_would_and_a_bad_one_a_status() {
    let deal = Dealer::new(Level::Medium).deal(Seed::from(1), 0).unwrap();
    let (puzzle, solver) = (deal.puzzle(), Solver::new());
    let row = puzzle.givens().values();
    let call = |name: &str, bytes: &[u8]| {
        Session::new().call(&format!(r#"{{"call": "rows.{name}"}}"#), bytes).bytes().to_vec()
    };
    let (rows, statuses) = ([row, &[0; 81], &[10; 81]].concat(), &[0, 2, 3][..]);

    let rating = puzzle.rate().unwrap().tenths();
    assert_eq!(call("rate", &rows), [&rating[..], &[0; 6], statuses].concat());
    let guesses = solver.guesses(puzzle).unwrap().to_le_bytes();
    assert_eq!(call("guesses", &rows), [&guesses[..], &[0; 16], statuses].concat());

    let events = solver.trace(puzzle, TechniqueSet::ALL).unwrap();
    let numbers =
        [events.len() as u16].into_iter().chain(events.iter().flat_map(|it| it.to_array(9)));
    let trace = Vec::from_iter(numbers.flat_map(u16::to_le_bytes));
    assert_eq!(call("trace", &rows), [&trace[..], &[0; 4], statuses].concat());

    let [_, _, placed, cell, digit] = events[0].to_array(9).map(|number| number as u8);
    let moves = [row, &[cell, digit], row, &[81, 1], &[0; 83]].concat();
    assert_eq!((placed, call("judge", &moves)), (1, vec![2, 0, 0, 255, 255, 255, 0, 0, 2]));

    let (sets, position) = (call("candidates", row), Position::new(puzzle));
    for (cell, &set) in puzzle.rules().cells().zip(sets.as_chunks().0) {
        let digits = (1..=9).filter(|digit| u16::from_le_bytes(set) >> (digit - 1) & 1 == 1);
        assert!(position.candidates(cell).iter().map(|digit| digit.get()).eq(digits));
    }
    assert_eq!(sets.len(), 162);
}
