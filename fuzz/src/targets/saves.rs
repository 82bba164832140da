//! Saved games. The first line is a save; each later one is a time, a call's name or an input.

use serde_json::Value;
use sudoku_engine::Puzzle;
use sudoku_engine::game::{Game, GameError, GameStatus, Move, SheetView};
use sudoku_engine::render::Picture;

use super::{assert_draws, is_quick, tried};
use crate::samples;

pub fn run(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    let mut lines = text.lines();
    let save = lines.next().unwrap_or_default();
    if let Ok(view) = serde_json::from_str::<SheetView>(save) {
        let puzzle: Puzzle = ".".repeat(16).parse().unwrap();
        Picture::sheet(puzzle.rules(), &view).iter().for_each(assert_draws);
    }
    let puzzle =
        save.parse().and_then(|save: Value| serde_json::from_value(save["puzzle"].clone()));
    if puzzle.is_ok_and(|puzzle| !is_quick(&puzzle)) {
        return;
    }
    let Some(mut game) = tried("a save loads", Game::load(save, 0)) else { return };
    assert_reloads(&mut game, 0);

    let mut now = 0;
    for line in lines.take(60) {
        now = line.parse().unwrap_or(now);
        let before = game.save(now);
        if call(&mut game, line, now).is_err() {
            assert_eq!(game.save(now), before, "a failed call changed the game");
        }
    }
    assert_reloads(&mut game, now);
    if game.status() == GameStatus::Playing {
        assert_undoes_and_redoes(&mut game, now);
    }
}

fn call(game: &mut Game, line: &str, now: u64) -> Result<(), GameError> {
    match line {
        "hint" => _ = game.hint()?,
        "apply_hint" => _ = game.apply_hint(now)?,
        "check" => _ = game.check()?,
        "fill_notes" => _ = game.fill_notes(now)?,
        "show_answer" => _ = game.show_answer(now)?,
        "pause" => game.pause(now),
        "resume" => game.resume(now),
        _ => {
            if let Ok(input) = serde_json::from_str(line) {
                game.input(input, now)?;
            }
        }
    }
    Ok(())
}

fn assert_reloads(game: &mut Game, now: u64) {
    let save = game.save(now);
    let mut loaded = Game::load(&save, 5).unwrap_or_else(|error| panic!("{error}\n{save}"));
    assert_eq!(loaded.save(5), save);
    assert_eq!(loaded.view(5), game.view(now));
}

fn assert_undoes_and_redoes(game: &mut Game, now: u64) {
    let (before, depth) = (game.sheet().clone(), game.sheet().undo_depth());
    (0..depth).for_each(|_| assert!(game.play(Move::Undo, now).unwrap().is_move()));
    assert_eq!(game.sheet().digits(), game.puzzle().givens());
    (0..depth).for_each(|_| assert!(game.play(Move::Redo, now).unwrap().is_move()));
    assert_eq!(game.sheet().view(game.controls()), before.view(game.controls()));
}

pub fn seeds() -> Vec<Vec<u8>> {
    let line = |call: &Value| match call["call"].as_str().unwrap() {
        "game.input" => call["with"]["input"].to_string(),
        "game.view" | "game.save" | "game.load" => call["with"]["now"].to_string(),
        name => name.replace("game.", ""),
    };
    let helped = "fill_notes\napply_hint\n900\napply_hint\n{\"type\":\"undo\"}\nhint\ncheck\npause";
    let played = samples::scenarios("game").into_iter().map(|calls| {
        let puzzle = &calls[0]["with"]["puzzle"];
        let puzzle = puzzle.as_str().unwrap_or(&puzzle.to_string()).parse().unwrap();
        (puzzle, calls[1..].iter().map(line).collect::<Vec<_>>())
    });
    let dealt = samples::puzzles().into_iter().filter(|puzzle| puzzle.size() <= 9);
    let dealt = dealt.map(|puzzle| (puzzle, helped.lines().map(String::from).collect()));

    let mut seeds = Vec::new();
    for (puzzle, lines) in played.chain(dealt) {
        let mut game = Game::new(puzzle).unwrap();
        for (done, line) in lines.iter().enumerate() {
            seeds.push(format!("{}\n{}", game.save(0), lines[done..].join("\n")));
            _ = call(&mut game, line, 0);
        }
        seeds.extend([
            game.save(1000),
            serde_json::to_string(&game.sheet().view(game.controls())).unwrap(),
        ]);
    }
    seeds.into_iter().map(String::into_bytes).collect()
}
