//! What the benchmarks share.

pub mod clock;
pub mod game;
pub mod puzzles;
pub mod race;
