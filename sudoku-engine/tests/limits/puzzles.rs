use sudoku_engine::board::{Cage, CageTarget, Limit, RulesBuilder, RulesError};
use sudoku_engine::game::Game;
use sudoku_engine::logic::Step;
use sudoku_engine::race::{Request, Table};
use sudoku_engine::{Cell, Dealer, Level, Puzzle, Rules, Seed, Variant};

use crate::{SMALL, assert_limit};

fn largest() -> RulesBuilder {
    Rules::builder(Variant::new(25).unwrap())
}

/// `count` different cells, which are other ones for each `number`.
fn cells(number: usize, count: usize) -> impl Iterator<Item = Cell> {
    let step = 1 + number / 625;
    let indexes = (0..count).map(move |place| (number + step * place) % 625);
    indexes.map(|index| Cell::new((index / 25) as u8, (index % 25) as u8))
}

#[test]
fn sides() {
    assert_limit(25, "from 4 to 25", |side| format!("{side}+jigsaw").parse::<Variant>());
    assert_limit(0, "from 4 to 25", |less| format!("{}+jigsaw", 4 - less).parse::<Variant>());
    assert_limit(9, "does not exist", |side| format!("{side}+segments").parse::<Variant>());
    assert_limit(9, "does not exist", |side| format!("{side}+magic_square").parse::<Variant>());
    assert_limit(6, "does not exist", |side| {
        format!("{side}+jigsaw+colour_groups").parse::<Variant>()
    });
}

#[test]
fn overlapping_grids() {
    let build = |size, corners: Vec<Cell>| -> Result<Rules, RulesError> {
        Rules::builder(Variant::new(size)?.with_grids(&corners)?).build()
    };
    let spread = |at: usize| Cell::new((at / 10 * 2) as u8, (at % 10 * 2) as u8);
    assert_limit(20, "from 1 to 20 grids", |count| build(4, (0..count).map(spread).collect()));
    assert_limit(16, "reaches past", |at| build(9, vec![Cell::new(0, 0), Cell::new(0, at as u8)]));
    let slipped = |at: usize| Cell::new(at as u8, at as u8);
    assert_limit(4, "more than 255 areas", |count| build(16, (0..count).map(slipped).collect()));
}

#[test]
fn houses_cages_and_limits_on_cells() {
    assert_limit(100, "more than 100 extra houses", |count| {
        (0..count).fold(largest(), |rules, number| rules.house(cells(number, 25))).build()
    });
    assert_limit(1000, "more than 1000 cages", |count| {
        let cage = |number| Cage::new(cells(number, 2), CageTarget::Sum(20));
        (0..count).map(cage).fold(largest(), RulesBuilder::cage).build()
    });
    assert_limit(2500, "more than 2500 limits", |count| {
        let limited = (0..count).flat_map(|number| cells(number, 1));
        limited.fold(largest(), |rules, cell| rules.limit(cell, Limit::Odd)).build()
    });
}

#[test]
fn many_patterns_in_which_each_state_follows_every_other() {
    let pattern = format!("{}(P?){{230}}{}1", "(".repeat(31), ")*".repeat(31));
    let clue = serde_json::json!({"rule": "regex", "pattern": pattern, "cells": [[0, 0]]});
    let json = serde_json::json!({"rules": {"size": 4, "clues": vec![clue; 100]}});
    let count = Puzzle::from_json(&json.to_string()).unwrap().solutions().count();
    assert_eq!(count, 288 / 4);
}

#[test]
fn a_product() {
    assert_limit(0, "to 9007199254740991", |more| {
        let product = CageTarget::Product((1 << 53) - 1 + more as u64);
        largest().cage(Cage::new(cells(0, 15), product)).build()
    });
}

#[test]
fn json() {
    let json = format!(r#"{{"givens":"{SMALL}"}}"#);
    assert_limit(1 << 20, "longer than 1048576 bytes", |bytes| {
        Puzzle::from_json(&(" ".repeat(bytes - json.len()) + &json))
    });
}

#[test]
fn a_seed_given_as_a_number() {
    assert_limit(0, "seed", |more| {
        (u128::from(u64::MAX) + more as u128).to_string().parse::<Seed>()
    });
}

#[test]
fn the_scores_that_are_dealt() {
    let thousandths = [(0, 4000), (2200, 4400), (3000, 5100), (3500, 5600), (4400, 10_500)];
    for (&level, (least, most)) in Level::ALL.iter().zip(thousandths) {
        let ask = |score: f64| Dealer::new(level).score(score / 1000.0..=score / 1000.0).check();
        assert_limit(most, "score", |score| ask(score as f64));
        assert_limit(0, "score", |less| ask(f64::from(least) - less as f64));
    }
}

#[test]
fn an_error_repeats_little_of_its_input_and_is_one_line() {
    let puzzle: Puzzle = SMALL.parse().unwrap();
    let name = r"a\n\u0000".repeat(800);
    let errors = [
        Puzzle::from_json(&format!(r#"{{"rules":{{"{name}":1}}}}"#)).unwrap_err().to_string(),
        Step::from_json(&format!(r#""{name}""#), puzzle.rules()).unwrap_err().to_string(),
        Game::load(&format!(r#"{{"format":"sudoku-game","version":1,"{name}":1}}"#), 0)
            .unwrap_err()
            .to_string(),
        Request::from_json(&format!(r#"{{"{name}":1}}"#)).unwrap_err().to_string(),
        Table::restore(&format!(r#"{{"version":"{name}"}}"#), 0).unwrap_err().to_string(),
    ];
    for error in errors {
        assert!(error.len() < 3000 && !error.contains(char::is_control), "{error:?}");
        assert!(error.contains("expected"), "{error}");
    }
}
