use std::collections::HashSet;

use sudoku_engine::logic::TechniqueSet;
use sudoku_engine::solve::{Method, Solver};
use sudoku_engine::{Dealer, Grid, Level, Puzzle, Rules, Seed, Symmetry};

use crate::{LADDER, dealer, puzzles};

#[test]
fn classic_puzzles_are_unique_and_at_exactly_their_level() {
    let mut solutions = HashSet::new();
    for (seed, &level) in (0..).zip(Level::ALL) {
        for index in 0..40 {
            let deal = Dealer::new(level).deal(Seed::from(seed), index).unwrap();
            let puzzle = deal.puzzle();
            assert_eq!(
                Solver::new().method(Method::Search).solve(puzzle).as_ref(),
                Ok(deal.solution())
            );
            assert_eq!(puzzle.explain_with(TechniqueSet::LADDER).unwrap().level(), level);
            assert!(Symmetry::Rotate180.holds_for(puzzle.givens()));
            assert!(solutions.insert(deal.solution().clone()));
        }
    }
}

#[test]
fn classic_easy_has_32_to_38_givens() {
    let counts: HashSet<_> = puzzles(&Dealer::new(Level::Easy), 100)
        .iter()
        .map(|puzzle| puzzle.givens().filled())
        .collect();
    assert_eq!(counts, (32..=38).collect());
}

#[test]
fn every_size_is_dealt_with_at_most_55_percent_givens() {
    let sizes = [
        ("4", 1),
        ("6", 4),
        ("3x2", 2),
        ("8", 4),
        ("10", 2),
        ("12", 4),
        ("15", 2),
        ("16", 4),
        ("2x10", 1),
        ("25", 2),
    ];
    for (size, levels) in sizes {
        for &level in &LADDER[..levels] {
            let puzzle = puzzles(&dealer(level, size), 1).remove(0);
            assert_eq!((puzzle.variant(), puzzle.grade()), (size.parse().unwrap(), Ok(level)));
            assert!(puzzle.givens().filled() * 100 <= puzzle.size().pow(2) * 55, "{puzzle:?}");
        }
    }
    for size in ["12", "16", "25"] {
        assert_eq!(puzzles(&dealer(Level::Beyond, size), 1)[0].grade(), Ok(Level::Beyond));
    }
}

/// More givens never make a puzzle harder, and relabelling keeps its level, so the minimal puzzles
/// of the grids that start 1234 stand for all.
#[test]
fn every_4x4_puzzle_with_a_fixed_layout_is_easy() {
    let mut checked = Vec::new();
    for rules in 0..8 {
        let names = ["+diagonal", "+windows", "+colour_groups"];
        let names: String =
            (0..3).filter(|bit| rules >> bit & 1 == 1).map(|bit| names[bit]).collect();
        let variant = format!("4{names}");
        assert!(dealer(Level::Medium, &variant).check().is_err());
        let rules = Rules::builder(variant.parse().unwrap()).build().unwrap();
        let puzzle = |values: Vec<u8>| {
            Puzzle::new(rules.clone(), Grid::from_values(values).unwrap()).unwrap()
        };
        let grids: Vec<Grid> = puzzle(vec![0; 16]).solutions().map(Result::unwrap).collect();
        let mut count = 0;
        for grid in grids.iter().filter(|grid| grid.values()[..4] == [1, 2, 3, 4]) {
            for pattern in minimal_patterns(grid, &grids) {
                let givens = (0..16).map(|cell| grid.values()[cell] * (pattern >> cell & 1) as u8);
                assert_eq!(puzzle(givens.collect()).grade(), Ok(Level::Easy), "{variant}");
                count += 24;
            }
        }
        checked.push(count);
    }
    assert_eq!(checked[0], 85_632, "the number of minimal plain 4×4 puzzles");
}

/// The sets of cells that tell `grid` from all the other `grids`, with no cell to spare.
fn minimal_patterns(grid: &Grid, grids: &[Grid]) -> Vec<usize> {
    let mut ambiguous = vec![false; 1 << 16];
    for other in grids.iter().filter(|&other| other != grid) {
        let same = (0..16).filter(|&cell| other.values()[cell] == grid.values()[cell]);
        ambiguous[same.map(|cell| 1 << cell).sum::<usize>()] = true;
    }
    let one_fewer = |pattern: usize| {
        (0..16).map(move |cell| pattern & !(1 << cell)).filter(move |&fewer| fewer != pattern)
    };
    for pattern in (0..1 << 16).rev() {
        if ambiguous[pattern] {
            one_fewer(pattern).for_each(|fewer| ambiguous[fewer] = true);
        }
    }
    (0..1 << 16)
        .filter(|&pattern| !ambiguous[pattern] && one_fewer(pattern).all(|fewer| ambiguous[fewer]))
        .collect()
}
