//! What a setter asks of a puzzle that is not finished.
//!
//! ```
//! use sudoku_engine::solve::Solver;
//! use sudoku_engine::{Cell, Puzzle};
//!
//! let (solver, open) = (Solver::new(), "12....1.........".parse::<Puzzle>()?);
//! assert_eq!(solver.true_candidates(&open, 1)?.digits(Cell::new(1, 3)).len(), 1);
//!
//! let broken: Puzzle = "12....1....2..3.".parse()?;
//! let conflict = solver.conflict(&broken)?.expect("it has no solution");
//! assert_eq!(conflict.to_string(), "given r1c2, given r2c3, given r3c4");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod candidates;
mod conflict;
mod estimate;
mod part;
mod redundant;

pub use candidates::TrueCandidates;
pub use conflict::Conflict;
pub use estimate::Estimate;
pub use part::PuzzlePart;
