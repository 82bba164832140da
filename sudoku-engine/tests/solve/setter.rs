//! A setter's tools, held to what listing every solution says.

use serde_json::{Value, json};
use sudoku_engine::setter::Estimate;
use sudoku_engine::solve::{Budget, Count, SolveError, Solver, Stopped};
use sudoku_engine::{Dealer, DigitSet, Grid, Level, Puzzle, Seed};

fn puzzle(json: &Value) -> Puzzle {
    json.to_string().parse().unwrap()
}

fn solutions(puzzle: &Puzzle) -> Vec<Grid> {
    puzzle.solutions().map(Result::unwrap).collect()
}

/// A dealt puzzle without its first few givens.
fn loosened(variant: &str, blanks: usize) -> Puzzle {
    let dealer = Dealer::new(Level::Easy).variant(variant.parse().unwrap());
    let dealt = dealer.deal(Seed::from(1), 0).unwrap().into_puzzle();
    let mut givens = dealt.givens().clone();
    dealt
        .givens()
        .digits()
        .take(blanks)
        .for_each(|(cell, _)| givens.set(cell, None).map(drop).unwrap());
    Puzzle::new(dealt.rules().clone(), givens).unwrap()
}

#[test]
fn true_candidates_and_their_counts_are_those_of_the_solutions() {
    let mut most = 0;
    for (variant, blanks) in
        [("6", 0), ("6", 5), ("6+diagonal", 6), ("9", 5), ("jigsaw", 4), ("twins", 3)]
    {
        let puzzle = loosened(variant, blanks);
        let all = solutions(&puzzle);
        most = most.max(all.len());
        for limit in [1, 7, u64::MAX] {
            let found = Solver::new().true_candidates(&puzzle, limit).unwrap();
            for cell in puzzle.rules().cells() {
                for digit in DigitSet::full(puzzle.size()).iter() {
                    let count =
                        all.iter().filter(|grid| grid.get(cell) == Some(digit)).count() as u64;
                    let expected =
                        if count < limit { Count::Exactly(count) } else { Count::AtLeast(limit) };
                    assert_eq!(found.count(cell, digit), expected, "{variant} {cell} {digit}");
                    assert_eq!(found.digits(cell).contains(digit), count > 0);
                }
            }
        }
    }
    assert!(most > 200, "{most}");
}

#[test]
fn a_thermometer_on_an_empty_grid_has_its_usual_candidates() {
    let cells: Vec<_> = (0..7).map(|column| [0, column]).collect();
    let thermo =
        puzzle(&json!({"rules": {"size": 9, "clues": [{"rule": "thermo", "cells": cells}]}}));
    let found = Solver::new().true_candidates(&thermo, 1).unwrap();
    for cell in thermo.rules().cells().take(7) {
        let digits: Vec<u8> = found.digits(cell).iter().map(|digit| digit.get()).collect();
        assert_eq!(digits, [1, 2, 3].map(|step| cell.column() + step));
    }
    let broken: Puzzle = "11..............".parse().unwrap();
    let found = Solver::new().true_candidates(&broken, 1).unwrap();
    assert!(broken.rules().cells().all(|cell| found.digits(cell).is_empty()));
}

#[test]
fn a_part_is_redundant_if_the_solutions_stay_without_it() {
    let names = |puzzle: &Puzzle| -> Vec<String> {
        Solver::new().redundant(puzzle).unwrap().iter().map(ToString::to_string).collect()
    };
    // There are far too many solutions to list.
    let open = puzzle(&json!({"rules": {"size": 9, "odd": [[4, 4]], "diagonal": true,
        "cages": [{"cells": [[8, 0], [8, 1]], "sum": 3}],
        "pencil_marks": [{"cell": [4, 4], "digits": [1, 3]}],
        "clues": [
            {"rule": "thermo", "cells": [[0, 0], [0, 1], [0, 2]]},
            {"rule": "greater", "cells": [[0, 1], [0, 0]]},
            {"rule": "difference", "cells": [[8, 0], [8, 1]], "value": 1},
            {"rule": "maximum", "cells": [[6, 5]]}]}}));
    assert_eq!(names(&open), ["odd_even r5c5", "greater r1c2-r1c1", "difference r9c1-r9c2"]);

    let dealt = loosened("6", 0);
    let spare = dealt.givens().digits().filter(|&(cell, _)| {
        let mut givens = dealt.givens().clone();
        givens.set(cell, None).unwrap();
        Puzzle::plain(givens).unwrap().solve().is_ok()
    });
    assert_eq!(names(&dealt), spare.map(|(cell, _)| format!("given {cell}")).collect::<Vec<_>>());
    assert_eq!(names(&dealt.solve().map(Puzzle::plain).unwrap().unwrap()).len(), 36);
    assert_eq!(
        Solver::new().redundant(&"12....1....2..3.".parse().unwrap()),
        Err(SolveError::NoSolution)
    );
}

#[test]
fn a_conflict_is_as_small_as_any_set_of_givens_with_no_solution() {
    let mut sizes = Vec::new();
    for line in [
        "12....1....2..3.",
        "123....4.1..4...",
        "12.4..1.2..3.3.1",
        "1..2.23.3.2.2..3",
        ".23.4..1.4.31...",
    ] {
        let broken: Puzzle = line.parse().unwrap();
        let givens: Vec<_> = broken.givens().digits().collect();
        let with_only = |kept: &dyn Fn(usize) -> bool| {
            let mut grid = broken.givens().clone();
            (0..givens.len())
                .filter(|&at| !kept(at))
                .for_each(|at| grid.set(givens[at].0, None).map(drop).unwrap());
            Puzzle::plain(grid).unwrap().count_solutions(1).unwrap().get()
        };
        let unsolvable =
            (0u32..1 << givens.len()).filter(|set| with_only(&|at| set >> at & 1 == 1) == 0);
        let conflict = Solver::new().conflict(&broken).unwrap();
        let size = conflict.as_ref().map(|conflict| conflict.parts.len() as u32);
        assert_eq!(size, unsolvable.map(u32::count_ones).min(), "{line}");
        if let Some(conflict) = conflict {
            assert!(conflict.is_smallest);
            assert_eq!(
                with_only(&|at| conflict.parts.iter().any(|it| it.cells == [givens[at].0])),
                0
            );
        }
        sizes.push(size);
    }
    sizes.dedup();
    assert!(sizes.len() > 2, "{sizes:?}");
}

#[test]
fn a_conflict_names_clues_and_rules() {
    let broken =
        puzzle(&json!({"givens": format!("{:.<81}", ".....5...7"), "rules": {"size": 9, "clues": [
        {"rule": "whisper", "cells": [[5, 5], [6, 6]], "value": 5},
        {"rule": "anti_king"},
        {"rule": "palindrome", "cells": [[2, 2], [3, 2], [3, 3]]}]}}));
    let conflict = Solver::new().conflict(&broken).unwrap().unwrap();
    assert_eq!(conflict.to_string(), "anti_king, palindrome r3c3-r4c4");
    assert_eq!(conflict.parts.iter().map(|part| part.clue).collect::<Vec<_>>(), [Some(1), Some(2)]);
}

#[test]
fn an_estimate_is_near_the_known_count() {
    let estimate = |line: String| {
        Solver::new().estimate_solutions(&line.parse().unwrap(), 12, Seed::from(1)).unwrap()
    };
    assert_eq!(estimate(".".repeat(16)), Estimate::Exactly { count: 288 });
    for (cells, count) in [(36, 28_200_960.0), (81, 6.670_903_752e21)] {
        let Estimate::About { log10, error, .. } = estimate(".".repeat(cells)) else { panic!() };
        assert!(
            error < 0.1 && (10f64.powf(log10) / count - 1.0).abs() < 4.0 * error,
            "{log10} {error}"
        );
    }
}

#[test]
fn each_tool_stops_with_its_budget() {
    let (solver, empty) = (Solver::new().budget(Budget::steps(5)), loosened("9", 20));
    assert_eq!(solver.true_candidates(&empty, 1), Err(Stopped::BudgetSpent));
    assert_eq!(solver.redundant(&empty), Err(Stopped::BudgetSpent.into()));
    assert_eq!(solver.conflict(&empty), Err(Stopped::BudgetSpent));
    assert_eq!(solver.estimate_solutions(&empty, 2, Seed::from(0)), Err(Stopped::BudgetSpent));
}
