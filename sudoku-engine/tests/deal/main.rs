//! The dealer, on plain grids and with clues. Other variants have a test program of their own.

mod bespoke;
mod clues;
mod golden;
mod levels;
mod options;
mod refusals;
mod seeds;
mod stalls;
#[path = "../support/mod.rs"]
mod support;

use sudoku_engine::{Dealer, Level, Puzzle, Seed};

const LADDER: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

fn dealer(level: Level, variant: &str) -> Dealer {
    Dealer::new(level).variant(variant.parse().unwrap())
}

/// The first `count` puzzles of one seed.
fn puzzles(dealer: &Dealer, count: u64) -> Vec<Puzzle> {
    let deal = |index| dealer.deal(Seed::from(2), index).unwrap_or_else(|error| panic!("{error}"));
    (0..count).map(|index| deal(index).into_puzzle()).collect()
}
