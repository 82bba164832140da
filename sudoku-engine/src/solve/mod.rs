//! Solutions and counts.
//!
//! ```
//! use sudoku_engine::Puzzle;
//! use sudoku_engine::solve::{Count, Verdict};
//!
//! let puzzle: Puzzle = ".1....2..3....3.".parse()?;
//! assert_eq!(puzzle.solve()?.to_string(), "2143342143121234");
//!
//! let empty: Puzzle = "................".parse()?;
//! assert!(matches!(empty.verdict()?, Verdict::Multiple(..)));
//! assert_eq!(empty.count_solutions(1000)?, Count::Exactly(288));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod batch;
mod budget;
pub(crate) mod classic;
pub(crate) mod dlx;
mod outcome;
mod pieces;
#[cfg(feature = "threads")]
mod pool;
mod progress;
mod rows;
pub(crate) mod search;
mod solutions;
mod solver;
mod tally;
mod threads;
mod watcher;

pub use batch::Batch;
pub(crate) use budget::Meter;
pub use budget::{Budget, Cancel, Stopped};
pub use classic::{Kernel, UnsupportedKernel};
pub use outcome::{Count, SolveError, Status, Verdict};
pub use progress::{Progress, SearchStatistics};
pub use rows::{LengthMismatch, SolvedRows};
pub use solutions::Solutions;
pub use solver::{Method, Solver};
use threads::Threads;
pub(crate) use watcher::Watcher;
