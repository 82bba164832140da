//! The sheet, picking and keys, and the solo game.

#[path = "../support/mod.rs"]
mod support;

mod changes;
mod controls;
mod dice;
mod hints;
mod history;
mod marks;
mod model;
mod paper;
mod saves;
mod settings;
mod sheet;
mod solo;
mod step_hints;
mod whole_model;

use sudoku_engine::game::{Game, Move, Settings};
use sudoku_engine::{Cell, CellSet, Digit, DigitSet, Puzzle};

/// Its solution is 2143 3421 4312 1234.
const SMALL: &str = ".1....2..3....3.";
/// Its first row is solved by 534678912.
const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// Singles do not finish it.
const HARD: &str =
    "1.....569492.561.8.561.924...964.8.1.64.1....218.356.4.4.5...169.5.614.2621.....5";

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

fn game(text: &str) -> Game {
    Game::new(puzzle(text)).unwrap()
}

/// `settings` is their JSON form.
fn game_with(text: &str, settings: &str) -> Game {
    let settings = Settings::default().with_json(settings).unwrap();
    Game::builder(puzzle(text)).settings(settings).start().unwrap()
}

fn configure(game: &mut Game, changes: &str) {
    game.configure(game.settings().with_json(changes).unwrap(), 0);
}

fn at(row: u8, column: u8) -> Cell {
    Cell::new(row, column)
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn digits(values: &[u8]) -> DigitSet {
    values.iter().map(|&value| digit(value)).collect()
}

fn cells(places: &[(u8, u8)]) -> CellSet {
    places.iter().map(|&place| Cell::from(place)).collect()
}

fn pen(row: u8, column: u8, value: u8) -> Move {
    Move::Pen(at(row, column), digit(value))
}

fn pencil(row: u8, column: u8, value: u8) -> Move {
    Move::Pencil(at(row, column), digit(value))
}

/// The moves that solve `puzzle`, in reading order.
fn answers(puzzle: &Puzzle) -> Vec<Move> {
    let solution = puzzle.solve().unwrap();
    let open = solution.digits().filter(|&(cell, _)| puzzle.givens().get(cell).is_none());
    open.map(|(cell, digit)| Move::Pen(cell, digit)).collect()
}
