//! The log, going back, starting from progress, and the saves that hold them.

use serde_json::{Value, json};
use sudoku_engine::game::{Colour, GameError, GameStatus, StartError};
use sudoku_engine::logic::Position;

use crate::*;

#[test]
fn the_log_has_undone_moves_and_help_and_gives_no_mistake_away_until_the_end() {
    let mut game = game_with(SMALL, r#"{"log": true}"#);
    game.play(pen(0, 0, 4), 1000).unwrap();
    game.play(Move::Undo, 1500).unwrap();
    game.view(2000);
    game.hint().unwrap();
    game.apply_hint(2500).unwrap();
    game.pause(3000);
    game.resume(9000);
    game.play(pen(3, 3, 4), 9500).unwrap();
    let turns =
        game.log().unwrap().into_iter().map(|turn| format!("{} {}", turn.elapsed_ms, turn.kind));
    let expected =
        "0 start, 0 pen, 500 undo, 1000 hint, 1500 apply_hint, 2000 pause, 2000 resume, 2500 pen";
    assert_eq!(turns.collect::<Vec<_>>().join(", "), expected);
    assert_eq!(
        [1, 2].map(|turn| game.replay(turn).unwrap().cells[0].digit),
        [Some(digit(4)), None]
    );

    let during = game.statistics().unwrap();
    assert!(during.mistakes.is_none() && during.placements.iter().all(|it| it.correct.is_none()));
    game.show_answer(9600).unwrap();
    let after = Game::load(&game.save(0), 0).unwrap().statistics().unwrap();
    assert_eq!((after.moves, after.undos, after.pauses, after.mistakes), (4, 1, 1, Some(1)));
    let placed = after.placements.iter().map(|it| (it.took_ms, it.helped, it.correct.unwrap()));
    assert!(placed.eq([(0, false, false), (1500, true, true), (1000, false, true)]));
    assert_eq!((crate::game(SMALL).log(), crate::game(SMALL).statistics()), (None, None));
}

#[test]
fn undoing_mistakes_goes_back_to_before_the_first_that_still_stands() {
    let mut game = game(SMALL);
    for played in [pen(0, 0, 4), pen(0, 0, 2), pen(0, 2, 3), pen(3, 3, 4), pen(1, 0, 4)] {
        game.play(played, 0).unwrap();
    }
    assert_eq!(game.undo_mistakes(0).unwrap().digits, cells(&[(0, 2), (1, 0), (3, 3)]));
    assert_eq!((game.sheet().undo_depth(), game.sheet().redo_depth()), (2, 3));
    assert!(!game.undo_mistakes(0).unwrap().is_move());
    assert_eq!(game.help_used().checks, 2);
}

#[test]
fn checkpoints_have_names_and_a_limit() {
    let mut game = game(SMALL);
    for name in ["", " ", "a\nb", &"é".repeat(Game::MAX_NAME_CHARS + 1)] {
        assert_eq!(game.set_checkpoint(name), Err(GameError::CheckpointName));
    }
    (0..Game::MAX_CHECKPOINTS).for_each(|number| game.set_checkpoint(&number.to_string()).unwrap());
    assert_eq!(game.set_checkpoint("more"), Err(GameError::TooManyCheckpoints));
    game.set_checkpoint("0").unwrap();
    assert!(game.remove_checkpoint("1") && !game.remove_checkpoint("1"));
    let names = game.view(0).checkpoints;
    assert_eq!([&names[0], &names[98]], ["2", "0"]);
}

#[test]
fn a_restart_keeps_only_the_start_the_settings_and_the_apps_data() {
    let settings = Settings::default().with_json(r#"{"log": true}"#).unwrap();
    let options = Game::builder(puzzle(SMALL)).digits("21..............".parse().unwrap());
    let mut game = options.settings(settings).start().unwrap();
    game.set_app_data(Some("{\"day\": \"é\u{0}\"}".into()));
    let fresh = game.save(0);
    game.play(pen(0, 0, 4), 10).unwrap();
    game.set_checkpoint("here").unwrap();
    game.show_answer(50).unwrap();
    let mut game = Game::load(&game.save(60), 60).unwrap();
    game.restart(70);
    assert_eq!((game.status(), game.save(80)), (GameStatus::Playing, fresh));
}

#[test]
fn a_game_starts_from_a_position_that_undo_does_not_pass() {
    let mut position = Position::new(&puzzle(CLASSIC));
    assert!(position.place(at(0, 3), digit(6)) && position.eliminate(at(0, 2), digit(1)));
    let mut game = Game::builder(puzzle(CLASSIC)).position(&position).start().unwrap();
    configure(&mut game, r#"{"auto_candidates": true}"#);
    let mut game = Game::load(&game.save(0), 0).unwrap();
    assert!(
        position.rules().cells().all(|cell| game.sheet().notes(cell) == position.candidates(cell))
    );
    assert!(!game.play(Move::Undo, 0).unwrap().is_move() && !game.view(9).clock_running);
    assert!(!game.sheet().is_given(at(0, 3)) && !game.sheet().has_dropped_history());
}

#[test]
fn progress_that_does_not_fit_is_refused_with_its_place() {
    let options = || Game::builder(puzzle(SMALL));
    let over = options().digits(".2..............".parse().unwrap()).start();
    assert_eq!(over.unwrap_err(), StartError::OverGiven(at(0, 1)));
    let short = options().notes(vec![DigitSet::EMPTY; 15]).start().unwrap_err();
    assert_eq!(short.to_string(), "the progress has 15 cells, but the puzzle has 16");
    let large = options().notes(vec![digits(&[5]); 16]).start().unwrap_err();
    assert!(large.to_string().starts_with("the notes of r1c1: a 4×4 grid"), "{large}");
}

fn rich_save() -> Value {
    let mut game = game_with(SMALL, r#"{"log": true}"#);
    game.play(Move::Corner(cells(&[(0, 0), (0, 2)]), digit(4)), 0).unwrap();
    game.play(Move::Colour(cells(&[(0, 1)]), Colour::default()), 5).unwrap();
    game.set_checkpoint("here").unwrap();
    game.save(9).parse().unwrap()
}

#[test]
fn a_save_is_version_2_only_while_it_needs_to_be() {
    let save = rich_save();
    assert_eq!((&save["version"], &save["moves"]), (&json!(2), &json!("w11k4,13k4;w12c1;")));
    let mut game = game_with(SMALL, r#"{"hints": "step"}"#);
    game.play(pen(0, 0, 2), 0).unwrap();
    assert!(game.save(0).contains(r#""version":2,"#));
    configure(&mut game, r#"{"hints": "placement"}"#);
    assert!(game.save(0).contains(r#""version":1,"#) && !game.save(0).contains("extras"));
}

#[test]
fn an_edited_save_of_version_2_is_refused_with_the_cause() {
    let edits = [
        ("/version", json!(1), "more than version 1 holds"),
        ("/moves", json!("w11k4"), "move 1 is not"),
        ("/moves", json!("w11x4;"), "move 1: \"11x4\" is not"),
        ("/moves", json!("w11k5;"), "from 1 to 4, not 5"),
        ("/moves", json!("w51k4;"), "r5c1 is off"),
        ("/moves", json!("w12k4;"), "r1c2 is a given"),
        ("/moves", json!("w11d1n2;"), "both a digit and notes"),
        ("/moves", json!("w11k4,11k3;"), "r1c1 is written twice"),
        ("/moves", json!("w11cA;"), "is not a row"),
        ("/moves", json!("w11;"), "changes nothing"),
        ("/moves", json!("w11k4;"), "leads to another sheet"),
        ("/extras/log/1/0", json!(7), "runs backwards"),
        ("/extras/log/1/2", json!("é"), "turn 2 of its log"),
        ("/extras/log", json!([]), "log and its settings disagree"),
        ("/extras/checkpoints/0/1", json!("99"), "a checkpoint: r9c9 is off"),
        ("/extras/checkpoints/0/0", json!(""), "a checkpoint's name"),
        ("/status", json!("lost"), "lost with no mistake"),
    ];
    for (path, value, cause) in edits {
        let mut save = rich_save();
        *save.pointer_mut(path).unwrap() = value;
        let error = Game::load(&save.to_string(), 0).unwrap_err().to_string();
        assert!(error.contains(cause), "{path}: {error}");
    }
}
