//! Tables for the race benchmarks.

use sudoku_engine::game::Move;
use sudoku_engine::race::{Accepted, Command, Request, Table};
use sudoku_engine::{Cell, Digit, Level, Puzzle};

/// The racers at every table.
pub const RACERS: [&str; 4] = ["ann", "bo", "cy", "di"];

/// A classic table of four whose race has just begun, with the log on, and its puzzle.
pub fn racing_table(seed: u64) -> (Table, Puzzle) {
    let [host, friends @ ..] = RACERS;
    let mut table = Table::builder(Level::Easy).seed(seed.into()).open(host, 0).expect("it opens");
    for friend in friends {
        apply(&mut table, friend, Command::join(format!("Player {friend}")), 0);
        apply(&mut table, friend, Command::Ready, 0);
    }
    apply(&mut table, host, Command::Start, 0);
    let puzzle = table.view(host, 0).puzzle().expect("the race is on");
    (table, puzzle)
}

/// Sends a command that must take effect, and returns how many events it gave.
pub fn apply(table: &mut Table, who: &str, request: impl Into<Request>, now: u64) -> usize {
    let outcome = std::hint::black_box(table.handle(who, request, now));
    assert_eq!(outcome.result(), Ok(Accepted::Applied));
    outcome.events().len()
}

/// Endless pen moves that fill every empty cell but one and then empty them again, so that each
/// changes the sheet and the filled share, and none wins.
pub fn pen_moves(puzzle: &Puzzle) -> impl Iterator<Item = Move> + use<> {
    let solution = puzzle.solve().expect("it was dealt");
    let is_empty = |&(cell, _): &(Cell, Digit)| puzzle.givens().get(cell).is_none();
    let moves = solution.digits().filter(is_empty).map(|(cell, digit)| Move::Pen(cell, digit));
    moves.skip(1).collect::<Vec<_>>().into_iter().cycle()
}
