//! Saved games. The first line is a save; each later one is a request to make of its game.

use serde_json::Value;
use sudoku_engine::Puzzle;
use sudoku_engine::call::Session;
use sudoku_engine::game::{Game, GameStatus, Move, SheetView};
use sudoku_engine::render::Picture;

use super::{assert_draws, is_quick, requests, tried};
use crate::dice::Dice;
use crate::{invent, mutate, samples};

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
    assert_sound(&mut game, 0);

    let mut now = 0;
    for request in lines.take(60).filter_map(|line| line.parse::<Value>().ok()) {
        now = now.max(request["with"]["now"].as_u64().unwrap_or(0));
        let mut before = game.clone();
        if !call(&mut game, request) {
            assert_eq!(game.save(now), before.save(now), "a failed call changed the game");
        }
    }
    assert_sound(&mut game, now);
}

/// Whether it worked.
fn call(game: &mut Game, mut request: Value) -> bool {
    request.as_object_mut().map(|fields| fields.remove("on"));
    requests::ask(&mut Session::new(), Some(game), request).result().is_ok()
}

/// Whatever a game has come to, it can be stored, and its moves undone and redone.
pub fn assert_sound(game: &mut Game, now: u64) {
    let view = game.view(now);
    let save = game.save(now);
    let mut loaded = Game::load(&save, 5).unwrap_or_else(|error| panic!("{error}\n{save}"));
    assert_eq!(loaded.save(5), save);
    assert_eq!(loaded.view(5), view, "{save}");
    assert_eq!((loaded.log(), loaded.statistics()), (game.log(), game.statistics()), "{save}");

    if game.status() == GameStatus::Playing {
        let (mut sheet, depth) = (game.sheet().clone(), game.sheet().undo_depth());
        (0..depth).for_each(|_| assert!(sheet.play(Move::Undo).unwrap().is_move()));
        assert!(sheet.digits() == game.puzzle().givens() || save.contains("\"start\":"), "{save}");
        (0..depth).for_each(|_| assert!(sheet.play(Move::Redo).unwrap().is_move()));
        assert_eq!(sheet.view(game.controls()), game.sheet().view(game.controls()), "{save}");
    }
}

fn request(dice: &mut Dice) -> Value {
    let all: Vec<_> = invent::calls().filter(|call| call.starts_with("game.")).collect();
    let calls = ["game.play", "game.play", "game.input", "game.configure"];
    let calls = if dice.one_in(2) { &all[..] } else { &calls[..] };
    invent::named(dice.one_of(calls), dice)
}

pub fn grow(input: &str, dice: &mut Dice) -> Option<String> {
    Some(mutate::with_line(input, request(dice), dice))
}

pub fn seeds() -> Vec<Vec<u8>> {
    let played = samples::scenarios("game").into_iter().map(|calls| {
        let puzzle = &calls[0]["with"]["puzzle"];
        (samples::puzzle(puzzle), calls[1..].to_vec())
    });
    let dice = &mut Dice(0);
    let dealt = samples::puzzles().into_iter().filter(|puzzle| puzzle.size() <= 9);
    let small = samples::SMALL_PUZZLES[..4].iter().cycle().take(40).map(samples::puzzle);
    let invented = dealt.chain(small).map(|it| (it, (0..24).map(|_| request(dice)).collect()));

    let mut seeds = Vec::new();
    for (puzzle, requests) in played.chain(invented) {
        let mut game = Game::new(puzzle).unwrap();
        for some in requests.chunks(6) {
            seeds.push(some.iter().fold(game.save(0), |text, next| format!("{text}\n{next}")));
            some.iter().for_each(|request| _ = call(&mut game, request.clone()));
        }
        seeds.extend([
            game.save(1000),
            serde_json::to_string(&game.sheet().view(game.controls())).unwrap(),
        ]);
    }
    seeds.into_iter().map(String::into_bytes).collect()
}
