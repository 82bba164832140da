use proptest::prelude::*;
use sudoku_engine::logic::{ScoreError, ScoreVersion};
use sudoku_engine::solve::{Batch, SolveError};
use sudoku_engine::{Level, Puzzle, Seed, Technique};

use crate::dealt;
use crate::support::seeded;

/// Stored scores must stay true, so a change that moves one of these needs a new version.
#[test]
fn version_1_keeps_its_scores() {
    let pinned = [
        (
            "64...87...21..4.3.3..916.24..28..4.59.......34.5..36..57.691..2.9.4..56...43...89",
            1.462,
        ),
        (
            "...81...4..8..5.6...3..9..2....5..86.95...12.83..6....5..1..9...7.5..2..3...28...",
            3.463,
        ),
        (
            "...1.762..1.4...3.8.73....91......52...752...27......67....62.3.3...1.6..412.3...",
            3.917,
        ),
        (
            "...8....42.8..5.6...3..98.2....5..86.95...12.83..6....5.21..9...7.5..2.83....8...",
            4.582,
        ),
        (
            "...8....4..8..5.6...3..98.2....5..86.95...12.83..6....5.21..9...7.5..2..3....8...",
            5.968,
        ),
        (
            "6.7.9..2......698.....38..7.95......7.8...5.6......83.8..64.....791......1..5.3.8",
            8.368,
        ),
    ];
    for (line, score) in pinned {
        let puzzle: Puzzle = line.parse().unwrap();
        assert_eq!(puzzle.score_with(ScoreVersion::V1).unwrap().get(), score, "{line}");
    }
}

/// The lines of `scores-1.txt` never change. They would, if a later technique took part.
#[test]
fn version_1_keeps_its_scores_beyond_the_ladder() {
    let lines = include_str!("scores-1.txt").lines();
    assert!(lines.clone().count() >= 300);
    for (line, score) in lines.map(|line| line.split_once(' ').unwrap()) {
        let puzzle: Puzzle = line.parse().unwrap();
        assert_eq!(format!("{:.3}", puzzle.score_with(ScoreVersion::V1).unwrap()), score, "{line}");
    }
}

#[test]
fn only_unique_classic_puzzles_have_a_score() {
    let (small, empty) = (dealt("6", Level::Easy, 1), ".".repeat(81).parse().unwrap());
    let variant = small.variant();
    assert_eq!(
        Batch::new().score(&[small, empty]),
        [Err(ScoreError::NotClassic(variant)), Err(SolveError::MultipleSolutions.into())]
    );
}

#[test]
fn a_full_grid_scores_zero() {
    let full = Puzzle::plain(dealt("classic", Level::Easy, 1).solve().unwrap()).unwrap();
    let score = full.score().unwrap();
    assert_eq!(format!("{score} {score:5.1} {}", serde_json::json!(score)), "0.00   0.0 0.0");
}

#[test]
fn harder_levels_score_more_on_the_whole() {
    let total = |&level: &Level| -> f64 {
        (0..30).map(|seed| dealt("classic", level, seed).score().unwrap().get()).sum()
    };
    let totals: Vec<f64> = Level::ALL.iter().map(total).collect();
    assert!(totals.is_sorted(), "{totals:?}");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn equivalent_puzzles_score_alike(level in proptest::sample::select(Level::ALL), seed: u64) {
        let puzzle = dealt("classic", level, seed);
        prop_assume!(!puzzle.needs(Technique::WhatIf).unwrap());
        prop_assert_eq!(puzzle.random_equivalent(Seed::from(seed), 1).score(), puzzle.score());
    }
}
