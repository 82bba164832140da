//! The steps for each rule: what they say, and that dealt puzzles need them.

use serde_json::{Value, json};
use sudoku_engine::logic::{Position, Technique};
use sudoku_engine::solve::Budget;
use sudoku_engine::{Dealer, Level, Puzzle, Seed};

use crate::deal;

/// The sentences of `technique` on a 9×9 with these rules, whose givens start with `start`.
fn sentences(technique: Technique, mut rules: Value, start: &str) -> Vec<String> {
    rules["size"] = json!(9);
    let json = json!({"rules": rules, "givens": format!("{start:.<81}")});
    let puzzle: Puzzle = json.to_string().parse().unwrap();
    Position::new(&puzzle)
        .all_steps(technique.into(), &Budget::default())
        .unwrap()
        .iter()
        .map(ToString::to_string)
        .collect()
}

fn in_row(row: u8, columns: std::ops::Range<u8>, sum: u32) -> Value {
    json!({"sum": sum, "cells": columns.map(|column| [row, column]).collect::<Vec<_>>()})
}

#[test]
fn cages() {
    let product = json!({"cages": [{"product": 24, "cells": [[0, 0], [0, 1]]}]});
    assert_eq!(
        sentences(Technique::CageRemainder, product, "3"),
        [
            "The cage at r1c1 multiplies to 24. With 3 already placed, r1c2 must make 8, so r1c2 is 8."
        ]
    );
    assert_eq!(
        sentences(Technique::CageCombination, json!({"cages": [in_row(0, 0..2, 10)]}), ""),
        [
            "The cage at r1c1 adds up to 10. The candidates can make that only as 1+9, 2+8, 3+7 or 4+6, so r1c1 and r1c2 cannot be 5."
        ]
    );
    assert_eq!(
        sentences(Technique::CageLock, json!({"cages": [in_row(0, 2..5, 8)]}), ".....6789"),
        [
            "The cage at r1c3 adds up to 8. Whether that is 1+2+5 or 1+3+4, it puts 1 in r1c3, r1c4 or r1c5. No cell that sees all those cells can have it too, so r1c1 and r1c2 cannot be 1."
        ]
    );
}

#[test]
fn a_cage_that_cannot_be_met_empties_a_cell() {
    assert_eq!(
        sentences(Technique::CageCombination, json!({"cages": [in_row(0, 0..2, 3)]}), "..145678"),
        [
            "The cage at r1c1 adds up to 3, which its candidates cannot make, so r1c1 cannot be 2, 3 or 9."
        ]
    );
}

#[test]
fn house_sums() {
    let innie = json!({"cages": [in_row(0, 0..4, 10), in_row(0, 4..8, 28)]});
    assert_eq!(
        sentences(Technique::HouseSum, innie, ""),
        [
            "The digits of row 1 add up to 45. The cages wholly inside add up to 10+28 = 38, which leaves 7 for r1c9, so r1c9 is 7."
        ]
    );
    let outie =
        json!({"cages": [in_row(0, 0..7, 30), {"sum": 19, "cells": [[0, 7], [0, 8], [1, 8]]}]});
    assert_eq!(
        sentences(Technique::HouseSum, outie.clone(), ""),
        [
            "The digits of row 1 add up to 45. The cages that cover them add up to 30+19 = 49, which leaves 4 for r2c9 outside, so r2c9 is 4."
        ]
    );
    assert_eq!(
        sentences(Technique::HiddenCage, outie, ""),
        [
            "The digits of row 1 add up to 45. The one cage wholly inside adds up to 30, which leaves 15 for r1c8 and r1c9. The candidates can make that only as 6+9 or 7+8, so r1c8 and r1c9 cannot be 1, 2, 3, 4 or 5."
        ]
    );
}

#[test]
fn a_run_of_rows_is_named_by_its_ends() {
    let tall = json!({"sum": 6, "cells": [[0, 0], [1, 0], [2, 0]]});
    let cages =
        json!({"cages": [tall, in_row(0, 1..9, 44), in_row(1, 1..9, 43), in_row(2, 1..8, 35)]});
    let run = "The digits of rows 1 to 3 add up to 135. The cages wholly inside add up to 6+44+43+35 = 128, which leaves 7 for r3c9, so r3c9 is 7.";
    assert_eq!(sentences(Technique::HouseSum, cages, "").last().unwrap(), run);
}

#[test]
fn consecutive_marks() {
    let rules = json!({"consecutive": [[[0, 0], [0, 1]]]});
    let said = sentences(Technique::ConsecutiveMark, rules, "5");
    assert_eq!(
        said,
        [
            "The mark between r1c2 and r1c1 means that they differ by 1, and r1c1 is 5, so r1c2 cannot be 1, 2, 3, 7, 8 or 9.",
            "With no mark between them, r2c1 and r1c1 cannot differ by 1 or be equal, and r1c1 is 5, so r2c1 cannot be 4 or 6.",
        ]
    );
}

#[test]
fn magic_lines() {
    assert_eq!(
        sentences(Technique::MagicLine, json!({"magic_square": [0, 0]}), "27"),
        [
            "In the magic square, r1c1, r1c2 and r1c3 add up to 15. With 2+7 already placed, r1c3 must make 6, so r1c3 is 6."
        ]
    );
}

#[test]
fn each_step_is_needed_by_a_dealt_puzzle() {
    use Technique::*;
    let cases = [
        (
            "killer",
            &[CageRemainder, CageCombination, CageLock, HouseSum, HiddenCage, WideHiddenCage][..],
        ),
        ("consecutive", &[ConsecutiveMark, ConsecutivePair]),
        ("magic_square", &[MagicLine, MagicSquare]),
        ("windows", &[ImpliedHouse]),
    ];
    for (variant, techniques) in cases {
        for &technique in techniques {
            let dealer = Dealer::new(technique.level()).variant(variant.parse().unwrap());
            let deal = dealer.needs(technique).deal(Seed::from(1), 0).unwrap();
            let path = deal.puzzle().explain().unwrap();
            assert_eq!(path.level(), technique.level());
            assert!(path.steps().iter().any(|step| step.technique() == technique), "{technique}");
        }
    }
}

#[test]
fn variants_beyond_the_ladder_are_explained_soundly_to_the_end() {
    for variant in ["killer", "jigsaw", "consecutive", "magic_square", "segments"] {
        let deal = deal(variant, Level::Beyond, 0);
        let mut position = Position::new(deal.puzzle());
        deal.puzzle().explain().unwrap().steps().iter().for_each(|step| position.apply(step));
        assert_eq!(position.digits(), deal.solution(), "{variant}");
    }
}
