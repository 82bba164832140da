//! The settings of mistakes and of the clock.

use sudoku_engine::game::{GameError, GameStatus, Input};

use crate::*;

#[test]
fn bad_settings_are_refused_by_name() {
    let cases = [
        (r#"{"hint": "step"}"#, "unknown field `hint`"),
        (r#"{"hints": "steps"}"#, "expected one of: placement, step, in hints"),
        (r#"{"mistake_limit": 0}"#, "in mistake_limit"),
        ("[]", "expected a map"),
    ];
    for (json, cause) in cases {
        let error = Settings::default().with_json(json).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn hidden_clashes_are_in_no_view_and_no_change() {
    let mut game = game_with(SMALL, r#"{"show_clashes": false}"#);
    assert!(game.play(pen(0, 0, 1), 0).unwrap().clashes.is_empty());
    assert!(game.view(0).cells.iter().all(|cell| !cell.clash));
    assert_eq!(game.configure(Settings::default(), 0).cells(), cells(&[(0, 0), (0, 1)]));
}

#[test]
fn mistakes_shown_at_once_are_counted_up_to_a_lost_game() {
    let mut game = game_with(SMALL, r#"{"mistakes": "at_once", "mistake_limit": 2}"#);
    for played in [pen(0, 0, 4), Move::Undo, Move::Redo, pen(0, 2, 4)] {
        game.play(played, 100).unwrap();
    }
    let view = game.view(100);
    assert_eq!(
        (view.mistakes_made, view.cells[0].mistake, view.cells[2].mistake),
        (1, true, false)
    );
    game.play(pen(0, 0, 3), 400).unwrap();
    let mut game = Game::load(&game.save(900), 0).unwrap();
    let view = game.view(900);
    assert_eq!(
        (view.status, view.elapsed_ms, view.cells[0].mistake),
        (GameStatus::Lost, 300, true)
    );
    assert_eq!(game.play(Move::Undo, 900), Err(GameError::Ended));
}

#[test]
fn a_mistake_is_not_counted_until_it_is_shown_and_then_once() {
    let mut game = game_with(SMALL, r#"{"count_mistakes": true}"#);
    game.play(pen(0, 0, 4), 0).unwrap();
    assert_eq!(game.mistakes_made(), 0);
    game.check().unwrap();
    game.check().unwrap();
    assert_eq!(game.mistakes_made(), 1);
}

#[test]
fn the_clock_can_start_when_the_puzzle_is_first_shown() {
    let mut game = game_with(SMALL, r#"{"clock": "first_view"}"#);
    assert_eq!(game.elapsed_ms(500), 0);
    assert!(game.view(1000).clock_running);
    assert_eq!(Game::load(&game.save(3000), 10).unwrap().elapsed_ms(110), 2100);
}

#[test]
fn a_strict_pause_covers_the_grid_and_refuses_input_and_help() {
    let mut game = game_with(SMALL, r#"{"strict_pause": true}"#);
    game.play(pen(0, 0, 2), 0).unwrap();
    game.hint().unwrap();
    game.pause(10);
    let (view, save) = (game.view(10), game.save(10));
    assert!(
        view.hint.is_none() && view.cells.iter().all(|cell| cell.digit.is_none() && !cell.hinted)
    );
    let refusals = [
        game.play(Move::Undo, 20).err(),
        game.input(Input::Tap(at(0, 0)), 20).err(),
        game.hint().err(),
        game.apply_hint(20).err(),
        game.finish_singles(20).err(),
        game.check().err(),
        game.fill_notes(20).err(),
        game.undo_mistakes(20).err(),
        game.show_answer(20).err(),
        game.clear(20).err(),
    ];
    assert!(refusals.iter().all(|&error| error == Some(GameError::Paused)), "{refusals:?}");
    assert_eq!(game.save(20), save);
    game.resume(30);
    assert!(game.view(30).hint.is_some());
}
