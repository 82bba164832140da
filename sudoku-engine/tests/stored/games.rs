//! Saved games, and the JSON forms of inputs, moves, changes, hints and views.

use serde::Serialize;
use serde_json::{Value, from_value, json};
use sudoku_engine::game::{Controls, Game, GameError, GameStatus, Input, Move};

use crate::cells::{brief, finishing_moves, history};
use crate::transcript::{Line, OPENED_AT, Transcript};

fn stored() -> impl Iterator<Item = (Game, Transcript)> {
    Transcript::all_in("games", 30).into_iter().map(|file| {
        match Game::load(&file.saved, OPENED_AT) {
            Ok(game) => (game, file),
            Err(error) => panic!("{}: {error}", file.name),
        }
    })
}

fn call(game: &mut Game, line: &Line, opened_at: u64) -> Value {
    let (now, with) = (opened_at + line.now, line.with.clone());
    match line.call.as_str() {
        "view" => json!(game.view(now)),
        "brief_view" => {
            let view = game.view(now);
            let mut form = json!(view);
            form["cells"] = brief(&view).into();
            form
        }
        "history" => {
            let (mut sheet, controls) = (game.sheet().clone(), Controls::new());
            json!(history(sheet.view(&controls), |played| {
                sheet.play(played).unwrap();
                sheet.view(&controls)
            }))
        }
        "puzzle" => json!(game.puzzle()),
        "input" => answer(game.input(from_value::<Input>(with).unwrap(), now)),
        "play" => answer(game.play(from_value::<Move>(with).unwrap(), now)),
        "hint" => answer(game.hint()),
        "check" => answer(game.check()),
        other => panic!("a game has no call {other}"),
    }
}

fn answer(result: Result<impl Serialize, GameError>) -> Value {
    result.map_or(json!("refused"), |answer| json!(answer))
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
