use std::collections::HashSet;

use sudoku_engine::game::{Controls, Input, Key, Mode, Modifiers, NoteLayout, Shade};

use crate::*;

const NONE: Modifiers = Modifiers::NONE;

fn picked(row: u8, column: u8) -> Controls {
    let mut controls = Controls::new();
    assert_eq!(controls.input(Input::Tap(at(row, column)), 25), Ok(None));
    controls
}

fn press(controls: &mut Controls, key: impl Into<Key>, held: Modifiers) -> Option<Move> {
    controls.input(Input::Key(key.into(), held), 9).unwrap()
}

#[test]
fn input_goes_to_the_picked_cell_and_nowhere_without_one() {
    assert_eq!(press(&mut Controls::new(), '4', NONE), None);
    let mut controls = picked(0, 2);
    assert_eq!(press(&mut controls, '4', NONE), Some(pen(0, 2, 4)));
    assert_eq!(controls.input(Input::Digit(digit(4)), 9), Ok(Some(pen(0, 2, 4))));
    press(&mut controls, Key::Escape, NONE);
    assert_eq!(controls.input(Input::Erase, 9), Ok(None));
}

#[test]
fn arrows_move_the_pick_as_far_as_the_edge() {
    let mut controls = Controls::new();
    let path = [Key::Down, Key::Left, Key::Up, Key::Down, Key::Right].map(|key| {
        assert_eq!(press(&mut controls, key, NONE), None);
        controls.pick().unwrap()
    });
    assert_eq!(path, [at(0, 0), at(0, 0), at(0, 0), at(1, 0), at(1, 1)]);
    let mut corner = picked(8, 8);
    for key in [Key::Down, Key::Right] {
        press(&mut corner, key, NONE);
    }
    assert_eq!(corner.pick(), Some(at(8, 8)));
}

#[test]
fn picking_and_switching_mode_are_not_moves() {
    let mut game = game(CLASSIC);
    assert!(!game.tap(at(0, 2)).unwrap().is_move());
    assert!(!game.key(Key::Char('n'), NONE, 10).unwrap().is_move());
    let view = game.view(500);
    assert_eq!((view.elapsed_ms, view.can_undo, view.mode), (0, false, Mode::Pencil));
}

#[test]
fn n_switches_mode_and_shift_writes_a_note_in_either() {
    let mut controls = picked(0, 2);
    assert_eq!(press(&mut controls, '4', Modifiers::SHIFT), Some(pencil(0, 2, 4)));
    press(&mut controls, 'n', NONE);
    assert_eq!(press(&mut controls, '4', NONE), Some(pencil(0, 2, 4)));
    assert_eq!(press(&mut controls, '4', Modifiers::SHIFT), Some(pencil(0, 2, 4)));
    press(&mut controls, 'N', NONE);
    assert_eq!(controls.mode(), Mode::Pen);
}

#[test]
fn delete_backspace_and_zero_erase_in_either_mode() {
    let mut controls = picked(0, 2);
    for mode in [Mode::Pen, Mode::Pencil] {
        controls.input(Input::SetMode(mode), 9).unwrap();
        for key in [Key::Delete, Key::Backspace, Key::Char('0')] {
            assert_eq!(press(&mut controls, key, NONE), Some(Move::Erase(at(0, 2))));
        }
    }
}

#[test]
fn ctrl_or_command_z_undoes_and_with_shift_redoes() {
    let mut controls = Controls::new();
    for held in [Modifiers::CTRL, Modifiers::META] {
        assert_eq!(press(&mut controls, 'z', held), Some(Move::Undo));
        assert_eq!(press(&mut controls, 'Z', held | Modifiers::SHIFT), Some(Move::Redo));
        assert_eq!(press(&mut controls, 'y', held), Some(Move::Redo));
    }
    assert_eq!(press(&mut controls, 'z', NONE), None);
}

#[test]
fn other_shortcuts_and_keys_are_left_alone() {
    let mut controls = picked(0, 2);
    for (key, held) in
        [('1', Modifiers::CTRL), ('n', Modifiers::META), ('1', Modifiers::ALT), ('a', NONE)]
    {
        assert_eq!(press(&mut controls, key, held), None);
    }
    assert_eq!(controls, picked(0, 2));
    assert!(controls.input(Input::Tap(at(9, 0)), 9).is_err());
    assert!(controls.input(Input::Digit(digit(10)), 9).is_err());
    assert_eq!(controls, picked(0, 2));
}

#[test]
fn letters_are_digits_on_large_grids_where_space_still_switches_mode() {
    let mut controls = picked(0, 0);
    let mut press =
        |symbol, size| controls.input(Input::Key(Key::Char(symbol), NONE), size).unwrap();
    assert_eq!(press('g', 16), Some(pen(0, 0, 16)));
    assert_eq!(press('n', 25), Some(pen(0, 0, 23)));
    assert_eq!(press(' ', 25), None);
    assert_eq!(press('N', 25), Some(pencil(0, 0, 23)));
}

#[test]
fn keys_are_read_by_a_browsers_names() {
    let names =
        ["ArrowLeft", "Digit5", "Numpad5", "KeyN", "Backspace", "Space", "7", "F5", "Key", ""];
    let (five, other) = (Key::Char('5'), Key::Other);
    let keys = [
        Key::Left,
        five,
        five,
        'N'.into(),
        Key::Backspace,
        ' '.into(),
        '7'.into(),
        other,
        other,
        other,
    ];
    assert_eq!(names.map(Key::from_name), keys);
    for key in keys {
        let input = Input::Key(key, Modifiers::SHIFT | Modifiers::META);
        assert_eq!(serde_json::from_value::<Input>(serde_json::json!(input)).unwrap(), input);
    }
}

#[test]
fn the_picks_houses_are_shaded_lightly_and_its_digit_darker_right_or_wrong() {
    let mut game = game(CLASSIC);
    let shaded = |game: &mut Game, shade| -> CellSet {
        let view = game.view(0);
        game.puzzle()
            .rules()
            .cells()
            .filter(|&cell| view.cell(cell).unwrap().shade == shade)
            .collect()
    };
    assert_eq!(shaded(&mut game, Shade::None).len(), 81);
    game.tap(at(0, 2)).unwrap();
    assert_eq!(shaded(&mut game, Shade::Peer), game.puzzle().rules().peers(at(0, 2)));
    assert!(shaded(&mut game, Shade::SameDigit).is_empty());
    game.play(pen(0, 2, 5), 0).unwrap();
    assert_eq!(shaded(&mut game, Shade::SameDigit), cells(&[(0, 0), (1, 5), (7, 8)]));
    assert_eq!(shaded(&mut game, Shade::Picked), cells(&[(0, 2)]));
}

#[test]
fn each_note_has_its_own_spot_at_every_size() {
    assert_eq!([1, 5, 9].map(|d| NoteLayout::for_size(9).spot(digit(d))), [(0, 0), (1, 1), (2, 2)]);
    for size in 4..=25 {
        let layout = NoteLayout::for_size(size);
        let spots: HashSet<_> = DigitSet::full(size).iter().map(|d| layout.spot(d)).collect();
        assert_eq!(spots.len(), size);
        assert!(spots.iter().all(|&(row, column)| row < layout.rows && column < layout.columns));
    }
}

#[test]
fn a_game_tells_its_pick_and_mode() {
    let mut game = game(SMALL);
    game.tap(at(1, 3)).unwrap();
    game.input(Input::SetMode(Mode::Pencil), 0).unwrap();
    assert_eq!((game.controls().pick(), game.controls().mode()), (Some(at(1, 3)), Mode::Pencil));
}
