//! Saved games, and the JSON forms of inputs, moves, changes, hints and views.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use sudoku_engine::RuleKind;
use sudoku_engine::call::ErrorKind::{GameOver, IllegalMove, Paused};
use sudoku_engine::game::{Desk, Game, GameError, GameStatus, Move, Settings, TurnKind};

use crate::cells::{finishing_moves, history, with_brief_cells};
use crate::transcript::{Line, OPENED_AT, Transcript, ask, version};

fn stored() -> impl Iterator<Item = (Game, Transcript)> {
    Transcript::all_in("games", 60).into_iter().map(|file| {
        match Game::load(&file.saved, OPENED_AT) {
            Ok(game) => (game, file),
            Err(error) => panic!("{}: {error}", file.name),
        }
    })
}

/// The files are older than the call layer, so this spells their calls as its requests.
fn call(game: &mut Game, line: &Line, opened_at: u64) -> Value {
    let now = opened_at + line.now;
    let (name, with) = match line.call.as_str() {
        "history" => {
            let mut desk = Desk::new(game.sheet().clone());
            return json!(history(desk.view(), |played| {
                ask(&mut desk, "sheet.play", json!({"move": played})).unwrap();
                desk.view()
            }));
        }
        "view" | "brief_view" => ("view", json!({"now": now})),
        "input" => ("input", json!({"input": line.with, "now": now})),
        "play" => ("play", json!({"move": line.with, "now": now})),
        "replay" => ("replay", json!({"turn": line.with})),
        "configure" => ("configure", json!({"settings": line.with, "now": now})),
        "return_to_checkpoint" => ("return_to_checkpoint", json!({"name": line.with, "now": now})),
        name @ ("clear" | "resume" | "undo_mistakes") => (name, json!({"now": now})),
        name => (name, json!({})),
    };
    match ask(game, &format!("game.{name}"), with) {
        Ok(view) if ["brief_view", "replay"].contains(&&*line.call) => with_brief_cells(view),
        Ok(gives) => gives,
        Err(error) if matches!(error.kind(), GameOver | IllegalMove | Paused) => json!("refused"),
        Err(error) => panic!("{error}"),
    }
}

#[test]
fn every_save_opens_whole_and_gives_what_it_gave() {
    for (mut game, file) in stored() {
        file.replay(|line| call(&mut game, line, OPENED_AT));
    }
}

#[test]
fn every_save_is_still_whole_once_it_is_saved_again() {
    for (mut game, file) in stored() {
        let mut game = Game::load(&game.save(OPENED_AT), 5).unwrap();
        file.replay(|line| call(&mut game, line, 5));
    }
}

#[test]
fn every_game_in_play_can_be_finished_and_an_ended_one_stays_ended() {
    for (mut game, Transcript { name, .. }) in stored() {
        if game.settings().strict_pause {
            game.resume(OPENED_AT);
        }
        let (before, solution) = (game.view(OPENED_AT), game.puzzle().solve().unwrap());
        if before.status != GameStatus::Playing {
            assert_eq!(game.play(Move::Undo, OPENED_AT), Err(GameError::Ended), "{name}");
            assert_eq!((game.view(u64::MAX), game.solution()), (before, Some(&solution)), "{name}");
            continue;
        }
        let moves = finishing_moves(&before, &solution);
        for (second, &played) in (0..).zip(&moves) {
            game.play(played, OPENED_AT + 1000 * second).unwrap();
        }
        let elapsed_ms = before.elapsed_ms + 1000 * (moves.len() as u64 - 1);
        let after = game.view(u64::MAX);
        assert_eq!((after.status, after.elapsed_ms), (GameStatus::Solved, elapsed_ms), "{name}");
    }
}

#[test]
fn the_files_have_every_rule_every_setting_and_every_kind_of_turn() {
    let games = Vec::from_iter(stored().map(|(game, _)| game));
    for &rule in RuleKind::ALL {
        assert!(games.iter().any(|game| game.puzzle().variant().has(rule)), "{rule}");
    }
    for (name, default) in json!(Settings::default()).as_object().unwrap() {
        assert!(games.iter().any(|game| json!(game.settings())[name] != *default), "{name}");
    }
    let logged = games.iter().filter_map(Game::log).flatten().map(|turn| turn.kind);
    assert_eq!(BTreeSet::from_iter(logged), TurnKind::ALL.iter().copied().collect());
}

/// A release can then tell a save that is too new for it from one that is damaged.
#[test]
fn a_game_is_saved_as_the_version_that_it_was() {
    for (mut game, Transcript { name, saved, .. }) in stored() {
        assert_eq!(version(&game.save(OPENED_AT)), version(&saved), "{name}");
    }
}
