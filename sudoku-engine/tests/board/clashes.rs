use serde_json::{Value, json};
use sudoku_engine::game::{Move, Sheet};
use sudoku_engine::{Cell, Digit, Grid, Puzzle};

use crate::rules;

/// The cells that clash on a 9×9 with these rules and only these rows, columns and digits.
fn clashes(mut form: Value, digits: &[(u8, u8, u8)]) -> String {
    form["size"] = json!(9);
    let mut grid: Grid = ".".repeat(81).parse().unwrap();
    for &(row, column, digit) in digits {
        grid.set(Cell::new(row, column), Digit::new(digit)).unwrap();
    }
    rules(form).clashes(&grid).iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn equal_digits_clash_in_every_kind_of_house_and_in_cages() {
    let twins = [(2, 2, 5), (3, 3, 5)];
    assert_eq!(clashes(json!({}), &twins), "");
    let cage = json!({"cages": [{"cells": [[2, 2], [3, 3], [8, 8]], "sum": 15}]});
    for form in
        [json!({"diagonal": true}), json!({"windows": true}), json!({"magic_square": [2, 2]}), cage]
    {
        assert_eq!(clashes(form, &twins), "r3c3 r4c4");
    }
    assert_eq!(clashes(json!({"colour_groups": true}), &[(0, 0, 5), (3, 3, 5)]), "r1c1 r4c4");
}

#[test]
fn a_total_is_only_wrong_once_its_cells_are_full() {
    let cage = || json!({"cages": [{"cells": [[0, 0], [0, 1]], "product": 6}]});
    assert_eq!(clashes(cage(), &[(0, 0, 9)]), "");
    assert_eq!(clashes(cage(), &[(0, 0, 9), (0, 1, 1)]), "r1c1 r1c2");
    assert_eq!(clashes(cage(), &[(0, 0, 6), (0, 1, 1)]), "");
    let magic = || json!({"magic_square": [0, 0]});
    assert_eq!(clashes(magic(), &[(0, 0, 1), (1, 1, 2), (2, 2, 3), (0, 1, 9)]), "r1c1 r2c2 r3c3");
}

#[test]
fn marks_and_limits_clash_with_digits_against_them() {
    let marked = || json!({"consecutive": [[[0, 0], [0, 1]]]});
    assert_eq!(clashes(marked(), &[(0, 0, 1), (0, 1, 3)]), "r1c1 r1c2");
    assert_eq!(clashes(marked(), &[(0, 0, 1), (0, 1, 2), (0, 2, 3)]), "r1c2 r1c3");
    let limits =
        json!({"odd": [[0, 0]], "even": [[0, 1]], "segments": [{"cell": [0, 2], "lit": "e"}]});
    assert_eq!(clashes(limits, &[(0, 0, 2), (0, 1, 4), (0, 2, 9)]), "r1c1 r1c3");
}

#[test]
fn a_digit_takes_its_note_from_the_rest_of_its_cage() {
    let puzzle: Puzzle = r#"{"rules": {"size": 9, "cages": [{"cells": [[2, 2], [3, 3]], "sum": 9}]}}"#.parse().unwrap();
    let (mut sheet, five) = (Sheet::new(puzzle), Digit::new(5).unwrap());
    let [caged, free] = [Cell::new(3, 3), Cell::new(4, 4)];
    for played in
        [Move::Pencil(caged, five), Move::Pencil(free, five), Move::Pen(Cell::new(2, 2), five)]
    {
        sheet.play(played).unwrap();
    }
    assert_eq!([caged, free].map(|cell| sheet.notes(cell).len()), [0, 1]);
}
