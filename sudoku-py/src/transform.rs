//! Equivalent puzzles, the canonical form, minimising and symmetry.

use pyo3::prelude::*;
use sudoku_engine::transform::Minimiser;

use crate::errors::{OrRaise, parse};
use crate::puzzle::Puzzle;
use crate::search::Search;

#[pyfunction]
fn canonical(puzzle: &Puzzle) -> PyResult<Puzzle> {
    puzzle.0.canonical().map(Puzzle).or_raise()
}

#[pyfunction]
fn random_equivalent(puzzle: &Puzzle, seed: &str, index: u64) -> PyResult<Puzzle> {
    Ok(Puzzle(puzzle.0.random_equivalent(parse(seed)?, index)))
}

#[pyfunction]
fn minimise(
    py: Python<'_>,
    puzzle: &Puzzle,
    symmetry: &str,
    seed: &str,
    search: &Search,
) -> PyResult<Puzzle> {
    let minimiser = Minimiser::new().symmetry(parse(symmetry)?).seed(parse(seed)?);
    search.run(py, |solver| minimiser.solver(solver.clone()).minimise(&puzzle.0)).map(Puzzle)
}

#[pyfunction]
fn is_minimal(py: Python<'_>, puzzle: &Puzzle, search: &Search) -> PyResult<bool> {
    search.run(py, |solver| solver.is_minimal(&puzzle.0))
}

#[pyfunction]
fn symmetry(puzzle: &Puzzle) -> &'static str {
    puzzle.0.symmetry().name()
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(canonical, module)?)?;
    module.add_function(wrap_pyfunction!(random_equivalent, module)?)?;
    module.add_function(wrap_pyfunction!(minimise, module)?)?;
    module.add_function(wrap_pyfunction!(is_minimal, module)?)?;
    module.add_function(wrap_pyfunction!(symmetry, module)?)
}
