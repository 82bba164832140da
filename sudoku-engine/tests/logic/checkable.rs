//! What a step gives a learner to check it by.

use std::collections::BTreeSet;

use sudoku_engine::board::{Cage, CageTarget, HouseKind};
use sudoku_engine::logic::{Position, Step, TechniqueSet};
use sudoku_engine::solve::Budget;
use sudoku_engine::{Cell, CellSet, Digit, DigitSet, Level, Puzzle, Technique};

use crate::dealt;
use crate::replay::assert_sound;

use crate::expert::without_expert;

/// Each step of the puzzle's explanation, with the position in which it is taken.
fn path(puzzle: &Puzzle) -> Vec<(Position, Step)> {
    let mut position = Position::new(puzzle).known_unique();
    let with_position = |step: &Step| {
        let before = position.clone();
        position.apply(step);
        (before, step.clone())
    };
    puzzle.explain_with(without_expert()).unwrap().steps().iter().map(with_position).collect()
}

fn first(technique: Technique, puzzle: &str) -> (Position, Step) {
    let mut path = path(&puzzle.parse().unwrap()).into_iter();
    path.find(|(_, step)| step.technique() == technique).unwrap()
}

#[test]
fn an_easy_single_names_a_blocker_for_all_that_it_rules_out() {
    for (position, step) in
        ["classic", "6+jigsaw", "diagonal"].iter().flat_map(|it| path(&dealt(it, Level::Easy, 2)))
    {
        let (rules, digits, placed) = (position.rules(), position.digits(), step.placements()[0]);
        for blocker in step.blockers() {
            assert_eq!(digits.get(blocker.cell), Some(blocker.digit));
            assert!(blocker.blocks.is_subset(&rules.peers(blocker.cell)), "{step}");
        }
        if let [house] = step.houses() {
            let empty: CellSet =
                house.cells().iter().filter(|&at| digits.get(at).is_none()).collect();
            let blocked =
                step.blockers().iter().fold(placed.cell.into(), |all: CellSet, it| all | it.blocks);
            assert_eq!(blocked, empty, "{step}");
        } else {
            let seen: DigitSet = step.blockers().iter().map(|it| it.digit).collect();
            assert_eq!(seen, DigitSet::full(rules.size()) - placed.digit.into(), "{step}");
        }
    }
}

#[test]
fn the_last_cell_of_a_house_comes_before_any_other_single() {
    for (position, step) in path(&dealt("classic", Level::Easy, 1)) {
        let empty = |cells: &CellSet| {
            cells.iter().filter(|&at| position.digits().get(at).is_none()).count()
        };
        if position.rules().houses().iter().any(|house| empty(house.cells()) == 1) {
            assert_eq!(empty(step.houses()[0].cells()), 1, "{step}");
        }
    }
}

#[test]
fn a_chain_names_every_link_and_has_a_eureka_form() {
    let puzzle =
        "6.1...42...4..23.6.8.6.......83..1...53.1.76...9..75.......3.9.9.64..2...45...8.7";
    let (_, chain) = first(Technique::XChain, puzzle);
    assert!(chain.links().iter().all(|link| chain.to_string().contains(&link.to.cell.to_string())));
    assert_eq!(
        chain.eureka().unwrap(),
        "(1)r7c2 = (1)r7c4 - (1)r2c4 = (1)r2c8 - (1)r3c9 = (1)r8c9 => r8c2<>1"
    );
    assert_eq!(first(Technique::HiddenSingle, puzzle).1.eureka(), None);

    let puzzle =
        ".8.........5.32.4..2..6...8...4...21..65.73..39...6...9...7..5..3.21.8.........3.";
    let eureka = "(7=8)r6c8 - (8=2)r6c5 - (2=4)r6c3 - (4=7)r8c3 => r8c8<>7";
    assert_eq!(first(Technique::XyChain, puzzle).1.eureka().unwrap(), eureka);
}

#[test]
fn each_almost_locked_set_has_a_colour_for_all_its_cells() {
    let puzzle =
        "5..9...6..9...61....6.35..925.......4...7...2.......843..56.8....97...3..8...2..6";
    let steps = path(&puzzle.parse().unwrap()).into_iter().map(|(_, step)| step);
    let steps: Vec<_> = steps.filter(|step| step.technique() == Technique::AlsXz).collect();
    let cells = |step: &Step, colour: usize| {
        step.colours()[colour].iter().map(|it| it.cell).collect::<CellSet>()
    };
    assert!(steps.iter().all(|step| cells(step, 0) | cells(step, 1) == *step.cells()));
    // It has only the two digits that the sets share.
    assert!(steps.iter().any(|step| cells(step, 0).contains(Cell::new(6, 8))));
}

#[test]
fn an_implied_house_is_what_is_added_less_what_is_taken() {
    let mut checked = BTreeSet::new();
    for variant in ["windows", "jigsaw", "7+jigsaw"] {
        let puzzle = (0..)
            .map(|index| dealt(variant, Level::Easy, index))
            .find(|it| !it.rules().implied_houses().is_empty())
            .unwrap();
        for house in puzzle.rules().implied_houses() {
            // Only the first cell of the house has a 1.
            let mut position = Position::new(
                &Puzzle::new(
                    puzzle.rules().clone(),
                    sudoku_engine::Grid::from_values(vec![0; puzzle.size().pow(2)]).unwrap(),
                )
                .unwrap(),
            );
            house
                .cells()
                .iter()
                .skip(1)
                .for_each(|cell| _ = position.eliminate(cell, Digit::new(1).unwrap()));
            for step in
                position.all_steps(Technique::ImpliedHouse.into(), &Budget::default()).unwrap()
            {
                let [implied] = step.houses() else { panic!("{step}") };
                for cell in puzzle.rules().cells() {
                    let [added, taken] = [step.added(), step.taken()]
                        .map(|houses| houses.iter().filter(|it| it.contains(cell)).count());
                    assert_eq!(added - taken, usize::from(implied.contains(cell)), "{step}");
                }
                assert!(
                    step.added()
                        .iter()
                        .chain(step.taken())
                        .all(|it| it.kind() != HouseKind::Implied)
                );
                checked.insert((variant, implied.number()));
            }
        }
    }
    assert!(checked.len() >= 7, "{checked:?}");
}

#[test]
fn a_cages_combinations_are_every_set_that_makes_its_total() {
    let cage = |cells: u8, target| Cage::new((0..cells).map(|column| Cell::new(0, column)), target);
    let sets =
        || (0..512_u32).map(|bits| (1..=9).filter(move |digit| bits >> (digit - 1) & 1 == 1));
    for (cells, total) in (1..=9).flat_map(|cells| (0..50).map(move |total| (cells, total))) {
        let count = |target| cage(cells, target).combinations(9).len();
        let of_size = || sets().filter(|set| set.clone().count() == usize::from(cells));
        assert_eq!(
            count(CageTarget::Sum(total)),
            of_size().filter(|it| it.clone().sum::<u32>() == total).count()
        );
        assert_eq!(
            count(CageTarget::Product(total.into())),
            of_size().filter(|it| it.clone().product::<u32>() == total).count()
        );
    }

    let listed = |sets: Vec<DigitSet>| sets.iter().map(ToString::to_string).collect::<Vec<_>>();
    let fifteen = cage(2, CageTarget::Sum(15));
    assert_eq!(listed(fifteen.combinations(9)), ["69", "78"]);
    let mut position = Position::new(&".".repeat(81).parse().unwrap());
    // Both digits of 6+9 are left, but only in the same cell.
    for digit in [6, 9] {
        position.eliminate(Cell::new(0, 0), Digit::new(digit).unwrap());
    }
    assert_eq!(listed(position.combinations(&fifteen)), ["78"]);
}

#[test]
fn a_killer_step_lists_the_combination_of_the_solution() {
    let puzzle = dealt("killer", Level::Hard, 1);
    let (solution, mut listed) = (puzzle.solve().unwrap(), 0);
    for (position, step) in
        path(&puzzle).into_iter().filter(|(_, it)| !it.combinations().is_empty())
    {
        let cells = if step.houses().is_empty() {
            step.cages()[0].cells().to_vec()
        } else {
            step.cells().iter().collect()
        };
        let empty = cells.into_iter().filter(|&at| position.digits().get(at).is_none());
        let mut digits: Vec<Digit> = empty.filter_map(|at| solution.get(at)).collect();
        digits.sort_unstable();
        assert!(step.combinations().contains(&digits), "{step}");
        listed += 1;
    }
    assert!(listed > 20);
}

#[test]
fn every_candidate_that_singles_refute_has_its_what_if() {
    let (position, next) = first(
        Technique::WhatIf,
        ".86.7...1..483...63....6....2...5..3..3...7..4..7...9....6....59...124..6...5.12.",
    );
    let all = position.all_steps(without_expert(), &Budget::default()).unwrap();
    assert!(all.iter().all(|step| step.technique() == Technique::WhatIf) && all.contains(&next));
    let singles = TechniqueSet::up_to(Level::Easy);
    let mut refuted = BTreeSet::new();
    for cell in position.rules().cells() {
        for digit in position.candidates(cell) {
            let mut supposed = position.clone();
            supposed.place(cell, digit);
            let path = supposed.explain(singles, &Budget::default()).unwrap();
            refuted.extend(path.contradiction().map(|_| (cell, digit)));
        }
    }
    let gone = all.iter().flat_map(Step::eliminations).map(|it| (it.cell, it.digit));
    assert!(refuted.len() > 1 && refuted == gone.collect());
    let solution =
        position.explain(TechniqueSet::ALL, &Budget::default()).unwrap().end().digits().clone();
    all.iter().for_each(|step| assert_sound(&position, step, &solution));
}
