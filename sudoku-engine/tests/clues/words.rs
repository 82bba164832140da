use serde_json::json;
use sudoku_engine::logic::{Position, Step, Technique};
use sudoku_engine::solve::Budget;
use sudoku_engine::words::Catalogue;

use crate::definitions::examples;
use crate::{at, puzzle};

#[test]
fn a_step_points_at_its_clue_and_reads_back() {
    let puzzle =
        puzzle(9, json!([{"rule": "anti_king"}, {"rule": "thermo", "cells": at("11 12 13")}]));
    let steps =
        Position::new(&puzzle).all_steps(Technique::ClueBounds.into(), &Budget::default()).unwrap();
    let last = steps.last().unwrap();
    assert_eq!(
        last.to_string(),
        "r1c3 is third on its thermometer, and must be at least 3, so r1c3 cannot be 1 or 2."
    );
    assert_eq!(json!(last)["clues"], json!([1]));
    assert_eq!(Step::from_json(&json!(last).to_string(), puzzle.rules()).as_ref(), Ok(last));
    assert!(
        Step::from_json(&json!(last).to_string(), crate::puzzle(9, json!([])).rules()).is_err()
    );
}

#[test]
fn rules_state_themselves_for_a_page_and_for_a_reader_with_no_picture() {
    let rules = puzzle(
        6,
        json!([{"rule": "arrow", "bulb": at("11"), "cells": at("12 23")}, {"rule": "negative", "sum": [5]}]),
    );
    let lines: Vec<String> = rules.rules().statements().iter().map(ToString::to_string).collect();
    assert_eq!(
        lines[1..],
        [
            "Each box of 2 rows and 3 columns holds every digit once.",
            "Arrow (r1c2, r2c3): the arrow r1c2+r2c3 adds up to the number in r1c1.",
            "All marks given: neighbours with no such mark never add up to 5.",
        ]
    );
    let page = rules.rules().words().to_string();
    assert!(
        page.contains("from 1 to 6")
            && page.contains("along an arrow")
            && page.ends_with("add up to 5."),
        "{page}"
    );
}

#[test]
fn each_clue_has_words_of_its_own_in_each_language() {
    let clues: Vec<_> = examples().into_iter().map(|(clue, _)| clue).collect();
    let statements = puzzle(9, json!(clues)).rules().statements();
    for language in Catalogue::languages() {
        let catalogue = Catalogue::new(language).unwrap();
        let lines: std::collections::BTreeSet<String> =
            statements.iter().map(|it| catalogue.text(it)).collect();
        assert_eq!(lines.len(), clues.len() + 2);
        assert!(
            lines.iter().all(|line| !line.contains('$') && !line.contains("clue-")),
            "{lines:?}"
        );
    }
}
