//! The options that take a search of their own: a crafted path, a pattern, few givens, a rating and
//! a hidden word.
//!
//! `wishes` records them, `settle` makes them an `order` or refuses them, and `search` meets it.

mod craft;
mod order;
mod pattern;
pub(super) mod rating_range;
mod search;
mod settle;
mod shapes;
mod wishes;
mod word;

pub use craft::PathWidth;
pub use pattern::{Pattern, PatternError};
pub(super) use settle::settle;
pub use shapes::Shape;
pub(super) use wishes::Wishes;
pub use word::{Word, WordError, WordPlace};
