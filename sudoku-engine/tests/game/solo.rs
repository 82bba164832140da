use serde_json::json;
use sudoku_engine::game::{GameError, GameStatus};
use sudoku_engine::solve::SolveError;

use crate::*;

#[test]
fn only_a_puzzle_with_one_solution_starts_a_game() {
    let refusal = |text| Game::new(puzzle(text)).unwrap_err();
    assert_eq!(refusal("................"), SolveError::MultipleSolutions);
    assert!(matches!(refusal("11.............."), SolveError::Clash(_)));
    assert_eq!(game("2143342143121234").status(), GameStatus::Solved);
}

#[test]
fn timing_begins_at_the_first_entry_and_undo_does_not_reset_it() {
    let mut game = game(CLASSIC);
    game.play(pen(0, 0, 1), 100).unwrap();
    game.play(Move::Undo, 200).unwrap();
    game.resume(300);
    assert_eq!(game.elapsed_ms(900), 0);
    game.play(pencil(0, 2, 1), 1000).unwrap();
    game.play(Move::Undo, 1500).unwrap();
    assert_eq!(game.view(4000).elapsed_ms, 3000);
}

#[test]
fn the_clock_never_runs_backwards() {
    let mut game = game(CLASSIC);
    game.play(pen(0, 2, 4), 1000).unwrap();
    assert_eq!(
        [5000, 3000, 0, 6000].map(|now| game.view(now).elapsed_ms),
        [4000, 4000, 4000, 5000]
    );
    game.pause(10);
    assert_eq!(game.elapsed_ms(u64::MAX), 5000);
}

#[test]
fn a_pause_lasts_until_resume_or_a_real_move() {
    let mut game = game(CLASSIC);
    game.play(pen(0, 2, 4), 0).unwrap();
    game.pause(100);
    game.play(Move::Redo, 200).unwrap();
    game.tap(at(1, 1)).unwrap();
    let view = game.view(1000);
    assert_eq!((view.elapsed_ms, view.paused, view.clock_running), (100, true, false));
    game.play(Move::Undo, 2000).unwrap();
    assert!(!game.is_paused());
    game.pause(2050);
    game.resume(3000);
    assert_eq!(game.elapsed_ms(3001), 151);
}

#[test]
fn a_full_and_correct_grid_ends_the_game_and_stops_the_clock_for_good() {
    let mut game = game(SMALL);
    for (now, played) in (100..).zip(answers(&puzzle(SMALL))) {
        assert_eq!((game.status(), game.solution()), (GameStatus::Playing, None));
        game.play(played, now).unwrap();
    }
    game.pause(400);
    game.resume(500);
    let view = game.view(9000);
    assert_eq!((view.status, view.elapsed_ms, view.filled_percent), (GameStatus::Solved, 11, 100));
    assert!(!view.can_undo && !view.paused);
    assert_eq!(game.solution(), Some(game.sheet().digits()));
}

#[test]
fn an_ended_game_takes_no_moves_and_gives_no_help() {
    let mut given_up = game(SMALL);
    given_up.play(pen(0, 0, 2), 0).unwrap();
    given_up.show_answer(5).unwrap();
    for mut game in [given_up, game("2143342143121234")] {
        let before = game.save(9);
        let refusals = [
            game.play(Move::Undo, 9).err(),
            game.play(pen(0, 2, 4), 9).err(),
            game.show_answer(9).err(),
            game.hint().err(),
            game.apply_hint(9).err(),
            game.check().err(),
            game.fill_notes(9).err(),
        ];
        assert_eq!(refusals, [Some(GameError::Ended); 7]);
        assert_eq!(game.save(99), before);
    }
}

#[test]
fn a_full_wrong_grid_stays_in_play() {
    let mut game = game(SMALL);
    for &played in [pen(0, 0, 4)].iter().chain(&answers(&puzzle(SMALL))[1..]) {
        game.play(played, 0).unwrap();
    }
    let view = game.view(70);
    assert_eq!((view.status, view.filled_percent, view.elapsed_ms), (GameStatus::Playing, 100, 70));
    assert!(view.cells.iter().all(|cell| !cell.mistake && !cell.corrected));
}

#[test]
fn showing_the_answer_reveals_empty_cells_and_corrects_wrong_ones() {
    let mut game = game(CLASSIC);
    for played in [pen(0, 2, 4), pen(0, 3, 4), pencil(0, 5, 1)] {
        game.play(played, 0).unwrap();
    }
    assert!(!game.show_answer(50).unwrap().is_move());
    let view = game.view(99);
    assert_eq!((view.status, view.elapsed_ms, view.filled_percent), (GameStatus::GivenUp, 50, 3));
    let marks = |index: usize| {
        let cell = view.cells[index];
        (cell.digit.unwrap().get(), cell.revealed, cell.corrected, cell.wrong_digit)
    };
    assert_eq!(marks(0), (5, false, false, None));
    assert_eq!(marks(2), (4, false, false, None));
    assert_eq!(marks(3), (6, false, true, Some(digit(4))));
    assert_eq!(marks(5), (8, true, false, None));
    assert!(view.cells.iter().all(|cell| !cell.clash && cell.notes.is_empty()));
}

#[test]
fn a_check_is_counted_and_marks_wrong_digits_until_they_change() {
    let mut game = game(CLASSIC);
    for played in [pen(0, 2, 1), pen(0, 3, 6)] {
        game.play(played, 0).unwrap();
    }
    assert!(!game.view(0).cells[2].mistake);
    assert_eq!(game.check(), Ok(cells(&[(0, 2)])));
    game.play(pen(0, 5, 8), 0).unwrap();
    assert!(game.view(0).cells[2].mistake);
    game.play(pen(0, 2, 2), 0).unwrap();
    assert!(!game.view(0).cells[2].mistake);
    assert_eq!(game.help_used().checks, 1);
}

#[test]
fn filling_in_notes_is_one_counted_move() {
    let mut game = game(CLASSIC);
    game.play(pencil(0, 2, 9), 0).unwrap();
    let before = game.view(0).cells.clone();
    assert_eq!(game.fill_notes(0).unwrap().notes.len(), 51);
    assert_eq!(game.sheet().notes(at(0, 2)), digits(&[1, 2, 4]));
    game.play(Move::Undo, 0).unwrap();
    assert_eq!(game.view(0).cells, before);
    assert_eq!(game.help_used().note_fills, 1);
}

#[test]
fn debug_output_does_not_hold_the_solution() {
    assert_eq!(format!("{:?}", game(SMALL)), "Game(playing, Sheet(2x2, 0% filled, 0 moves))");
}

#[test]
fn the_view_has_a_flat_json_form() {
    let mut game = game(SMALL);
    game.play(pencil(0, 0, 2), 0).unwrap();
    let mut view = json!(game.view(7));
    let cell = json!({
        "digit": null, "notes": [2], "given": false, "clash": false, "shade": "none",
        "mistake": false, "hinted": false, "revealed": false, "corrected": false, "wrong_digit": null,
        "corner": [], "colours": [], "note_colours": [], "matched_note": null,
    });
    assert_eq!(view["cells"].take()[0], cell);
    let panel = json!({
        "status": "playing", "elapsed_ms": 7, "clock_running": true, "paused": false, "hint": null,
        "help_used": {"hints": 0, "checks": 0, "note_fills": 0}, "size": 4, "cells": null,
        "remaining": [3, 3, 2, 4], "filled_percent": 0, "can_undo": true, "can_redo": false,
        "pick": null, "mode": "pen", "note_layout": {"rows": 2, "columns": 2},
        "selection": [], "held_digit": null, "colour": 1, "mistakes_made": 0, "checkpoints": [],
        "settings": {
            "keys": "basic", "digit_first": false, "highlight_notes": false, "remove_notes": true,
            "keep_notes": false, "auto_candidates": false, "show_clashes": true,
            "mistakes": "on_request", "count_mistakes": false, "mistake_limit": null,
            "clock": "first_move", "strict_pause": false, "hints": "placement", "log": false,
        },
    });
    assert_eq!(view, panel);
}
