//! What the benchmarks share.

pub mod game;
pub mod puzzles;
pub mod race;
