//! The words that everything else is written in: cells, digits, grids, rules and puzzles.
//!
//! A [`Variant`] names a kind of puzzle. [`Rules`] is the layout of one puzzle, and a [`Puzzle`]
//! is rules plus givens.
//!
//! ```
//! use sudoku_engine::{Cell, Puzzle};
//!
//! let puzzle: Puzzle = ".1....2..3....3.".parse()?;
//! assert_eq!(puzzle.variant().to_string(), "2x2");
//! assert_eq!(puzzle.givens().get(Cell::new(0, 1)).map(|digit| digit.get()), Some(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod box_shape;
mod builder;
mod cage;
mod cell;
mod cell_set;
mod checks;
mod clash;
mod clue;
mod corners;
mod digit;
mod digit_set;
mod frame;
pub(crate) mod glyph;
mod grid;
mod house;
mod houses;
mod implied;
mod json;
mod leftover;
mod limit;
mod lists;
mod lookup;
mod magic;
mod pieces;
mod puzzle;
pub(crate) mod relation;
mod relations;
mod rule;
mod rules;
mod rules_error;
mod set;
mod standard_form;
mod statement;
mod symmetry;
mod tables;
mod variant;
mod variant_error;
mod variant_text;
mod whereabouts;
mod words;

pub use box_shape::BoxShape;
pub use builder::RulesBuilder;
pub use cage::{Cage, CageTarget};
pub use cell::Cell;
pub use cell_set::{CellSet, Cells};
pub use clash::Clash;
pub use clue::{Clue, Pairs};
pub use digit::Digit;
pub use digit_set::{DigitSet, Digits};
pub(crate) use frame::{Filled, Frame};
pub use grid::{Grid, GridError};
pub(crate) use house::classic_row_column_box;
pub use house::{House, HouseKind};
pub(crate) use houses::Lines;
pub(crate) use implied::Turns;
pub(crate) use leftover::Leftover;
pub use limit::{Limit, Segments};
pub(crate) use lists::{Lists, Places};
pub(crate) use magic::MAGIC_SQUARES;
pub(crate) use pieces::RulesPiece;
pub use puzzle::{Puzzle, PuzzleError};
pub(crate) use relations::Relations;
pub use rule::RuleKind;
#[cfg(test)]
pub(crate) use rule::sample;
pub use rules::Rules;
pub use rules_error::RulesError;
pub use symmetry::Symmetry;
pub use variant::Variant;
pub use variant_error::VariantError;

/// The side of the smallest grid.
pub const MIN_SIZE: usize = 4;
/// The side of the largest grid.
pub const MAX_SIZE: usize = 25;
