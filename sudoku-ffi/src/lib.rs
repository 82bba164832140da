//! The C ABI of the engine. `include/sudoku.h` is made from this source, in this order, and
//! `cbindgen.toml` has the conventions that every function follows.
#![allow(
    unsafe_code,
    reason = "exporting a symbol is unsafe; `pointers` has the unsafe reads and writes"
)]
#![allow(clippy::missing_safety_doc, reason = "the header states the caller's duties once")]

mod arena;
mod causes;
mod handle;
mod pointers;

pub mod failure;
pub mod names;
pub mod progress;
pub mod seed;
pub mod texts;
pub mod values;
pub mod version;

pub mod grid;

pub mod puzzle;

pub mod layout;

pub mod rules_builder;

pub mod solver;

pub mod solve;

pub mod dealer;
pub mod logic;
pub mod score;
pub mod transform;

pub mod batch;
pub mod rows;

pub mod game;
pub mod race;
pub mod render;

pub mod call;

#[cfg(feature = "formats")]
pub mod format;
