//! The strategy guide shows what the engine does.

use std::path::Path;

use sudoku_engine::logic::Position;
use sudoku_engine::solve::Budget;
use sudoku_engine::{Puzzle, Technique};

#[test]
fn every_technique_has_a_picture_and_every_quoted_step_is_found() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs");
    let guide = std::fs::read_to_string(docs.join("strategies.md")).unwrap();
    let mut quoted = 0;
    for &technique in Technique::ALL {
        let (_, figure) = guide
            .split_once(&format!("<!-- {technique} -->"))
            .unwrap_or_else(|| panic!("{technique}"));
        let (figure, _) = figure.split_once("<!-- end -->").unwrap();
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
