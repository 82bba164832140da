//! Books as PDF, read back from their bytes.

#[path = "../support/mod.rs"]
mod support;

mod contents;
mod fonts;
mod images;
mod pages;
mod parts;
mod read;

use sudoku_engine::{Dealer, Level, Puzzle, Seed};

fn dealt(level: Level, variant: &str, count: u64) -> Vec<Puzzle> {
    let dealer = Dealer::new(level).variant(variant.parse().unwrap());
    (0..count).map(|index| dealer.deal(Seed::from(8), index).unwrap().into_puzzle()).collect()
}

fn easy(count: u64) -> Vec<Puzzle> {
    dealt(Level::Easy, "classic", count)
}
