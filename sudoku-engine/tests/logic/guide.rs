//! The strategy guide shows what the engine does.

use std::path::{Path, PathBuf};

use sudoku_engine::logic::{Position, TechniqueSet};
use sudoku_engine::solve::Budget;
use sudoku_engine::{Puzzle, Seed, Technique};

fn docs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs")
}

#[test]
fn every_technique_has_a_picture_and_every_quoted_step_is_found() {
    let docs = docs();
    let guide = std::fs::read_to_string(docs.join("strategies.md")).unwrap();
    let mut quoted = 0;
    for &technique in Technique::ALL {
        let (_, figure) = guide
            .split_once(&format!("<!-- {technique} -->"))
            .unwrap_or_else(|| panic!("{technique}"));
        let (figure, _) = figure.split_once("<!-- end -->").unwrap();
        assert!(figure.contains(&technique.description().to_string()), "{technique}");
        if technique == Technique::Search {
            continue;
        }
        let picture = format!("strategies/{technique}.svg");
        assert!(figure.contains(&picture) && docs.join(picture).exists(), "{technique}");

        let Some(line) = figure.split('`').nth(1) else { continue };
        let puzzle: Puzzle = line.parse().unwrap();
        let mut position = Position::new(&puzzle).known_unique();
        let is_quoted = puzzle.explain().unwrap().steps().iter().any(|step| {
            let shown = position.next_step(technique.into(), &Budget::default()).unwrap();
            position.apply(step);
            shown.is_some_and(|shown| figure.contains(&shown.to_string()))
        });
        assert!(is_quoted, "{technique}");
        quoted += 1;
    }
    assert!(quoted >= 41, "every classic technique quotes its puzzle");
}

#[test]
fn the_puzzle_for_each_rung_is_graded_at_that_rung_however_it_is_turned() {
    let guide = std::fs::read_to_string(docs().join("strategies.md")).unwrap();
    let mut graded = 0;
    for technique in TechniqueSet::LADDER.iter() {
        let figure = guide.split(&format!("<!-- {technique} -->")).nth(1).unwrap();
        let figure = figure.split("<!-- end -->").next().unwrap();
        let Some(line) = figure.split('`').nth(1) else { continue };
        let puzzle: Puzzle = line.parse().unwrap();
        assert_eq!(puzzle.needs(Technique::WhatIf), Ok(false));
        for index in 0..6 {
            let twin = puzzle.random_equivalent(Seed::from(1), index);
            assert_eq!(twin.grade(), Ok(technique.level()), "{technique}: {twin}");
        }
        graded += 1;
    }
    assert_eq!(graded, 13);
}
