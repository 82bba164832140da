//! `sudoku_rs._native`: the private half of the Python package.
//!
//! The public API is typed Python, which checks its arguments and calls this. Grids cross as
//! bytes, named values as their names, and views, events and steps as the engine's JSON.

#![allow(missing_debug_implementations, reason = "no Rust code can name these types")]

mod batch;
mod board;
mod call;
mod deal;
mod errors;
mod files;
mod game;
mod interrupt;
mod logic;
mod names;
mod puzzle;
mod race;
mod render;
mod search;
mod transform;

use pyo3::prelude::*;

/// The JSON form of one of the engine's types.
fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("the engine's types have JSON forms")
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    batch::register(module)?;
    board::register(module)?;
    call::register(module)?;
    deal::register(module)?;
    files::register(module)?;
    game::register(module)?;
    logic::register(module)?;
    names::register(module)?;
    puzzle::register(module)?;
    race::register(module)?;
    render::register(module)?;
    search::register(module)?;
    transform::register(module)
}
