//! Puzzles that are the same puzzle in disguise, and puzzles with fewer givens.
//!
//! ```
//! use sudoku_engine::{Puzzle, Seed, Symmetry};
//!
//! let puzzle: Puzzle =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! assert_eq!(puzzle.symmetry(), Symmetry::Rotate180);
//!
//! let disguised = puzzle.random_equivalent(Seed::from(7), 0);
//! assert_ne!(disguised, puzzle);
//! assert_eq!(disguised.canonical()?, puzzle.canonical()?);
//!
//! let minimal = puzzle.minimise()?;
//! assert!(minimal.is_minimal()? && minimal.solve()? == puzzle.solve()?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod canonical;
mod equivalent;
mod minimise;
mod minlex;
mod network;
mod repeats;
mod symmetry;

pub use canonical::NotClassic;
pub use minimise::{MinimiseError, Minimiser};
pub use repeats::{Repeat, Repeats};
