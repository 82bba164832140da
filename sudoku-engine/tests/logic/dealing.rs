//! Dealing by score, and for practice.

use sudoku_engine::logic::TechniqueSet;
use sudoku_engine::{DealError, Dealer, Level, Seed, Technique, Technique::*};

use crate::expert::without_expert;

#[test]
fn a_run_of_ranges_deals_steadily_harder_puzzles() {
    for least in (1..18).map(|half| f64::from(half) / 2.0) {
        let range = least..least + 0.25;
        let deal = Dealer::for_score(range.clone()).deal(Seed::from(1), 0).unwrap();
        assert!(range.contains(&deal.puzzle().score().unwrap().get()), "{range:?}");
    }
}

#[test]
fn a_score_goes_with_the_other_options() {
    let dealers = [
        Dealer::new(Level::Medium),
        Dealer::new(Level::Medium).minimal(true),
        Dealer::new(Level::Medium).givens(30..=32),
        Dealer::new(Level::Medium).needs(Pointing),
    ];
    for dealer in dealers {
        let puzzle = dealer.score(3.0..=3.3).deal(Seed::from(2), 0).unwrap().into_puzzle();
        assert_eq!(puzzle.grade(), Ok(Level::Medium));
        assert!((3.0..=3.3).contains(&puzzle.score().unwrap().get()));
    }
}

#[test]
fn a_score_that_cannot_be_dealt_is_refused_at_once() {
    assert_eq!(
        Dealer::new(Level::Easy).score(6.0..=7.0).check().unwrap_err().to_string(),
        "no easy puzzle is dealt with a score from 6 to 7: they run from 0 to 4"
    );
    for range in [20.0..=30.0, 3.0..=2.0, f64::NAN..=3.0, -2.0..=-1.0] {
        assert!(matches!(Dealer::for_score(range).check(), Err(DealError::ScoreOutOfReach { .. })));
    }
    let small = "6".parse().unwrap();
    assert_eq!(
        Dealer::for_score(2.0..).variant(small).check(),
        Err(DealError::ScoreNotInVariant(small))
    );
}

#[test]
fn a_practice_puzzle_cannot_do_without_its_technique() {
    for technique in
        [Skyscraper, FinnedXWing, WWing, UniqueRectangle1, BugPlusOne, XyChain, AlsXz, WhatIf]
    {
        let puzzle = practice(technique);
        // A seed's deal never changes, so later techniques may stand in for these.
        assert_hardest(&puzzle, technique, without_expert());
    }
    assert_hardest(&practice(GroupedChain), GroupedChain, TechniqueSet::ALL);
}

fn assert_hardest(puzzle: &sudoku_engine::Puzzle, technique: Technique, among: TechniqueSet) {
    assert_eq!(puzzle.explain_with(among).unwrap().counts().keys().last(), Some(&technique));
    assert!(
        !puzzle.explain_with(TechniqueSet::simpler_than(technique) & among).unwrap().is_solved()
    );
}

#[test]
fn a_remote_pair_is_practised_without_colouring() {
    let puzzle = practice(RemotePair);
    let plain: TechniqueSet = "expert,-simple_colouring,remote_pair".parse().unwrap();
    assert!(puzzle.needs(RemotePair).unwrap());
    assert!(!puzzle.explain_with(plain.without(RemotePair)).unwrap().is_solved());
}

fn practice(technique: Technique) -> sudoku_engine::Puzzle {
    Dealer::new(Level::Beyond).needs(technique).deal(Seed::from(3), 0).unwrap().into_puzzle()
}
