use sudoku_engine::logic::{Contradiction, Position, TechniqueSet};
use sudoku_engine::solve::Budget;
use sudoku_engine::{Cell, Digit, Level};

use crate::dealt;

#[test]
fn explaining_stops_at_the_first_contradiction_and_names_it() {
    let (budget, mut named) = (Budget::default(), 0);
    for variant in ["classic", "killer", "6+consecutive"] {
        let puzzle = dealt(variant, Level::Medium, 1);
        let (start, solution) = (Position::new(&puzzle), puzzle.solve().unwrap());
        for cell in puzzle.rules().cells().take(12) {
            for wrong in start.candidates(cell) - solution.get(cell).unwrap().into() {
                let mut position = start.clone();
                position.place(cell, wrong);
                let path = position.explain(TechniqueSet::LADDER, &budget).unwrap();
                for step in path.steps() {
                    assert_eq!(position.contradiction(), None);
                    position.apply(step);
                }
                assert_eq!(path.contradiction().cloned(), position.contradiction());
                if let Some(contradiction) = path.contradiction() {
                    assert!(path.to_string().ends_with(&format!("{contradiction}.\n")));
                    assert_eq!(position.next_step(TechniqueSet::ALL, &budget), Ok(None));
                    assert_eq!(position.all_steps(TechniqueSet::ALL, &budget), Ok(vec![]));
                    named += 1;
                }
            }
        }
    }
    assert!(named > 50, "{named}");
}

#[test]
fn each_kind_of_contradiction_is_found() {
    let position = |line: &str| Position::new(&line.parse().unwrap());
    let corner = Cell::new(0, 0);
    let found = |line| position(line).contradiction();
    assert_eq!(found("1..1............"), Some(Contradiction::BrokenRule(corner)));
    assert_eq!(found(".12.3...4......."), Some(Contradiction::NoDigit(corner)));
    let row = position("................").rules().houses()[0].clone();
    assert_eq!(found("23.......1....1."), None);
    assert_eq!(
        found("23....1........."),
        Some(Contradiction::NoPlace(row, Digit::new(1).unwrap()))
    );
}
