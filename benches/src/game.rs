//! A long solo game to measure.

use sudoku_engine::game::{Game, Move};
use sudoku_engine::{Cell, Digit, Puzzle};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// A classic game with all its notes filled in and a cell picked.
pub fn noted_game() -> Game {
    let mut game = Game::new(PUZZLE.parse().expect("a puzzle")).expect("one solution");
    game.fill_notes(0).expect("a game in play");
    game.tap(Cell::new(4, 4)).expect("a cell on the grid");
    game
}

/// Random digits in random open cells, in pen and in pencil by turns. Each changes the sheet.
pub fn random_moves(puzzle: &Puzzle, count: usize) -> Vec<Move> {
    let givens = puzzle.givens();
    let open: Vec<Cell> =
        puzzle.rules().cells().filter(|&cell| givens.get(cell).is_none()).collect();
    let mut state = 1_u64;
    let mut below = |bound: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % bound
    };
    let random_move = |turn: usize| {
        let cell = open[below(open.len())];
        let digit = Digit::new(below(puzzle.size()) as u8 + 1).expect("a digit of the grid");
        if turn.is_multiple_of(2) { Move::Pen(cell, digit) } else { Move::Pencil(cell, digit) }
    };
    (0..count).map(random_move).collect()
}

/// [`noted_game`] after `count` of [`random_moves`].
pub fn game_after(count: usize) -> Game {
    let mut game = noted_game();
    for played in random_moves(game.puzzle(), count) {
        game.play(played, 0).expect("a game in play");
    }
    game
}
