//! Fresh puzzles at an exact level, from a seed.
//!
//! ```
//! use sudoku_engine::{Dealer, Level, Seed};
//!
//! let dealer = Dealer::new(Level::Medium).variant("6+diagonal".parse()?);
//! let deal = dealer.deal(Seed::from(7), 0)?;
//! assert_eq!(deal.puzzle().grade()?, Level::Medium);
//! assert_eq!(&deal.puzzle().solve()?, deal.solution());
//! assert_eq!(dealer.deal(Seed::from(7), 0)?, deal);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Stability
//!
//! The same options, [version](Dealer::version), seed and index give the same puzzle on every
//! platform and in every release. To keep that so, the code here makes its own random grids, and
//! asks the solvers and the ladder only questions that have one right answer.

mod attempt;
mod bespoke;
mod certify;
mod classic;
mod clue_style;
mod clues;
mod dealer;
mod dig;
mod distinct;
mod draft;
mod error;
mod fill;
mod givens_range;
mod killer;
mod layout;
mod options;
mod overlap;
mod patience;
mod request;
mod score_range;
mod settle;
mod steer;
mod stream;
mod wishing;

pub use bespoke::{PathWidth, Pattern, PatternError, Shape, Word, WordError, WordPlace};
pub use certify::Deal;
pub use dealer::Dealer;
pub use distinct::DistinctDeals;
pub use error::DealError;
