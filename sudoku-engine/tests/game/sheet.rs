use sudoku_engine::game::{Controls, Move, MoveError, Sheet};

use crate::*;

fn after(text: &str, moves: &[Move]) -> Sheet {
    let mut sheet = Sheet::new(puzzle(text));
    for &played in moves {
        sheet.play(played).unwrap();
    }
    sheet
}

#[test]
fn givens_never_change() {
    let mut sheet = after(CLASSIC, &[pencil(0, 2, 4)]);
    let before = sheet.clone();
    for played in [pen(0, 0, 4), pen(0, 0, 5), pencil(0, 0, 1), Move::Erase(at(0, 0))] {
        assert!(sheet.play(played).unwrap().is_empty());
        assert_eq!(sheet, before);
    }
}

#[test]
fn pen_replaces_what_a_cell_held_and_the_same_digit_empties_it() {
    let mut sheet = after(CLASSIC, &[pencil(0, 2, 1), pen(0, 2, 2), pen(0, 2, 4)]);
    assert_eq!(sheet.digits().get(at(0, 2)), Some(digit(4)));
    sheet.play(pen(0, 2, 4)).unwrap();
    assert_eq!(sheet.digits().get(at(0, 2)), None);
    assert!(sheet.notes(at(0, 2)).is_empty());
}

#[test]
fn pen_removes_its_note_from_peers_even_when_it_clashes() {
    let noted = [(0, 8), (8, 2), (1, 1), (4, 4)];
    let mut sheet = after(CLASSIC, &noted.map(|(row, column)| pencil(row, column, 5)));
    sheet.play(pencil(0, 8, 2)).unwrap();
    let change = sheet.play(pen(0, 2, 5)).unwrap();
    assert_eq!(change.notes, cells(&noted[..3]));
    assert_eq!(sheet.notes(at(0, 8)), digits(&[2]));
    assert_eq!(sheet.notes(at(4, 4)), digits(&[5]));
}

#[test]
fn removed_notes_come_back_by_undo_and_not_by_clearing_the_digit() {
    let mut sheet = after(CLASSIC, &[pencil(0, 8, 4), pen(0, 2, 4), Move::Erase(at(0, 2))]);
    assert!(sheet.notes(at(0, 8)).is_empty());
    sheet.play(Move::Undo).unwrap();
    sheet.play(Move::Undo).unwrap();
    assert_eq!(sheet.notes(at(0, 8)), digits(&[4]));
}

#[test]
fn pencil_toggles_any_note_replaces_a_digit_and_never_clashes_or_fills() {
    let mut sheet = after(CLASSIC, &[pen(0, 2, 4), pencil(0, 2, 5), pencil(0, 2, 3)]);
    assert_eq!((sheet.digits().get(at(0, 2)), sheet.notes(at(0, 2))), (None, digits(&[3, 5])));
    assert!(sheet.clashes().is_empty());
    assert_eq!(sheet.filled(), 0);
    sheet.play(pencil(0, 2, 5)).unwrap();
    assert_eq!(sheet.notes(at(0, 2)), digits(&[3]));
}

#[test]
fn erase_clears_a_digit_or_all_notes() {
    let written = [pen(0, 2, 4), pencil(0, 3, 1), pencil(0, 3, 2)];
    let sheet = after(CLASSIC, &[&written[..], &[at(0, 2), at(0, 3)].map(Move::Erase)].concat());
    assert_eq!(sheet.digits(), sheet.puzzle().givens());
    assert!(sheet.notes(at(0, 3)).is_empty());
}

#[test]
fn redo_lasts_until_the_next_real_move() {
    let mut sheet = after(CLASSIC, &[pen(0, 2, 4), pen(0, 3, 6), Move::Undo, Move::Undo]);
    sheet.play(Move::Erase(at(0, 2))).unwrap();
    assert!(sheet.play(Move::Redo).unwrap().is_move());
    assert_eq!(sheet.digits().get(at(0, 2)), Some(digit(4)));
    sheet.play(pencil(0, 5, 8)).unwrap();
    assert!(sheet.play(Move::Redo).unwrap().is_empty());
}

#[test]
fn input_that_changes_nothing_is_not_a_move() {
    let mut sheet = after(CLASSIC, &[]);
    for played in [Move::Undo, Move::Redo, Move::Erase(at(0, 2))] {
        assert!(!sheet.play(played).unwrap().is_move());
    }
    assert_eq!(sheet, after(CLASSIC, &[]));
}

#[test]
fn a_move_off_the_grid_is_refused_and_changes_nothing() {
    let mut sheet = after(SMALL, &[pen(0, 0, 2), Move::Undo]);
    let before = sheet.clone();
    assert_eq!(sheet.play(pen(4, 0, 1)), Err(MoveError::OffGrid { cell: at(4, 0), size: 4 }));
    let error = sheet.play(pencil(0, 0, 12)).unwrap_err();
    assert_eq!(error.to_string(), "a 4×4 grid has digits from 1 to 4, not 12");
    assert_eq!(sheet, before);
}

#[test]
fn all_equal_digits_in_a_house_clash_and_a_wrong_digit_alone_does_not() {
    let mut sheet = after(CLASSIC, &[pen(0, 2, 1)]);
    assert!(sheet.clashes().is_empty());
    let change = sheet.play(pen(0, 3, 5)).unwrap();
    assert_eq!(change.clashes, cells(&[(0, 0), (0, 3), (1, 5)]));
    assert_eq!(sheet.clashes(), change.clashes);
}

#[test]
fn a_cage_is_a_house_and_a_wrong_total_clashes() {
    let killer =
        r#"{"rules": {"size": 4, "cages": [{"cells": [[0, 1], [1, 1], [1, 2]], "sum": 7}]}}"#;
    let mut sheet = after(killer, &[pencil(1, 2, 1), pen(0, 1, 1)]);
    assert!(sheet.notes(at(1, 2)).is_empty());
    assert_eq!(sheet.play(pen(1, 2, 1)).unwrap().clashes, cells(&[(0, 1), (1, 2)]));
    sheet.play(pen(1, 2, 2)).unwrap();
    assert_eq!(sheet.play(pen(1, 1, 3)).unwrap().clashes.len(), 3);
    sheet.play(pen(1, 1, 4)).unwrap();
    assert!(sheet.clashes().is_empty());
}

#[test]
fn counts_to_go_take_in_wrong_digits_and_stop_at_zero() {
    let mut sheet = after(SMALL, &[pen(0, 0, 3)]);
    assert_eq!(sheet.view(&Controls::new()).remaining, [3, 3, 1, 4]);
    for played in [pen(0, 2, 3), pen(0, 3, 3)] {
        assert!(sheet.play(played).unwrap().is_move());
        assert_eq!(sheet.remaining(digit(3)), 0);
    }
}

#[test]
fn the_filled_share_rounds_down() {
    let moves = answers(&puzzle(CLASSIC));
    let percents = [0, 1, 50, 51].map(|count| after(CLASSIC, &moves[..count]).filled_percent());
    assert_eq!(percents, [0, 1, 98, 100]);
    assert_eq!(after("2143342143121234", &[]).filled_percent(), 100);
}

#[test]
fn a_history_cap_drops_the_oldest_moves_and_refuses_none() {
    let mut sheet = Sheet::with_history_cap(puzzle(CLASSIC), 2);
    for played in [pencil(0, 8, 4), pen(0, 2, 4)] {
        sheet.play(played).unwrap();
    }
    assert!(!sheet.has_dropped_history());
    assert!(sheet.play(pen(0, 3, 6)).unwrap().is_move());
    assert!(sheet.has_dropped_history());
    let undone = [(); 3].map(|()| sheet.play(Move::Undo).unwrap().is_move());
    assert_eq!(undone, [true, true, false]);
    assert_eq!(sheet.notes(at(0, 8)), digits(&[4]));
}

#[test]
fn a_move_has_the_json_form_of_a_race_command() {
    let json = r#"{"type":"pen","cell":[0,2],"digit":4}"#;
    assert_eq!(serde_json::to_string(&pen(0, 2, 4)).unwrap(), json);
    assert_eq!(serde_json::from_str::<Move>(json).unwrap(), pen(0, 2, 4));
    assert!(serde_json::from_str::<Move>(r#"{"type":"undo","cell":[0,2]}"#).is_err());
}

#[test]
fn a_sheet_tells_its_givens_its_counts_and_when_it_is_full() {
    let mut moves = answers(&puzzle(SMALL));
    moves[0] = pen(0, 0, 4);
    let (begun, full) = (after(SMALL, &moves[..1]), after(SMALL, &moves));
    assert_eq!([at(0, 0), at(0, 1), at(4, 0)].map(|it| begun.is_given(it)), [false, true, false]);
    assert_eq!([1, 3, 4, 5].map(|value| begun.remaining(digit(value))), [3, 2, 3, 0]);
    assert_eq!((begun.is_full(), full.is_full(), full.is_solved()), (false, true, false));
}

#[test]
fn a_cap_also_bounds_the_cells_that_large_moves_keep() {
    let puzzle = puzzle(r#"{"rules": {"size": 25}}"#);
    let everywhere = Move::Colour(puzzle.rules().cells().collect(), Default::default());
    let mut sheet = Sheet::with_history_cap(puzzle, 1000);
    (0..161).for_each(|_| _ = sheet.play(everywhere).unwrap());
    assert_eq!((sheet.undo_depth(), sheet.has_dropped_history()), (100_000 / 625, true));
}
