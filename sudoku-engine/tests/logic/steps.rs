//! Steps, positions and paths as a caller meets them.

use serde_json::json;
use sudoku_engine::logic::{Position, PositionError, Step, TechniqueSet};
use sudoku_engine::solve::{Batch, Budget, Cancel, SolveError, Solver, Stopped};
use sudoku_engine::{Cell, Digit, DigitSet, Grid, Level, Puzzle, Rules, Technique};

use crate::replay::assert_path_sound;
use crate::{NESTED, dealt};

/// An empty classic grid, less the candidates that `is_gone` picks by row, column and digit.
fn sketch(is_gone: impl Fn(u8, u8, u8) -> bool) -> Position {
    let rules = Rules::classic();
    let marks = |cell: Cell| -> DigitSet {
        let digits = DigitSet::full(9).iter();
        digits.filter(|digit| !is_gone(cell.row() + 1, cell.column() + 1, digit.get())).collect()
    };
    let candidates: Vec<DigitSet> = rules.cells().map(marks).collect();
    Position::with_candidates(&rules, &Grid::from_values([0; 81]).unwrap(), &candidates).unwrap()
}

fn sentence(position: &Position) -> String {
    position.next_step(TechniqueSet::LADDER, &Budget::default()).unwrap().unwrap().to_string()
}

#[test]
fn a_step_says_itself() {
    assert_eq!(
        sentence(&sketch(|row, column, digit| (row, column) == (2, 3) && digit != 7)),
        "Only 7 is left for r2c3 (earlier steps showed that r2c3 cannot be 1, 2, 3, 4, 5, 6, 8 or 9), so r2c3 is 7."
    );
    assert_eq!(
        sentence(&sketch(|row, column, digit| digit == 4 && row == 1 && column > 3 && column != 9
            || digit == 4 && (2..=3).contains(&row) && column <= 3)),
        "In box 1, 4 must be in r1c1, r1c2 or r1c3. Each of those is also in row 1, which has room for only one 4, so r1c9 cannot be 4."
    );
    assert_eq!(
        sentence(&sketch(|row, column, digit| row == 1 && ![1, 5].contains(&column) && digit <= 2)),
        "In row 1, the digits 1 and 2 fit only in r1c1 and r1c5. That leaves those cells no room for any other, so r1c1 and r1c5 cannot be 3, 4, 5, 6, 7, 8 or 9."
    );
}

#[test]
fn a_triple_need_not_be_full() {
    let kept =
        |column| [[1, 2], [2, 3], [1, 3]].get(usize::from(column) / 3).filter(|_| column % 3 == 1);
    let position = sketch(|row, column, digit| {
        row == 1 && kept(column).is_some_and(|pair| !pair.contains(&digit))
    });
    let step = position.next_step(TechniqueSet::LADDER, &Budget::default()).unwrap().unwrap();
    assert_eq!((step.technique(), step.eliminations().len()), (Technique::NakedTriple, 18));
}

#[test]
fn a_step_has_a_json_form_that_can_be_drawn() {
    let puzzle: Puzzle = ".1....2..3....3.".parse().unwrap();
    let step = Position::new(&puzzle).next_step(TechniqueSet::ALL, &Budget::default()).unwrap();
    let placed = json!([{"cell": [0, 0], "digit": 2}]);
    assert_eq!(
        serde_json::to_value(step).unwrap(),
        json!({
            "technique": "hidden_single", "title": "Hidden single", "level": "easy",
            "text": "The 2 in r2c3 blocks every empty cell of box 1 but r1c1, so r1c1 is 2.",
            "words": {"key": "step", "args": {
                "reason": {"words": {"key": "hidden_single", "args": {
                    "blockers": {"list": {"join": "and", "items": [{"cell": [1, 2]}]}},
                    "cell": {"cell": [0, 0]}, "digit": {"digit": 2},
                    "house": {"house": {"kind": "box", "number": 0}},
                }}},
                "result": {"words": {"key": "result-is", "args": {"cell": {"cell": [0, 0]}, "digit": {"digit": 2}}}},
            }},
            "blockers": [{"cell": [1, 2], "digit": 2, "blocks": [[1, 0], [1, 1]]}],
            "clues": [], "combinations": [], "added": [], "taken": [],
            "houses": [{"kind": "box", "number": 0, "cells": [[0, 0], [0, 1], [1, 0], [1, 1]]}],
            "cages": [], "cells": [[0, 0]], "digits": [2], "colours": [placed], "links": [],
            "supposition": null, "placements": placed, "eliminations": [],
        })
    );
}

#[test]
fn grading_tells_apart_no_solution_and_several() {
    let lines = [format!("11{}", ".".repeat(14)), ".".repeat(16), "12.....3...4....".into()];
    let puzzles: Vec<Puzzle> = lines.iter().map(|line| line.parse().unwrap()).collect();
    let graded = Batch::new().grade(&puzzles);
    assert!(matches!(graded[0], Err(SolveError::Clash(_))));
    assert_eq!(graded[1..], [Err(SolveError::MultipleSolutions), Err(SolveError::NoSolution)]);
    for (puzzle, grade) in puzzles.iter().zip(graded) {
        assert_eq!(puzzle.explain().map(|path| path.level()), grade);
    }
}

#[test]
fn a_position_refuses_parts_that_do_not_fit() {
    let (rules, small) = (Rules::classic(), Grid::from_values([0; 16]).unwrap());
    assert_eq!(
        Position::from_digits(&rules, &small),
        Err(PositionError::Size { digits: 4, rules: 9 })
    );
    assert_eq!(
        Position::with_candidates(&rules, &Grid::from_values([0; 81]).unwrap(), &[]),
        Err(PositionError::Candidates { sets: 0, cells: 81 })
    );
    let mut position = sketch(|_, _, _| false);
    assert!(!position.place(Cell::new(9, 0), Digit::new(1).unwrap()));
    assert!(!position.place(Cell::new(0, 0), Digit::new(10).unwrap()));
}

#[test]
fn positions_with_no_solution_or_with_many_end_without_a_panic() {
    for modulus in 2..12 {
        let position =
            sketch(|row, column, digit| (row * 7 + column * column + digit * 5) % modulus > 1)
                .known_unique();
        position.all_steps(TechniqueSet::ALL, &Budget::default()).unwrap();
        assert!(!position.explain(TechniqueSet::ALL, &Budget::default()).unwrap().is_solved());
    }
    assert_eq!(
        sketch(|_, _, _| false).next_step(TechniqueSet::ALL, &Budget::default()).unwrap(),
        None
    );
}

#[test]
fn uniqueness_is_used_only_when_it_is_vouched_for() {
    let position =
        sketch(|row, column, digit| [(1, 1), (1, 4), (2, 1)].contains(&(row, column)) && digit > 2);
    let rectangle = Technique::UniqueRectangle1.into();
    assert_eq!(position.next_step(rectangle, &Budget::default()).unwrap(), None);
    assert!(
        position
            .known_unique()
            .next_step(rectangle, &Budget::default())
            .unwrap()
            .unwrap()
            .to_string()
            .ends_with("r2c4 cannot be 1 or 2.")
    );
}

#[test]
fn chains_come_shortest_first() {
    let stuck = dealt("classic", Level::Beyond, 1).explain_with(TechniqueSet::LADDER).unwrap();
    let chains = Technique::AlternatingChain.into();
    let lengths: Vec<usize> = stuck
        .end()
        .all_steps(chains, &Budget::default())
        .unwrap()
        .iter()
        .map(|step| step.links().len())
        .collect();
    assert!(lengths.is_sorted() && lengths.first() < lengths.last());
    assert_eq!(
        stuck.end().next_step(chains, &Budget::default()).unwrap().unwrap().links().len(),
        lengths[0]
    );
}

#[test]
fn a_what_if_nests_when_no_flat_one_exists() {
    let puzzle: Puzzle = NESTED.parse().unwrap();
    let path = puzzle.explain().unwrap();
    assert!(path.is_solved());
    assert_path_sound(&puzzle, &path);
    let nests = |step: &&Step| {
        step.supposition()
            .is_some_and(|it| it.steps().iter().any(|inner| inner.supposition().is_some()))
    };
    let nested = path.steps().iter().find(nests).unwrap();
    assert!(format!("{nested:#}").contains("\n    What-if: Suppose"));
    assert!(!nested.to_string().contains('\n'));
}

#[test]
fn what_ifs_get_through_cages_and_marks_with_no_technique_for_them() {
    for variant in ["4+killer", "4+product", "6+consecutive"] {
        let puzzle = dealt(variant, Level::Medium, 1);
        let path =
            puzzle.explain_with("hidden_single,naked_single,what_if".parse().unwrap()).unwrap();
        assert!(path.is_solved() && path.to_string().contains("breaks a rule"));
        assert_path_sound(&puzzle, &path);
    }
}

#[test]
fn explaining_stops_when_the_budget_is_spent_or_cancelled() {
    let start = Position::new(&NESTED.parse().unwrap());
    assert_eq!(start.explain(TechniqueSet::ALL, &Budget::steps(100)), Err(Stopped::BudgetSpent));
    let cancel = Cancel::new();
    cancel.cancel();
    let solver = Solver::new().budget(Budget::default().cancelled_by(&cancel));
    let easy = dealt("6", Level::Easy, 1);
    assert_eq!(solver.explain(&easy, TechniqueSet::ALL), Err(Stopped::Cancelled.into()));
}

#[test]
fn a_stopped_search_is_never_taken_for_one_that_found_nothing() {
    let puzzle: Puzzle = NESTED.parse().unwrap();
    let patterns = TechniqueSet::ALL.without(Technique::WhatIf);
    let stuck = puzzle.explain_with(patterns).unwrap().end().clone();
    let none = Budget::steps(0);
    assert_eq!(stuck.next_step(patterns, &none), Ok(None));
    assert_eq!(stuck.next_step(TechniqueSet::ALL, &none), Err(Stopped::BudgetSpent));
    assert_eq!(stuck.all_steps(TechniqueSet::ALL, &none), Err(Stopped::BudgetSpent));

    // Enough to prove that there is one solution, but not for the what-ifs.
    let solver = Solver::new().budget(Budget::steps(20_000));
    assert_eq!(solver.needs(&puzzle, Technique::XWing), Ok(false));
    assert_eq!(solver.needs(&puzzle, Technique::WhatIf), Err(Stopped::BudgetSpent.into()));

    let cancel = Cancel::new();
    cancel.cancel();
    let cancelled = Budget::unlimited().cancelled_by(&cancel);
    assert_eq!(stuck.all_steps(patterns, &cancelled), Err(Stopped::Cancelled));
}

#[test]
fn a_set_of_techniques_reads_back_and_names_a_wrong_word() {
    assert!(Technique::ALL.is_sorted_by_key(|technique| technique.level()));
    for set in [TechniqueSet::EMPTY, TechniqueSet::LADDER, TechniqueSet::ALL] {
        assert_eq!(set.to_string().parse(), Ok(set));
        assert_eq!(serde_json::from_value::<TechniqueSet>(json!(set)).unwrap(), set);
    }
    let error = "easy,x_wings".parse::<TechniqueSet>().unwrap_err();
    assert!(error.to_string().starts_with("unknown technique \"x_wings\""));
}

#[test]
fn extra_digits_on_one_side_of_a_rectangle_are_type_2_and_not_type_5() {
    let most = |row, column| if [1, 4].contains(&column) && row <= 2 { row + 1 } else { 9 };
    let position = sketch(|row, column, digit| digit > most(row, column)).known_unique();
    let applies = |technique: Technique| {
        position.next_step(technique.into(), &Budget::default()).unwrap().is_some()
    };
    assert!(applies(Technique::UniqueRectangle2) && !applies(Technique::UniqueRectangle5));
}

#[test]
fn a_variants_step_has_its_cage_or_its_digits_to_draw() {
    let first = |variant, technique| {
        let explanation = dealt(variant, Level::Medium, 1).explain().unwrap();
        explanation.steps().iter().find(|step| step.technique() == technique).unwrap().clone()
    };
    let caged = first("4+killer", Technique::CageCombination);
    let [cage] = caged.cages() else { panic!("{caged}") };
    assert!(caged.eliminations().iter().all(|gone| cage.cells().contains(&gone.cell)));
    assert!(!first("6+consecutive", Technique::ConsecutiveMark).digits().is_empty());
}
