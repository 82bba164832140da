//! What the benchmarks share.

pub mod game;
