use serde_json::json;
use sudoku_engine::logic::Position;
use sudoku_engine::render::{Glyphs, Picture, Shape, Style};
use sudoku_engine::solve::{Method, Solver};
use sudoku_engine::transform::Repeats;
use sudoku_engine::{Cell, Digit, Grid, Level, Puzzle, Seed, Symmetry, Variant};

use super::{cut, rules, samurai_with};
use crate::deal;

#[test]
fn a_layout_has_one_name_however_it_is_given() {
    for (name, corners, side, cells, houses) in [
        ("samurai", "r13c13:r1c1:r1c13:r7c7:r13c1", 21, 369, 131),
        ("butterfly", "r1c1:r1c4:r4c1:r4c4", 12, 144, 64),
        ("twins", "r1c1:r7c7", 15, 153, 53),
        ("flower", "r1c4:r4c1:r4c4:r4c7:r7c4", 15, 189, 87),
        ("grids:r1c7:r7c1", "r7c1:r1c7", 15, 153, 53),
    ] {
        let rules = rules(&format!("grids:{corners}"));
        assert_eq!(rules.variant().to_string(), format!("3x3+{name}"));
        assert_eq!((rules.size(), rules.side()), (9, side));
        assert_eq!((side * side - rules.holes().len(), rules.houses().len()), (cells, houses));
        let (puzzle, variant) = (Puzzle::from(rules.clone()), rules.variant());
        assert_eq!(puzzle.to_text().parse(), Ok(puzzle));
        assert_eq!(serde_json::from_value::<Variant>(json!(variant)).unwrap(), variant);
    }
    assert!(rules("grids:r1c1").is_classic());
}

#[test]
fn a_layout_that_cannot_be_is_refused() {
    for (text, cause) in [
        ("16+samurai", "does not exist on a 16×16"),
        ("samurai+twins", "samurai and twins rules cannot be combined"),
        ("samurai+jigsaw", "cannot be combined"),
        ("twins+grids:r1c1:r4c4", "cannot be combined"),
        ("grids:r1c1:r1c18", "at r1c18 reaches past"),
        ("grids:r4c4:r4c4", "listed twice"),
        ("grids:r0c1", "not a grid's top left cell"),
    ] {
        let error = text.parse::<Variant>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
    let row = |columns: std::ops::Range<u8>| Vec::from_iter(columns.map(|column| [6, column]));
    for (more, cause) in [
        (json!({"cages": [{"sum": 3, "cells": [[0, 8], [0, 9]]}]}), "r1c10, in cage 1, is in none"),
        (json!({"magic_square": [4, 8]}), "in the magic square, is in none"),
        (json!({"clues": [{"rule": "thermo", "cells": [[0, 8], [0, 9]]}]}), "r1c10 is in none"),
        (json!({"clues": [{"rule": "sandwich", "cells": row(0..21), "value": 5}]}), "a whole row"),
        (json!({"clues": [{"rule": "row_index", "cells": [[6, 6]]}]}), "in several grids"),
        (json!({"regions": vec![0; 441]}), "cannot be combined"),
    ] {
        let error = samurai_with(more).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn no_digit_goes_in_a_hole_or_past_the_size() {
    let (rules, blank) = (rules("twins"), Puzzle::from(rules("twins")));
    for (cell, digit, cause) in
        [((0, 9), 1, "r1c10 holds a digit, but"), ((0, 0), 10, "from 1 to 9")]
    {
        let mut grid = blank.givens().clone();
        grid.set(cell.into(), Digit::new(digit)).unwrap();
        let errors = [
            Puzzle::new(rules.clone(), grid.clone()).unwrap_err().to_string(),
            Position::from_digits(&rules, &grid).unwrap_err().to_string(),
            Picture::progress(&blank, &grid).unwrap_err().to_string(),
        ];
        assert!(errors.iter().all(|error| error.contains(cause)), "{errors:?}");
        assert_eq!(rules.clashes(&grid), Cell::from(cell).into());
    }
}

/// Two 4×4 grids make a solution wherever two solutions of one agree on the cells that they share.
#[test]
fn both_solvers_count_the_pairs_of_grids_that_agree() {
    let grids: Vec<Grid> = Puzzle::from(rules("4")).solutions().map(Result::unwrap).collect();
    for (down, right) in [(2, 2), (0, 2), (1, 1), (1, 2), (3, 3)] {
        let agree = |a: &Grid, b: &Grid| {
            b.digits().all(|(cell, digit)| {
                a.get(Cell::new(cell.row() + down, cell.column() + right))
                    .is_none_or(|it| it == digit)
            })
        };
        let firsts = grids.iter().filter(|grid| grid.values().starts_with(&[1, 2, 3, 4]));
        let pairs: u64 = firsts.map(|a| grids.iter().filter(|b| agree(a, b)).count() as u64).sum();

        let rules = rules(&format!("4+grids:r1c1:r{}c{}", down + 1, right + 1));
        let givens = format!("{:.<1$}", "1234", rules.side().pow(2));
        let puzzle = Puzzle::new(rules.clone(), givens.parse().unwrap()).unwrap();
        for method in [Method::DancingLinks, Method::Search] {
            let solver = Solver::new().method(method);
            assert_eq!(solver.count_solutions(&puzzle, 1 << 20).unwrap().get(), pairs);
            for solution in solver.solutions(&puzzle).take(5).map(Result::unwrap) {
                assert!(puzzle.is_solved_by(&solution));
                assert!(rules.grids().iter().all(|&at| grids.contains(&cut(&solution, at, 4))));
                assert!(rules.holes().iter().all(|hole| solution.get(hole).is_none()));
            }
        }
    }
}

#[test]
fn clues_count_within_their_own_grid() {
    let row = |row: u8| Vec::from_iter((6..15).map(|column| [row, column]));
    let puzzle = samurai_with(json!({"clues": [
        {"rule": "column_index", "cells": [[10, 6]]},
        {"rule": "sandwich", "cells": row(9), "value": 35},
        {"rule": "sandwich", "cells": row(6), "value": 0},
        {"rule": "digit_count", "cells": [[0, 0], [0, 12], [6, 3], [6, 16]], "digit": 7, "value": 4},
        {"rule": "single_diagonal", "cells": Vec::from_iter((6..15).map(|it| [it, it]))},
    ]}));
    let puzzle = puzzle.unwrap();
    let solution = puzzle.solutions().next().unwrap().unwrap();
    let centre = cut(&solution, Cell::new(6, 6), 9);
    let at = |row: usize, column: usize| centre.values()[9 * row + column];
    assert_eq!((at(4, usize::from(at(4, 0)) - 1), at(3, 0) * at(3, 8)), (1, 9));
    assert_eq!([0, 12, 129, 142].map(|place| solution.values()[place]), [7; 4]);
    let diagonal = puzzle.rules().houses().last().unwrap();
    assert_eq!(diagonal.to_string(), "diagonal 1 of the centre grid");

    // Another grid is where the second sandwich's number would stand, so it is put in words.
    let glyphs = Glyphs::new(puzzle.rules(), &Style::new()).glyphs;
    let is_drawn = |clue| glyphs.iter().any(|glyph| glyph.clue == Some(clue));
    assert!(is_drawn(1) && !is_drawn(2));
    assert!(puzzle.rules().words().to_string().contains("r7c7"));
}

#[test]
fn nothing_is_drawn_in_a_hole() {
    let rules = rules("samurai+diagonal+windows");
    let mut points = 0;
    for glyph in Glyphs::new(&rules, &Style::new()).glyphs {
        let Shape::Path { lines, .. } = glyph.shape else { continue };
        for (from, to) in lines.iter().flat_map(|line| line.iter().zip(&line[1..])) {
            for share in (0..=20u8).map(|step| f32::from(step) / 20.0) {
                let (x, y) = (from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
                let near = |(dx, dy): (f32, f32)| Cell::new((y + dy) as u8, (x + dx) as u8);
                let around = [(-0.1, -0.1), (-0.1, 0.1), (0.1, -0.1), (0.1, 0.1)].map(near);
                assert!(!around.iter().all(|&cell| rules.holes().contains(cell)), "{x}, {y}");
                points += 1;
            }
        }
    }
    assert!(points > 2000);
}

#[test]
fn it_is_disguised_and_minimised_but_not_rated() {
    for variant in ["6+samurai", "twins", "6+twins+killer"] {
        let puzzle = deal(variant, Level::Easy, 0).into_puzzle();
        let (mut repeats, other) = (Repeats::new(), puzzle.random_equivalent(Seed::from(2), 0));
        assert!(other != puzzle && other.variant() == puzzle.variant());
        assert_eq!(other.grade(), Ok(Level::Easy));
        assert!(repeats.note(&puzzle).is_none() && repeats.note(&other).is_some());
        assert_eq!(puzzle.symmetry(), Symmetry::Rotate180);
        assert!(puzzle.canonical().is_err() && puzzle.score().is_err() && puzzle.rate().is_err());
    }
    let minimal = deal("4+samurai", Level::Easy, 0).puzzle().minimise().unwrap();
    assert_eq!(minimal.is_minimal(), Ok(true));
}
