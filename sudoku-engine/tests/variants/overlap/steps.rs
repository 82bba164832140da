use std::collections::BTreeSet;

use sudoku_engine::logic::{Position, Step, Technique, TechniqueSet};
use sudoku_engine::solve::Budget;
use sudoku_engine::words::Catalogue;
use sudoku_engine::{Cell, Digit, DigitSet, Level, Puzzle};

use super::rules;
use crate::deal;

fn steps(position: &Position, techniques: impl Into<TechniqueSet>) -> Vec<Step> {
    position.all_steps(techniques.into(), &Budget::default()).unwrap()
}

fn empty_samurai() -> Position {
    Position::new(&Puzzle::from(rules("samurai"))).known_unique()
}

#[test]
fn a_fish_lies_in_one_grid_and_says_which() {
    let (mut position, one) = (empty_samurai(), Digit::new(1).unwrap());
    for (row, column) in [7, 10].into_iter().flat_map(|row| (6..15).map(move |it| (row, it))) {
        if column != 7 && column != 10 {
            position.eliminate(Cell::new(row, column), one);
        }
    }
    let [step] = &steps(&position, Technique::XWing)[..] else { panic!("there is one") };
    assert_eq!(step.eliminations().len(), 14);
    assert!(step.houses().iter().all(|house| house.grid() == Some(Cell::new(6, 6))));
    for (language, houses) in [
        ("en", "rows 2 and 5 of the centre grid"),
        ("es", "las filas 2 y 5 de la cuadrícula central"),
        ("ja", "中央の盤面の2・5行目"),
    ] {
        let text = Catalogue::new(language).unwrap().text(&step.words());
        assert!(text.contains(houses), "{text}");
    }
    let read = Step::from_json(&serde_json::to_string(step).unwrap(), position.rules()).unwrap();
    assert_eq!(read.houses(), step.houses());
}

#[test]
fn a_grid_with_no_place_of_its_own_is_named_by_its_corner() {
    let rules = rules("grids:r1c1:r4c4:r7c7:r10c10");
    assert!(rules.words().to_string().ends_with("at r1c1, r4c4, r7c7 and r10c10."));
    let names = [0, 9, 27].map(|place| rules.houses()[place].to_string());
    assert_eq!(
        names,
        [
            "row 1 of the top left grid",
            "row 1 of the grid at r4c4",
            "row 1 of the bottom right grid"
        ]
    );
}

#[test]
fn a_rectangle_is_deadly_only_if_no_other_grid_stops_the_swap() {
    let found = |floor: [(u8, u8); 3]| {
        let mut position = empty_samurai();
        for (cell, digit) in floor
            .iter()
            .flat_map(|&cell| DigitSet::full(9).iter().skip(2).map(move |it| (cell, it)))
        {
            position.eliminate(cell.into(), digit);
        }
        steps(&position, Technique::UniqueRectangle1).len()
    };
    assert_eq!(found([(0, 12), (0, 15), (1, 12)]), 1);
    // Rows 7 and 8 of the centre grid would each have one corner.
    assert_eq!(found([(6, 3), (6, 6), (7, 3)]), 0);
}

#[test]
fn no_step_removes_a_true_candidate() {
    let patterns: TechniqueSet = TechniqueSet::simpler_than(Technique::XChain);
    let mut met = BTreeSet::new();
    for (variant, level) in [
        ("samurai", Level::Beyond),
        ("butterfly", Level::Beyond),
        ("grids:r1c1:r6c6", Level::Hard),
        ("6+twins+killer", Level::Medium),
        ("6+twins+consecutive", Level::Easy),
        ("6+twins+thermo", Level::Medium),
    ] {
        let deal = deal(variant, level, 0);
        let is_true =
            |it: &sudoku_engine::logic::Candidate| deal.solution().get(it.cell) == Some(it.digit);
        let mut position = Position::new(deal.puzzle()).known_unique();
        for (number, next) in deal.puzzle().explain().unwrap().steps().iter().enumerate() {
            let others = if number % 25 == 0 { steps(&position, patterns) } else { Vec::new() };
            for step in others.iter().chain([next]) {
                assert!(step.placements().iter().all(is_true), "{variant}: {step}");
                assert!(!step.eliminations().iter().any(is_true), "{variant}: {step}");
                met.insert(step.technique().name());
            }
            position.apply(next);
        }
        assert!(position.is_solved(), "{variant}");
    }
    assert!(met.len() > 20, "{met:?}");
}
