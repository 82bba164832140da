use proptest::prelude::*;
use serde_json::{Value, json};
use sudoku_engine::game::{GameStatus, LoadError};

use crate::*;

/// A stored save. It must load for good.
const VERSION_1: &str = concat!(
    r#"{"format":"sudoku-game","version":1,"#,
    r#""puzzle":{"rules":{"size":4,"box":[2,2]},"givens":".1....2..3....3."},"#,
    r#""status":"playing","elapsed_ms":900,"paused":false,"#,
    r#""help_used":{"hints":1,"checks":1,"note_fills":1},"hint":"where","mistakes":[[0,0]],"#,
    r#""pick":[0,2],"mode":"pen","moves":"fp114n132e13","undone":1}"#,
);

fn edited(field: &str, value: Value) -> Result<Game, LoadError> {
    let mut save: Value = serde_json::from_str(VERSION_1).unwrap();
    save[field] = value;
    Game::load(&save.to_string(), 0)
}

#[test]
fn a_save_is_written_and_read_as_documented() {
    let mut game = game(SMALL);
    game.fill_notes(100).unwrap();
    for played in [pen(0, 0, 4), pencil(0, 2, 2), Move::Erase(at(0, 2)), Move::Undo] {
        game.play(played, 200).unwrap();
    }
    game.tap(at(0, 2)).unwrap();
    game.check().unwrap();
    game.hint().unwrap();
    assert_eq!(game.save(1000), VERSION_1);
    assert_eq!(Game::load(VERSION_1, 1000).unwrap().view(1500), game.view(1500));
}

#[test]
fn time_away_does_not_count_and_a_pause_is_kept() {
    let mut game = Game::load(VERSION_1, 1_000_000).unwrap();
    assert_eq!(game.elapsed_ms(1_000_100), 1000);
    game.pause(1_000_100);
    assert_eq!(Game::load(&game.save(2_000_000), 0).unwrap().elapsed_ms(500), 1000);
    assert_eq!(Game::load(&crate::game(SMALL).save(50), 0).unwrap().elapsed_ms(500), 0);
}

#[test]
fn undo_after_a_load_restores_the_notes_that_a_pen_digit_removed() {
    let mut game = game(CLASSIC);
    game.play(pencil(0, 8, 4), 0).unwrap();
    game.play(pen(0, 2, 4), 0).unwrap();
    let mut game = Game::load(&game.save(0), 0).unwrap();
    game.play(Move::Undo, 0).unwrap();
    assert_eq!(game.sheet().notes(at(0, 8)), digits(&[4]));
}

#[test]
fn an_ended_game_comes_back_ended_and_its_save_has_no_solution() {
    let (mut solved, mut given_up) = (game(CLASSIC), game(CLASSIC));
    for played in answers(&puzzle(CLASSIC)) {
        solved.play(played, 0).unwrap();
    }
    given_up.play(pen(0, 2, 1), 0).unwrap();
    given_up.show_answer(30).unwrap();
    for (mut game, status) in [(solved, GameStatus::Solved), (given_up, GameStatus::GivenUp)] {
        let save = game.save(50);
        assert!(!save.contains("534678912"));
        let view = Game::load(&save, 0).unwrap().view(999);
        assert_eq!((view.status, &view), (status, &game.view(999)));
    }
}

#[test]
fn a_save_cut_off_anywhere_says_so() {
    for length in 0..VERSION_1.len() {
        assert_eq!(Game::load(&VERSION_1[..length], 0).unwrap_err(), LoadError::CutOff(length));
    }
}

#[test]
fn a_newer_save_is_refused_by_its_version_whatever_else_it_holds() {
    let error = Game::load(r#"{"ink": 3, "version": 3, "format": "sudoku-game"}"#, 0).unwrap_err();
    assert_eq!(error.to_string(), "the save is version 3, but this release reads up to version 2");
}

#[test]
fn an_edited_save_is_refused_with_the_cause() {
    let solving = "p112p134p143p213p224p241p314p331p342p411p422p444";
    let edits = [
        ("format", json!("table"), "its format is not"),
        ("version", json!(0), "no version 0"),
        ("solution", json!("2143"), "unknown field `solution`"),
        ("elapsed_ms", json!(-1), "invalid value"),
        ("elapsed_ms", json!(u64::MAX), "past the clock's limit"),
        ("puzzle", json!({"givens": "................"}), "more than one solution"),
        ("moves", json!("fp124"), "move 2 changes nothing"),
        ("moves", json!("fp114p514"), "move 3: r5c1 is off the 4×4 grid"),
        ("moves", json!("p115"), "move 1: a 4×4 grid has digits from 1 to 4, not 5"),
        ("moves", json!("fp11"), "move 2 is not"),
        ("moves", json!("é"), "move 1 is not"),
        ("moves", json!(format!("{solving}e11")), "solved by move 12, but play goes on"),
        ("moves", json!(solving), "solved by move 12, but play goes on"),
        ("moves", json!("fn111fp114n132"), "more often than was counted"),
        ("undone", json!(5), "5 moves are undone, but only 4"),
        ("status", json!("solved"), "its grid is not"),
        ("status", json!("given_up"), "it has ended"),
        ("mistakes", json!([[0, 1]]), "no wrong digit"),
        ("pick", json!([4, 0]), "off the grid"),
        ("help_used", json!({"hints": 0, "checks": 1, "note_fills": 1}), "not counted"),
        ("help_used", json!({"hints": 1, "checks": 0, "note_fills": 1}), "no check counted"),
    ];
    for (field, value, cause) in edits {
        let message = edited(field, value).unwrap_err().to_string();
        assert!(message.contains(cause), "{field}: {message}");
    }
    let unstarted = game(SMALL).save(0).replace(r#""elapsed_ms":0"#, r#""elapsed_ms":5"#);
    assert!(matches!(Game::load(&unstarted, 0), Err(LoadError::Impossible(_))));
}

proptest! {
    #![proptest_config(support::seeded(3000))]

    #[test]
    fn a_damaged_save_is_refused_or_is_a_game_that_saves_again(
        edits in prop::collection::vec((0..VERSION_1.len(), prop::sample::select(&b"0123459pnef.,\"[]"[..])), 1..3),
    ) {
        let mut bytes = VERSION_1.as_bytes().to_vec();
        edits.into_iter().for_each(|(place, byte)| bytes[place] = byte);
        if let Ok(mut game) = Game::load(&String::from_utf8(bytes).unwrap(), 0) {
            prop_assert_eq!(Game::load(&game.save(0), 0).unwrap().view(5), game.view(5));
        }
    }
}

#[test]
fn an_ended_save_is_refused_for_any_one_mark_of_play() {
    let mut game = Game::load(VERSION_1, 0).unwrap();
    game.show_answer(0).unwrap();
    let marks = [("paused", json!(true)), ("hint", json!("where")), ("mistakes", json!([[0, 0]]))];
    for (field, value) in marks {
        let mut save: Value = serde_json::from_str(&game.save(0)).unwrap();
        save[field] = value;
        let error = Game::load(&save.to_string(), 0).unwrap_err();
        assert!(error.to_string().contains("it has ended"), "{field}: {error}");
    }
}

#[test]
fn a_paused_game_at_the_clocks_limit_comes_back() {
    let mut game = Game::load(VERSION_1, 0).unwrap();
    assert!(!game.is_paused());
    game.pause(u64::MAX);
    let mut game = Game::load(&game.save(0), 0).unwrap();
    assert_eq!((game.is_paused(), game.elapsed_ms(0)), (true, (1 << 53) - 1));
}
