//! Steps as the first release wrote them: on each line, a puzzle and some steps of its explanation.

use serde_json::{Value, json};
use sudoku_engine::Puzzle;
use sudoku_engine::logic::Step;

use crate::matching::difference;

#[test]
fn a_stored_step_loads_whole_with_its_own_sentence() {
    let mut loaded = 0;
    for line in include_str!("v1-steps.jsonl").lines() {
        let mut stored: Value = serde_json::from_str(line).unwrap();
        let steps = stored.as_object_mut().unwrap().remove("steps").unwrap();
        let puzzle: Puzzle = stored.to_string().parse().unwrap();
        for stored in steps.as_array().unwrap() {
            let step = Step::from_json(&stored.to_string(), puzzle.rules()).unwrap();
            assert_eq!(difference(stored, &json!(step)), None);
            assert_eq!(Step::from_json(&json!(step).to_string(), puzzle.rules()), Ok(step));
            loaded += 1;
        }
    }
    assert!(loaded > 15);
}
