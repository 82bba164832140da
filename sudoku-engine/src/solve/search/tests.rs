//! A crowd alone, held to each rule's definition. The whole search seldom needs one on small tests.

use super::crowd::{Crowd, Heat};
use super::learner::Learner;
use super::model::{Model, Strength};
use super::{Event, candidates_of};
use crate::board::{Cage, CageTarget, Cell, Filled, Grid, Puzzle, RuleKind, Rules, sample};
use crate::random::{Random, Seed};
use crate::solve::classic::Supported;
use crate::solve::{Kernel, Method, Solver, Threads};

fn crowd_finds(puzzle: &Puzzle, strength: Strength, kernel: Kernel) -> Vec<Vec<u8>> {
    let mut root = candidates_of(puzzle);
    let model = Model::new(puzzle.rules(), strength, &root);
    let mut learner = Learner::new(&model, root.clone());
    let (mut found, mut solution) = (Vec::new(), Vec::new());
    let values = |cells: &[u32]| cells.iter().map(|it| it.trailing_zeros() as u8 + 1).collect();
    if learner.take_in(&model, &mut root).is_none() {
        return found;
    } else if root.iter().all(|digits| digits.is_power_of_two()) {
        return vec![values(&root)];
    }
    let (heat, kernel) = (Heat::new(&model, learner.heat()), Supported::new(kernel).unwrap());
    let mut crowd = Crowd::new(&model, &root, heat, kernel, 0).unwrap();
    loop {
        match crowd.step(&Threads::new(None), false, &mut solution) {
            Event::Solved => found.push(values(&solution)),
            Event::Exhausted => break,
            _ => {}
        }
    }
    found.sort();
    found
}

/// A plain puzzle with some hundreds of solutions, and those.
fn loose(size: usize, random: &mut Random) -> (Puzzle, Vec<Grid>) {
    let rules = Rules::builder(size.to_string().parse().unwrap()).build().unwrap();
    let full = Puzzle::plain(Puzzle::from(rules).solutions().next().unwrap().unwrap()).unwrap();
    let mut givens = full.random_equivalent(Seed::from(1), random.word().into()).givens().clone();
    let solver = Solver::new().method(Method::DancingLinks);
    loop {
        (0..size / 2).for_each(|_| givens.values_mut()[random.below(size * size)] = 0);
        let puzzle = Puzzle::plain(givens.clone()).unwrap();
        if solver.count_solutions(&puzzle, 200).unwrap().get() == 200 {
            let solutions = solver.solutions(&puzzle).map(Result::unwrap).collect();
            return (puzzle, solutions);
        }
    }
}

#[test]
fn a_crowd_finds_just_the_grids_that_the_definitions_allow() {
    let (random, mut narrowed) = (&mut Random::new(Seed::from(3), 0), 0);
    let mut kernels = Kernel::available().collect::<Vec<_>>().into_iter().cycle();
    for size in [4, 6, 9, 12] {
        let (plain, all) = loose(size, random);
        let filled = |grid| Filled { frame: plain.rules().frame(), grid };
        for rule in RuleKind::ALL.iter().copied().filter(|rule| rule.has_clues()) {
            for strength in [Strength::Stated, Strength::Implied] {
                let grid = filled(&all[random.below(all.len())]);
                let clues: Vec<_> =
                    (0..2).filter_map(|_| sample(rule, grid, true, random)).collect();
                let rules = clues
                    .iter()
                    .cloned()
                    .fold(plain.rules().to_builder(), |it, clue| it.clue(clue));
                let puzzle = Puzzle::new(rules.build().unwrap(), plain.givens().clone()).unwrap();
                let allowed =
                    all.iter().filter(|grid| clues.iter().all(|it| it.holds(filled(grid))));
                let mut expected: Vec<_> = allowed.map(|grid| grid.values().to_vec()).collect();
                expected.sort();
                assert!(
                    crowd_finds(&puzzle, strength, kernels.next().unwrap()) == expected,
                    "{}",
                    puzzle.to_json()
                );
                narrowed += usize::from((2..all.len()).contains(&expected.len()));
            }
        }
    }
    assert!(narrowed > 120, "{narrowed}");
}

#[test]
fn a_crowd_keeps_cages_of_every_length() {
    let random = &mut Random::new(Seed::from(4), 0);
    for size in [9, 16] {
        let (plain, all) = loose(size, random);
        for length in 2..size {
            let row = random.below(size) as u8;
            let cells = || (0..length as u8).map(|column| Cell::new(row, column));
            let digits =
                |grid| cells().map(move |cell| u64::from(Grid::get(grid, cell).unwrap().get()));
            let targets = |grid| {
                [
                    CageTarget::Sum(digits(grid).sum::<u64>() as u32),
                    CageTarget::Product(digits(grid).product()),
                ]
            };
            let (kind, wanted) = (length % 2, targets(&all[random.below(all.len())]));
            let rules = plain.rules().to_builder().cage(Cage::new(cells(), wanted[kind]));
            let puzzle = Puzzle::new(rules.build().unwrap(), plain.givens().clone()).unwrap();
            let expected = all.iter().filter(|grid| targets(grid)[kind] == wanted[kind]).count();
            assert_eq!(crowd_finds(&puzzle, Strength::Implied, Kernel::best()).len(), expected);
        }
    }
}
