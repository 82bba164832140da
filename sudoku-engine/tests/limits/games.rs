use serde_json::{Value, json};
use sudoku_engine::game::{Game, Move};
use sudoku_engine::{Cell, Digit};

use crate::{SMALL, assert_limit};

/// The save of a game that has begun, with `value` at `path`.
fn save_with(path: &str, value: u64) -> String {
    let mut game = Game::new(SMALL.parse().unwrap()).unwrap();
    game.play(Move::Pencil(Cell::new(0, 0), Digit::new(2).unwrap()), 0).unwrap();
    let mut save: Value = game.save(0).parse().unwrap();
    *save.pointer_mut(path).unwrap() = json!(value);
    save.to_string()
}

#[test]
fn the_clock_stops_at_its_limit() {
    const MOST: u64 = (1 << 53) - 1;
    let load = |elapsed| Game::load(&save_with("/elapsed_ms", elapsed), 0);
    assert_limit(0, "past the clock's limit", |more| load(MOST + more as u64));
    let mut game = load(MOST - 2).unwrap();
    assert_eq!([1, 2, 3].map(|now| game.view(now).elapsed_ms), [MOST - 1, MOST, MOST]);
}

#[test]
fn a_count_of_help_stops_at_its_limit() {
    let helps: [(_, fn(&mut Game)); 3] = [
        ("/help_used/hints", |game| _ = game.hint().unwrap()),
        ("/help_used/checks", |game| _ = game.check().unwrap()),
        ("/help_used/note_fills", |game| _ = game.fill_notes(0).unwrap()),
    ];
    for (path, help) in helps {
        for count in [u32::MAX - 1, u32::MAX] {
            let mut game = Game::load(&save_with(path, count.into()), 0).unwrap();
            help(&mut game);
            let save: Value = game.save(0).parse().unwrap();
            assert_eq!(save.pointer(path), Some(&json!(u32::MAX)));
        }
    }
}
