//! Variants: solved, dealt, explained, played and raced.

mod brute_force;
mod corpus;
mod dealt;
mod meta;
mod naive;
mod overlap;
mod playing;
mod search;
mod steps;
#[path = "../support/mod.rs"]
mod support;

use sudoku_engine::{Deal, Dealer, Level, Seed};

fn deal(variant: &str, level: Level, index: u64) -> Deal {
    let dealer = Dealer::new(level).variant(variant.parse().unwrap());
    dealer.deal(Seed::from(10), index).unwrap_or_else(|error| panic!("{variant}: {error}"))
}
