use serde_json::json;
use sudoku_engine::game::{Game, GameStatus, Move, Sheet};
use sudoku_engine::logic::Position;
use sudoku_engine::solve::Budget;
use sudoku_engine::{Cell, Digit, Grid, Puzzle, Technique};

use crate::definitions::examples;
use crate::{at, puzzle};

fn clashes(clue: serde_json::Value, first_row: &str) -> Vec<u8> {
    let grid: Grid = format!("{first_row:.<81}").parse().unwrap();
    puzzle(9, json!([clue])).rules().clashes(&grid).iter().map(|cell| cell.column() + 1).collect()
}

#[test]
fn digits_clash_as_soon_as_they_leave_a_clue_impossible() {
    let thermo = || json!({"rule": "thermo", "cells": at("11 12 13 14 15 16")});
    assert_eq!(clashes(thermo(), "..3..9"), [0; 0]);
    assert_eq!(clashes(thermo(), "..2..9"), [3]);
    assert_eq!(clashes(thermo(), "1.4.59"), [3, 5]);
    let arrow = || json!({"rule": "arrow", "bulb": at("11"), "cells": at("12 13 14")});
    assert_eq!(clashes(arrow(), "6"), [0; 0]);
    assert_eq!(clashes(arrow(), "5"), [1]);
    assert_eq!(clashes(arrow(), ".45"), [2, 3]);
}

#[test]
fn a_sheet_keeps_its_clashes_as_a_fresh_look_finds_them() {
    let clues: Vec<_> = examples().into_iter().map(|(clue, _)| clue).collect();
    for clues in clues.chunks(4) {
        let puzzle = puzzle(9, json!(clues));
        let mut sheet = Sheet::new(puzzle.clone());
        for turn in 0..120u32 {
            let mixed = turn.wrapping_mul(0x9e37_79b9) >> 8;
            let cell = Cell::new((mixed % 3) as u8, (mixed / 3 % 9) as u8);
            sheet.play(Move::Pen(cell, Digit::new((mixed / 27 % 9) as u8 + 1).unwrap())).unwrap();
            assert_eq!(sheet.clashes(), puzzle.rules().clashes(sheet.digits()), "{clues:?}");
        }
    }
}

/// One solution, of the two that the givens alone have.
fn dotted() -> Puzzle {
    let rules = puzzle(4, json!([{"rule": "greater", "cells": at("11 12")}])).rules().clone();
    Puzzle::new(rules, "..343412..434321".parse().unwrap()).unwrap()
}

#[test]
fn a_full_grid_that_breaks_a_clue_is_not_solved() {
    let fill = |line: &str| {
        let mut game = Game::new(dotted()).unwrap();
        for (cell, digit) in line.parse::<Grid>().unwrap().digits() {
            game.play(Move::Pen(cell, digit), 0).unwrap();
        }
        game.status()
    };
    assert_eq!(fill("12......21......"), GameStatus::Playing);
    assert_eq!(fill("21......12......"), GameStatus::Solved);
}

#[test]
fn hints_finish_it_across_a_save_and_point_at_the_clue() {
    let mut game = Game::new(dotted()).unwrap();
    assert_eq!(json!(game.hint().unwrap().steps()[0])["clues"], json!([0]));
    for now in 0..4 {
        game = Game::load(&game.save(now), now).unwrap();
        game.hint().unwrap();
        game.apply_hint(now).unwrap();
    }
    assert_eq!(game.status(), GameStatus::Solved);
}

#[test]
fn a_digit_takes_its_note_from_the_cells_that_a_clue_keeps_apart() {
    let mut sheet = Sheet::new(puzzle(9, json!([{"rule": "anti_knight"}])));
    let (five, [here, knight, other]) =
        (Digit::new(5).unwrap(), [(2, 2), (3, 4), (4, 4)].map(Cell::from));
    for played in [Move::Pencil(knight, five), Move::Pencil(other, five), Move::Pen(here, five)] {
        sheet.play(played).unwrap();
    }
    assert_eq!([knight, other].map(|cell| sheet.notes(cell).len()), [0, 1]);
}

#[test]
fn a_naked_single_names_the_digit_that_a_clue_brings_to_bear() {
    let rules = puzzle(4, json!([{"rule": "distinct", "cells": at("11 44")}])).rules().clone();
    let puzzle = Puzzle::new(rules, "..23...........4".parse().unwrap()).unwrap();
    let step = Position::new(&puzzle).next_step(Technique::NakedSingle.into(), &Budget::default());
    let text = step.unwrap().unwrap().to_string();
    assert!(text.contains("the 4 in r4c4 blocks r1c1") && !text.contains("earlier"), "{text}");
}
