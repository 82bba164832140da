//! A front end that redraws only the cells of each change misses nothing.

use sudoku_engine::game::{Change, GameError};

use crate::*;

#[track_caller]
fn assert_covers(game: &mut Game, act: impl FnOnce(&mut Game) -> Result<Change, GameError>) {
    let before = game.view(0);
    let change = act(game).unwrap();
    let changed = before.difference(&game.view(0));
    assert!(changed.len() > 1 && changed.is_subset(&change.cells()), "{change:?}");
    assert!(!change.is_empty());
}

#[test]
fn a_change_has_every_cell_that_looks_different() {
    let mut game = game(CLASSIC);
    assert_covers(&mut game, |game| game.fill_notes(0));
    game.hint().unwrap();
    assert_covers(&mut game, |game| game.apply_hint(0));
    assert_covers(&mut game, |game| game.play(pen(0, 2, 7), 0));
    game.hint().unwrap();
    assert_covers(&mut game, |game| game.play(pen(8, 6, 1), 0));
    assert_covers(&mut game, |game| game.tap(at(4, 4)));
    assert_covers(&mut game, |game| game.show_answer(0));
}

#[test]
fn a_note_is_a_change_and_a_press_on_a_given_is_not() {
    let mut game = game(SMALL);
    assert!(!game.play(pencil(0, 0, 1), 0).unwrap().is_empty());
    assert!(game.play(pencil(0, 1, 1), 0).unwrap().is_empty());
}
