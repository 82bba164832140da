//! Checks on steps that share no code with the techniques.

use sudoku_engine::logic::{Contradiction, Explanation, Position, Step};
use sudoku_engine::solve::Budget;
use sudoku_engine::{Grid, Puzzle, Technique};

use crate::expert::assert_chain_holds;

/// The step changes something, agrees with the solution, and shows only what is on the board.
pub fn assert_sound(position: &Position, step: &Step, solution: &Grid) {
    let context = || format!("{step} in {}", position.digits());
    assert!(step.placements().len() + step.eliminations().len() > 0, "{}", context());
    for placed in step.placements() {
        assert_eq!(solution.get(placed.cell), Some(placed.digit), "{}", context());
    }
    for gone in step.eliminations() {
        assert_ne!(solution.get(gone.cell), Some(gone.digit), "{}", context());
    }
    let linked = step.links().iter().flat_map(|link| [&link.from, &link.to]);
    let changed = step.placements().iter().chain(step.eliminations());
    for shown in step.colours().iter().flatten().chain(linked).chain(changed) {
        assert!(position.candidates(shown.cell).contains(shown.digit), "{shown}: {}", context());
    }
    assert!(step.colours().len() <= 4 && !step.cells().is_empty(), "{}", context());
    assert_links_hold(position, step);
    assert_argument_holds(position, step);
}

/// Every step of the path is sound where it is made, and the last leaves the path's end.
pub fn assert_path_sound(puzzle: &Puzzle, path: &Explanation) {
    let solution = puzzle.solve().unwrap();
    let mut position = Position::new(puzzle).known_unique();
    for step in path.steps() {
        assert_sound(&position, step, &solution);
        position.apply(step);
    }
    assert_eq!(&position, path.end());
}

fn assert_links_hold(position: &Position, step: &Step) {
    let rules = position.rules();
    step.chains().iter().for_each(|chain| assert_chain_holds(position, chain, step));
    for link in step.links().iter().filter(|_| step.chains().is_empty()) {
        let (from, to) = (link.from, link.to);
        let places = |house: &sudoku_engine::board::House| {
            house.cells().iter().filter(|&at| position.candidates(at).contains(to.digit)).count()
        };
        let holds = if from.cell == to.cell {
            from.digit != to.digit && (!link.strong || position.candidates(to.cell).len() == 2)
        } else {
            let shared =
                rules.houses().iter().filter(|h| h.contains(from.cell) && h.contains(to.cell));
            let pair = position.candidates(to.cell);
            let is_strong = shared.map(places).any(|count| count == 2)
                || pair.len() == 2 && pair == position.candidates(from.cell);
            from.digit == to.digit
                && rules.peers(from.cell).contains(to.cell)
                && (!link.strong || is_strong)
        };
        assert!(holds, "{link:?} in {step}");
    }
}

/// Each step of a what-if follows from those shown before it, and the contradiction is real.
fn assert_argument_holds(position: &Position, step: &Step) {
    assert_eq!(step.supposition().is_some(), step.technique() == Technique::WhatIf);
    let Some(supposition) = step.supposition() else { return };
    let (mut position, supposed) = (position.clone(), supposition.candidate());
    assert_eq!(step.eliminations(), [supposed]);
    assert!(position.place(supposed.cell, supposed.digit), "{step}");
    for inner in supposition.steps() {
        assert!(follows(&position, inner), "{inner} in {step}");
        assert_argument_holds(&position, inner);
        position.apply(inner);
    }
    let digits = position.digits();
    let is_real = match supposition.contradiction() {
        Contradiction::NoDigit(cell) => {
            digits.get(*cell).is_none() && position.candidates(*cell).is_empty()
        }
        Contradiction::NoPlace(house, digit) => house.cells().iter().all(|cell| {
            digits.get(cell) != Some(*digit) && !position.candidates(cell).contains(*digit)
        }),
        Contradiction::BrokenRule(cell) => position.rules().clashes(digits).contains(*cell),
        other => panic!("{other:?} is not checked"),
    };
    assert!(is_real, "{step}");
}

fn follows(position: &Position, step: &Step) -> bool {
    let confined = || {
        let elsewhere = *step.houses()[0].cells() - *step.cells();
        elsewhere.iter().all(|cell| {
            (position.candidates(cell) & step.digits()).is_empty()
                && position.digits().get(cell).is_none_or(|digit| !step.digits().contains(digit))
        })
    };
    match step.technique() {
        Technique::NakedSingle | Technique::NakedPair => {
            step.cells().iter().all(|cell| position.candidates(cell).is_subset(step.digits()))
        }
        Technique::HiddenSingle | Technique::HiddenPair => confined(),
        Technique::Pointing | Technique::Claiming => confined(),
        Technique::WhatIf => true,
        other => position.all_steps(other.into(), &Budget::default()).unwrap().contains(step),
    }
}
