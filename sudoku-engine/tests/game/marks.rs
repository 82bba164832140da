//! Selections, corner marks, colours, and the settings that change what input does.

use serde_json::{Value, from_value, json};
use sudoku_engine::game::{CellView, Colour, Input, Key, Mode, Modifiers, Shade};

use crate::*;

fn cell(game: &mut Game, row: u8, column: u8) -> CellView {
    *game.view(0).cell(at(row, column)).unwrap()
}

fn play(game: &mut Game, form: Value) -> bool {
    game.play(from_value(form).unwrap(), 0).unwrap().is_move()
}

fn take(game: &mut Game, inputs: &[Input]) -> CellSet {
    inputs.iter().for_each(|&input| _ = game.input(input, 0).unwrap());
    game.view(0).selection
}

fn key(key: impl Into<Key>, held: Modifiers) -> Input {
    Input::Key(key.into(), held)
}

#[test]
fn a_mark_goes_to_every_cell_unless_all_have_it_and_is_one_undo() {
    let mut game = game(CLASSIC);
    let corner = |cells| json!({"type": "corner", "cells": cells, "digit": 4});
    let marked = |game: &mut Game| [2, 3].map(|column| cell(game, 0, column).corner.len());
    play(&mut game, corner(json!([[0, 2]])));
    // r1c1 is a given, which neither takes the mark nor counts as lacking it.
    play(&mut game, corner(json!([[0, 0], [0, 2], [0, 3]])));
    assert_eq!(marked(&mut game), [1, 1]);
    play(&mut game, corner(json!([[0, 0], [0, 2], [0, 3]])));
    assert_eq!(marked(&mut game), [0, 0]);
    game.play(Move::Undo, 0).unwrap();
    assert_eq!(marked(&mut game), [1, 1]);
    assert!(!play(&mut game, corner(json!([[0, 0]]))) && !play(&mut game, corner(json!([]))));
}

#[test]
fn a_view_has_every_kind_of_mark_under_its_name() {
    let mut game = game(CLASSIC);
    let cells = json!([[0, 2]]);
    play(&mut game, json!({"type": "centre", "cells": cells, "digit": 1}));
    play(&mut game, json!({"type": "corner", "cells": cells, "digit": 4}));
    play(&mut game, json!({"type": "colour", "cells": cells, "colour": 9}));
    play(&mut game, json!({"type": "colour", "cells": cells, "colour": 1}));
    play(&mut game, json!({"type": "note_colour", "cells": cells, "digit": 4, "colour": 7}));
    let view = json!(cell(&mut game, 0, 2));
    let shown = ["notes", "corner", "colours", "note_colours"].map(|name| view[name].clone());
    assert_eq!(json!(shown), json!([[1], [4], [1, 9], [[4, 7]]]));

    let left = |game: &mut Game, mode| {
        play(game, json!({"type": "erase", "cells": cells, "mode": mode}));
        let cell = cell(game, 0, 2);
        [cell.notes.len(), cell.corner.len(), cell.colours.iter().len()]
    };
    assert_eq!([0; 3].map(|_| left(&mut game, "corner")), [[1, 0, 2], [0, 0, 2], [0, 0, 0]]);
}

#[test]
fn a_bad_move_is_refused_with_its_cause_and_changes_nothing() {
    let unreadable = [
        (json!({"type": "colour", "cells": [], "colour": 10}), "from 1 to 9, not 10"),
        (json!({"type": "pen", "digit": 1}), "missing field `cell`"),
        (json!({"type": "pen", "cell": [0, 0], "cells": [], "digit": 1}), "not both"),
        (json!({"type": "erase", "cell": [0, 0], "mode": "pen"}), "goes with `cells`"),
    ];
    for (form, cause) in unreadable {
        assert!(from_value::<Move>(form).unwrap_err().to_string().contains(cause), "{cause}");
    }
    let mut game = game(SMALL);
    let error = game.play(Move::Corner(cells(&[(0, 0), (4, 0)]), digit(1)), 0).unwrap_err();
    assert_eq!(error.to_string(), "r5c1 is off the 4×4 grid");
    assert!(game.play(Move::Centre(cells(&[(0, 0)]), digit(5)), 0).is_err());
    assert!(game.input(Input::Select(cells(&[(0, 4)])), 0).is_err());
    assert_eq!(game.save(0), crate::game(SMALL).save(0));
}

#[test]
fn a_drag_adds_unless_it_began_by_taking_a_cell_out() {
    use Input::{Drag, SelectDigit, Tap, Toggle};
    let mut game = game(SMALL);
    let dragged = take(&mut game, &[Tap(at(0, 0)), Drag(at(1, 0)), Drag(at(1, 1)), Drag(at(1, 0))]);
    assert_eq!(dragged, cells(&[(0, 0), (1, 0), (1, 1)]));
    let shades =
        [(0, 0), (1, 1), (0, 1), (0, 2)].map(|(row, column)| cell(&mut game, row, column).shade);
    assert_eq!(shades, [Shade::Picked, Shade::Picked, Shade::Peer, Shade::None]);
    assert_eq!(take(&mut game, &[Toggle(at(1, 1)), Drag(at(1, 0))]), cells(&[(0, 0)]));
    assert_eq!(game.controls().pick(), Some(at(0, 0)));
    assert_eq!(take(&mut game, &[Toggle(at(3, 3)), Drag(at(2, 3))]).len(), 3);
    assert_eq!(take(&mut game, &[SelectDigit(digit(3))]), cells(&[(2, 1), (3, 2)]));
    game.play(pencil(0, 3, 3), 0).unwrap();
    let noted = take(&mut game, &[Input::SetMode(Mode::Pencil), SelectDigit(digit(3))]);
    assert_eq!(noted, cells(&[(0, 3)]));
}

#[test]
fn the_extended_keys_select_and_mark_only_when_they_are_chosen() {
    let (shift, ctrl) = (Modifiers::SHIFT, Modifiers::CTRL);
    let keys = [
        Input::Tap(at(0, 2)),
        key(Key::Right, shift),
        key(Key::Down, ctrl),
        key('1', shift),
        key('2', ctrl),
        key('9', ctrl | shift),
    ];
    let mut game = game_with(SMALL, r#"{"keys": "extended"}"#);
    assert_eq!(take(&mut game, &keys), cells(&[(0, 2), (0, 3), (1, 3)]));
    let marked = cell(&mut game, 1, 3);
    assert_eq!((marked.corner, marked.notes), (digits(&[1]), digits(&[2])));
    assert!(marked.colours.iter().eq(Colour::new(9)));
    let mode_after = |symbol: char| {
        take(&mut game, &[key(symbol, Modifiers::NONE)]);
        game.controls().mode().name()
    };
    let modes = ["corner", "pencil", "colour", "pen", "corner", "pencil", "colour", "pen"];
    assert_eq!([' ', ' ', ' ', ' ', 'x', 'C', 'v', 'z'].map(mode_after), modes);
    assert_eq!(take(&mut game, &[key('a', ctrl)]).len(), 16);

    let mut basic = crate::game(SMALL);
    assert_eq!(take(&mut basic, &keys), cells(&[(0, 3)]));
    assert!(
        basic.save(0).contains(r#""version":1,"#) && basic.save(0).contains(r#""moves":"n141""#)
    );
}

#[test]
fn with_digit_first_a_tap_writes_the_held_digit_and_its_notes_stand_out() {
    let mut game = game_with(SMALL, r#"{"digit_first": true, "highlight_notes": true}"#);
    game.play(pencil(3, 0, 3), 0).unwrap();
    assert!(!game.input(Input::Digit(digit(3)), 0).unwrap().is_move());
    assert_eq!(cell(&mut game, 2, 1).shade, Shade::SameDigit);
    assert_eq!(cell(&mut game, 3, 0).matched_note, Some(digit(3)));
    let space = key(' ', Modifiers::NONE);
    take(&mut game, &[Input::Tap(at(0, 3)), key(Key::Left, Modifiers::NONE), space]);
    assert_eq!(game.sheet().filled(), 2);
    take(&mut game, &[key('3', Modifiers::NONE), Input::Tap(at(0, 0))]);
    assert_eq!((game.view(0).held_digit, game.sheet().filled()), (None, 2));
    assert_eq!(cell(&mut game, 3, 0).matched_note, None);
    game.tap(at(2, 1)).unwrap();
    assert_eq!(cell(&mut game, 3, 0).matched_note, Some(digit(3)));
}

#[test]
fn a_tap_that_is_a_move_comes_no_earlier_than_the_digit_was_taken_up() {
    let mut game = game_with(SMALL, r#"{"digit_first": true}"#);
    game.input(Input::Digit(digit(2)), 100_000).unwrap();
    assert!(game.tap(at(0, 0)).unwrap().is_move());
    assert_eq!(game.view(101_000).elapsed_ms, 1000);
}

#[test]
fn kept_notes_come_back_to_a_cell_and_its_peers_when_a_wrong_digit_goes() {
    let notes = |game: &mut Game| Vec::from_iter(game.view(0).cells.iter().map(|cell| cell.notes));
    let mut game = game_with(CLASSIC, r#"{"keep_notes": true}"#);
    game.fill_notes(0).unwrap();
    let mut right = game.clone();
    let filled = notes(&mut game);
    game.play(pen(0, 2, 2), 0).unwrap();
    assert!(!game.sheet().notes(at(1, 2)).contains(digit(2)));
    game.play(pen(0, 2, 4), 0).unwrap();
    right.play(pen(0, 2, 4), 0).unwrap();
    assert_eq!(notes(&mut game), notes(&mut right));
    game.play(Move::Erase(at(0, 2)), 0).unwrap();
    assert_eq!(notes(&mut game), filled);
}

#[test]
fn a_pen_digit_can_leave_its_peers_notes_alone() {
    let mut game = game_with(CLASSIC, r#"{"remove_notes": false}"#);
    game.play(pencil(0, 3, 4), 0).unwrap();
    game.play(pen(0, 2, 4), 0).unwrap();
    assert_eq!(game.sheet().notes(at(0, 3)), digits(&[4]));
}

#[test]
fn automatic_candidates_follow_the_digits_and_keep_what_was_struck_out() {
    let mut game = game(CLASSIC);
    game.fill_notes(0).unwrap();
    game.play(pencil(1, 2, 7), 0).unwrap();
    configure(&mut game, r#"{"auto_candidates": true}"#);
    assert_eq!(game.sheet().notes(at(1, 2)), digits(&[2, 4]));
    game.play(pencil(0, 2, 1), 0).unwrap();
    let change = game.play(pen(1, 1, 2), 0).unwrap();
    assert!(change.cells().contains(at(0, 2)));
    assert_eq!([at(0, 2), at(1, 2)].map(|cell| game.sheet().notes(cell)), [digits(&[4]); 2]);
    game.play(Move::Erase(at(1, 1)), 0).unwrap();
    assert_eq!([at(0, 2), at(1, 2)].map(|cell| game.sheet().notes(cell)), [digits(&[2, 4]); 2]);
    assert!(!game.play(pencil(0, 2, 5), 0).unwrap().is_move());
    assert_eq!(game.help_used().note_fills, 2);
}
