//! The whole game of sudoku: dealing, solving, grading, solo games and races.
//!
//! ```
//! use sudoku_engine::game::Game;
//! use sudoku_engine::{Dealer, Level, Seed};
//!
//! let puzzle = Dealer::new(Level::Hard).deal(Seed::from(7), 0)?.into_puzzle();
//! assert_eq!(puzzle.grade()?, Level::Hard);
//! assert!(puzzle.solve()?.is_full());
//! assert_eq!(Game::new(puzzle)?.view(0).filled_percent, 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Start from |
//! |---|---|
//! | Read a puzzle, and solve, count, grade, explain, score or rate it | [`Puzzle`] |
//! | Do so with a budget, or for many puzzles on many threads | [`solve::Solver`], [`solve::Batch`] |
//! | Make puzzles | [`Dealer`] |
//! | Lay out a variant of your own | [`Rules::builder`] |
//! | Find true candidates, spare clues and conflicts | [`setter`] |
//! | Run a solo game | [`game::Game`] |
//! | Host a race, or take part in one | [`race::Table`], [`race::RaceClient`] |
//! | Deal, solve or check a meta-sudoku | [`meta::MetaPuzzle`] |
//! | Draw a puzzle | [`render::Picture`] |
//! | Bind it to another language, by JSON | [`call::Session`] |
//! | Give hints and steps in another language | [`words::Catalogue`] |
//!
//! The engine reads no clock and opens no file or socket: callers pass `now` in milliseconds.
//!
//! # Features
//!
//! | Feature | Default | What it adds |
//! |---|---|---|
//! | `threads` | Yes | Batches on more than one thread |
//! | `entropy` | Yes | Seeds from the operating system |
//! | `languages` | Yes | The Spanish and Japanese catalogues |
//! | `formats` | No | The `format` module: other programs' files |
//! | `pdf` | No | Books in `render`, with their fonts |
//! | `png` | No | Pictures as PNG, and `pdf` |

mod keyed;
mod names;
mod random;
mod sorting;

pub mod board;
pub mod call;
pub mod deal;
#[cfg(feature = "formats")]
pub mod format;
pub mod game;
pub mod logic;
pub mod meta;
pub mod race;
pub mod rate;
pub mod render;
pub mod setter;
pub mod solve;
pub mod transform;
pub mod words;

pub use board::{Cell, CellSet, Digit, DigitSet, Grid, Puzzle, RuleKind, Rules, Symmetry, Variant};
pub use deal::{Deal, DealError, Dealer};
pub use logic::{Level, Technique};
pub use names::UnknownName;
pub use random::{Seed, SeedError};

/// Whether this is the build that a page downloads, which gives up some speed for less code.
const IS_SMALL: bool = cfg!(all(target_family = "wasm", feature = "small"));
