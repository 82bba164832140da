use std::collections::HashSet;

use sudoku_engine::solve::Batch;
use sudoku_engine::{Dealer, Level, Seed};

use crate::{LADDER, dealer};

#[test]
fn a_puzzle_is_the_same_alone_and_in_a_batch_on_any_number_of_threads() {
    for dealer in [Dealer::new(Level::Hard), dealer(Level::Medium, "6+killer")] {
        let alone: Vec<_> = (5..17).map(|index| dealer.deal(Seed::from(3), index)).collect();
        for threads in 1..=3 {
            assert_eq!(Batch::new().threads(threads).deal(&dealer, Seed::from(3), 5..17), alone);
        }
        assert_ne!(dealer.deal(Seed::from(4), 5), alone[0]);
    }
}

#[test]
fn the_levels_of_one_seed_share_no_solution() {
    let deals = LADDER
        .iter()
        .flat_map(|&level| Batch::new().deal(&Dealer::new(level), Seed::from(1), 0..50));
    let solutions: HashSet<_> = deals.map(|deal| deal.unwrap().solution().clone()).collect();
    assert_eq!(solutions.len(), 50 * LADDER.len());
}

#[test]
fn the_variants_of_one_seed_share_no_solution() {
    let solution =
        |variant| dealer(Level::Easy, variant).deal(Seed::from(1), 0).unwrap().solution().clone();
    assert_eq!(
        HashSet::from(["classic", "killer", "consecutive", "segments"].map(solution)).len(),
        4
    );
}

#[test]
fn more_attempts_never_change_a_deal() {
    let deal = |attempts| dealer(Level::Hard, "8").attempts(attempts).deal(Seed::from(1), 0);
    let dealt: Vec<_> =
        [1, 3, 10, 30, 100, 1000].into_iter().filter_map(|n| deal(n).ok()).collect();
    assert!(dealt.len() > 1 && dealt.iter().all(|deal| *deal == dealt[0]));
}

#[test]
fn debug_hides_the_solution() {
    let deal = Dealer::new(Level::Easy).deal(Seed::from(1), 0).unwrap();
    assert!(!format!("{deal:?}").contains(&deal.solution().to_string()));
}
