//! Short paths, backdoors, traces and verdicts on moves.

use sudoku_engine::logic::{Candidate, Judgement, Position, Step, TechniqueSet};
use sudoku_engine::solve::{Budget, SolveError, Solver, Stopped};
use sudoku_engine::{Cell, Digit, Grid, Level, Puzzle, Technique::*};

use crate::dealt;
use crate::expert::in_the_guide;
use crate::replay::assert_path_sound;

fn with_givens(puzzle: &Puzzle, extra: &[Candidate]) -> Puzzle {
    let mut position = Position::new(puzzle);
    extra.iter().for_each(|it| assert!(position.place(it.cell, it.digit)));
    Puzzle::new(puzzle.rules().clone(), position.digits().clone()).unwrap()
}

#[test]
fn a_short_path_is_shorter_and_each_of_its_steps_is_still_there_to_find() {
    let classic =
        [MultiColouring, UniqueRectangle3, AlsXz, DeathBlossom, SetChain, HouseForcingChain];
    let (mut long, mut short) = (0, 0);
    for puzzle in classic.map(in_the_guide).into_iter().chain([dealt("killer", Level::Hard, 1)]) {
        let path = puzzle.explain().unwrap();
        let shortened = path.shortened();
        assert_path_sound(&puzzle, &shortened);
        let mut position = Position::new(&puzzle).known_unique();
        for step in shortened.steps() {
            // The replay has checked every link of a chain.
            if step.chains().is_empty() && step.eureka().is_none() && step.technique() < WhatIf {
                let again =
                    position.all_steps(step.technique().into(), &Budget::default()).unwrap();
                let does_it = |other: &Step| {
                    other.placements() == step.placements()
                        && step.eliminations().iter().all(|it| other.eliminations().contains(it))
                };
                assert!(again.iter().any(does_it), "{step} in {puzzle}");
            }
            position.apply(step);
        }
        (long, short) = (long + path.steps().len(), short + shortened.steps().len());
    }
    assert!(short + 10 < long, "{short} of {long}");
}

#[test]
fn steps_by_technique_are_those_that_are_counted() {
    let path = in_the_guide(XWing).explain().unwrap();
    let lists = path.by_technique();
    assert!(lists.iter().map(|(&it, places)| (it, places.len())).eq(path.counts()));
    assert!(lists[&XWing].iter().all(|&place| path.steps()[place].technique() == XWing));
}

#[test]
fn backdoors_are_exactly_the_digits_that_make_a_puzzle_easy() {
    let (puzzle, singles) = (in_the_guide(XyWing), TechniqueSet::up_to(Level::Easy));
    let solution = puzzle.solve().unwrap();
    let empty = puzzle.rules().cells().filter(|&cell| puzzle.givens().get(cell).is_none());
    let right = empty.map(|cell| vec![Candidate { cell, digit: solution.get(cell).unwrap() }]);
    let doors =
        Vec::from_iter(right.filter(|it| with_givens(&puzzle, it).grade() == Ok(Level::Easy)));
    assert!(!doors.is_empty());
    assert_eq!(Solver::new().backdoors(&puzzle, singles, 3), Ok(doors));
    assert_eq!(Solver::new().backdoors(&puzzle, singles, 0), Ok(vec![]));
    assert_eq!(Solver::new().backdoors(&puzzle, TechniqueSet::LADDER, 3), Ok(vec![vec![]]));
    let stopped = Solver::new().budget(Budget::steps(60)).backdoors(&puzzle, singles, 3);
    assert_eq!(stopped, Err(Stopped::BudgetSpent.into()));
}

#[test]
fn a_trace_is_the_changes_of_the_explanation() {
    for puzzle in [in_the_guide(GroupedChain), dealt("killer", Level::Medium, 1)] {
        let mut expected = Vec::new();
        for (number, step) in (0..).zip(puzzle.explain().unwrap().steps()) {
            let changes = step.eliminations().iter().map(|it| (false, it));
            let changes = changes.chain(step.placements().iter().map(|it| (true, it)));
            expected.extend(
                changes.map(|(placed, it)| (number, step.technique(), placed, it.cell, it.digit)),
            );
        }
        let trace = Solver::new().trace(&puzzle, TechniqueSet::ALL).unwrap();
        assert!(
            trace
                .iter()
                .map(|it| (it.step, it.technique, it.placed, it.cell, it.digit))
                .eq(expected)
        );
    }
}

#[test]
fn the_easiest_right_move_has_the_level_at_which_a_puzzle_is_stuck() {
    for (technique, easier) in
        [(Pointing, Level::Easy), (XyWing, Level::Medium), (XyChain, Level::Expert)]
    {
        let whole = in_the_guide(technique);
        let stuck = whole.explain_with(TechniqueSet::up_to(easier)).unwrap();
        let puzzle = Puzzle::plain(stuck.end().digits().clone()).unwrap();
        let solution = puzzle.solve().unwrap();
        let levels = puzzle.rules().cells().filter_map(|cell| {
            match Solver::new().judge(&puzzle, cell, solution.get(cell)?).unwrap() {
                Judgement::Right(level) => Some(level),
                other => (assert_eq!(other, Judgement::Illegal), None).1,
            }
        });
        assert_eq!(levels.min(), Some(technique.level()), "{technique}");
    }
}

#[test]
fn a_move_is_illegal_wrong_or_right() {
    let puzzle: Puzzle = ".1....2..3....3.".parse().unwrap();
    let judge = |puzzle: &Puzzle, row, column, digit| {
        Solver::new().judge(puzzle, Cell::new(row, column), Digit::new(digit).unwrap())
    };
    assert_eq!(judge(&puzzle, 0, 0, 2), Ok(Judgement::Right(Level::Easy)));
    assert_eq!(judge(&puzzle, 0, 0, 4), Ok(Judgement::Wrong));
    for (row, column, digit) in [(0, 0, 1), (0, 1, 1), (0, 0, 5), (4, 0, 2)] {
        assert_eq!(judge(&puzzle, row, column, digit), Ok(Judgement::Illegal));
    }
    let blank = Puzzle::plain(Grid::from_values([0; 16]).unwrap()).unwrap();
    assert_eq!(judge(&blank, 0, 0, 1), Err(SolveError::MultipleSolutions));
}
