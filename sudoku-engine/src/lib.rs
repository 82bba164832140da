//! The whole game of sudoku: dealing, solving, grading, solo games and races.
//!
//! The engine reads no clock and opens no file or socket. Its modules are layers, and each uses
//! only those before it.

#[cfg(doctest)]
mod manual;
mod names;
mod random;

pub mod board;

pub mod solve;

pub mod logic;

pub mod deal;

pub mod game;

pub mod race;

pub mod render;

pub mod transform;

#[cfg(feature = "formats")]
pub mod format;

pub use board::{Cell, CellSet, Digit, DigitSet, Grid, Puzzle, RuleKind, Rules, Symmetry, Variant};
pub use deal::{Deal, DealError, Dealer};
pub use logic::{Level, Technique};
pub use names::UnknownName;
pub use random::{Seed, SeedError};
