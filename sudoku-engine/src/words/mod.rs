//! Words as data. Whatever the engine says to a player is a [`Message`]: a key and typed arguments.
//! A [`Catalogue`] turns it into text, and only when somebody asks.
//!
//! ```
//! use sudoku_engine::Puzzle;
//! use sudoku_engine::words::Catalogue;
//!
//! let puzzle: Puzzle = ".143342143121234".parse()?;
//! let words = puzzle.explain()?.steps()[0].words();
//! assert_eq!(words.to_string(), "In box 1, only r1c1 is empty and only 2 is missing, so r1c1 is 2.");
//!
//! let terse = Catalogue::load("en", "step = { $result }!")?;
//! assert_eq!(terse.text(&words), "r1c1 is 2!");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arguments;
mod catalogue;
mod json;
mod message;
mod shipped;
mod source;
mod value;
mod writer;

pub use catalogue::{Catalogue, CatalogueError};
pub use message::Message;
pub(crate) use message::message;
pub use value::{Join, Value};
pub(crate) use value::{and, or};
