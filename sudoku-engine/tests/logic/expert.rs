//! The techniques that came after version 1, whose chains may pass through groups and sets.

use std::collections::BTreeSet;

use sudoku_engine::logic::{Node, Position, Step, TechniqueSet};
use sudoku_engine::solve::Budget;
use sudoku_engine::{CellSet, DigitSet, Level, Puzzle, Technique, Technique::*};

use crate::corpus::labelled;
use crate::dealt;
use crate::replay::assert_sound;

pub const EXPERT: [Technique; 23] = [
    Bug2,
    Bug3,
    Bug4,
    UniqueLoop,
    AvoidableRectangle1,
    AvoidableRectangle2,
    ContinuousLoop,
    DiscontinuousLoop,
    SueDeCoq,
    AlignedPair,
    GroupedChain,
    FrankenFish,
    AlsXyWing,
    DeathBlossom,
    AlsChain,
    AlignedTriple,
    SetChain,
    GroupedContinuousLoop,
    GroupedDiscontinuousLoop,
    CellForcingChain,
    HouseForcingChain,
    MutantFish,
    Template,
];

/// For tests of steps that these would get to first.
pub fn without_expert() -> TechniqueSet {
    TechniqueSet::ALL - EXPERT.into_iter().collect()
}

/// The puzzle that the strategy guide quotes for a technique.
pub fn in_the_guide(technique: Technique) -> Puzzle {
    let guide = include_str!("../../../docs/strategies.md");
    let figure = guide.split(&format!("<!-- {technique} -->")).nth(1).unwrap();
    figure.split('`').nth(1).unwrap().parse().unwrap()
}

/// Each node follows from the one before it, by what is on the grid.
pub fn assert_chain_holds(position: &Position, chain: &[Node], step: &Step) {
    let rules = position.rules();
    let places = |cells: &CellSet, digit| -> CellSet {
        cells.iter().filter(|&cell| position.candidates(cell).contains(digit)).collect()
    };
    for [from, to] in chain.array_windows() {
        let holds = if !to.holds && from.digit == to.digit {
            from.cells.iter().all(|cell| (to.cells - rules.peers(cell)).is_empty())
        } else if !to.holds {
            from.cells == to.cells && to.cells.len() == 1
        } else if to.set.is_empty() {
            let mut houses = rules.houses().iter();
            from.digit == to.digit
                && houses.any(|it| places(it.cells(), to.digit) == from.cells | to.cells)
        } else {
            let digits =
                to.set.iter().fold(DigitSet::EMPTY, |all, cell| all | position.candidates(cell));
            digits.len() == to.set.len() + 1
                && from.digit != to.digit
                && rules.houses().iter().any(|house| (to.set - *house.cells()).is_empty())
                && [from, to].iter().all(|node| places(&to.set, node.digit) == node.cells)
        };
        assert!(holds && from.holds != to.holds, "{from:?} and {to:?} in {step}");
    }
}

/// Checks every expert step at the first few points where the ladder is stuck.
fn sound_techniques(puzzle: &Puzzle, points: usize) -> BTreeSet<Technique> {
    let (solution, budget) = (puzzle.solve().unwrap(), Budget::default());
    let (mut position, mut found) = (Position::new(puzzle).known_unique(), BTreeSet::new());
    for _ in 0..points {
        position = position.explain(TechniqueSet::LADDER, &budget).unwrap().end().clone();
        let steps = position.all_steps(EXPERT.into_iter().collect(), &budget).unwrap();
        for step in &steps {
            assert_sound(&position, step, &solution);
            if found.insert(step.technique()) {
                let json = serde_json::to_string(step).unwrap();
                assert_eq!(&Step::from_json(&json, puzzle.rules()).unwrap(), step);
            }
        }
        steps.first().into_iter().for_each(|step| position.apply(step));
    }
    found
}

#[test]
fn every_step_is_sound_in_classic_sudoku() {
    for technique in [SueDeCoq, Bug3, UniqueLoop, MutantFish] {
        assert!(sound_techniques(&in_the_guide(technique), 1).len() > 3, "{technique}");
    }
}

#[test]
fn every_step_is_sound_under_other_rules_and_none_assumes_one_solution() {
    for variant in ["diagonal", "jigsaw", "windows", "12"] {
        let found = sound_techniques(&dealt(variant, Level::Beyond, 1), 1);
        assert!(
            found.len() > 2 && found.first() > Some(&AvoidableRectangle2),
            "{variant}: {found:?}"
        );
    }
}

#[test]
fn a_rectangle_is_avoidable_only_if_its_digits_came_after_the_promise_of_one_solution() {
    let (puzzle, budget) = (in_the_guide(AvoidableRectangle1), Budget::default());
    let find =
        |position: &Position| position.next_step(AvoidableRectangle1.into(), &budget).unwrap();
    let (mut early, mut late) = (Position::new(&puzzle).known_unique(), Position::new(&puzzle));
    for step in puzzle.explain().unwrap().steps() {
        if find(&early).is_none() {
            early.apply(step);
            late.apply(step);
        }
    }
    assert!(find(&early).is_some());
    assert_eq!(find(&late.clone().known_unique()), None);
    assert_eq!(early, late.known_unique());
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn what_if_is_not_needed_under_8_5_and_seldom_under_9() {
    let rated = labelled("levels/se-rated.txt");
    let needy = |ratings: std::ops::Range<f64>| {
        let band = rated.iter().filter(|(_, rating)| ratings.contains(&rating.parse().unwrap()));
        let needs = |puzzle: &Puzzle| {
            !puzzle.explain_with(TechniqueSet::simpler_than(WhatIf)).unwrap().is_solved()
        };
        let needy = band.clone().filter(|(puzzle, _)| needs(puzzle)).count();
        println!("{ratings:?}: {needy} of {} need a what-if", band.clone().count());
        (needy, band.count())
    };
    let (below, harder) = (needy(0.0..8.45), needy(8.45..8.95));
    assert!(below.0 == 0 && harder.0 * 4 < harder.1);
}
