//! The solo game, and the sheet by itself.

use pyo3::prelude::*;
use serde::de::DeserializeOwned;
use sudoku_engine::Grid;
use sudoku_engine::game::{Change, Desk, GameError};
use sudoku_engine::solve::Budget;

use crate::errors::{IllegalMove, OrRaise};
use crate::interrupt::Shared;
use crate::json;
use crate::puzzle::Puzzle;
use crate::search::Search;

/// Reads the JSON form of a move or an input.
pub fn read_move<T: DeserializeOwned>(json: &str) -> PyResult<T> {
    serde_json::from_str(json).map_err(|error| IllegalMove::new_err(error.to_string()))
}

fn changed(change: Result<Change, GameError>) -> PyResult<String> {
    Ok(json(&change.or_raise()?))
}

#[pyclass(frozen, module = "sudoku_rs._native")]
pub struct Game(pub Shared<sudoku_engine::game::Game>);

#[pymethods]
impl Game {
    #[staticmethod]
    fn load(py: Python<'_>, save: &str, now: u64, search: &Search) -> PyResult<Self> {
        let load = |budget: &Budget| sudoku_engine::game::Game::load_within(save, now, budget);
        Ok(Self(Shared::new(search.within(py, load)?)))
    }

    fn save(&self, py: Python<'_>, now: u64) -> String {
        self.0.lock(py).save(now)
    }

    fn copy(&self, py: Python<'_>) -> Self {
        Self(Shared::new(self.0.lock(py).clone()))
    }

    fn puzzle(&self, py: Python<'_>) -> Puzzle {
        Puzzle(self.0.lock(py).puzzle().clone())
    }

    fn digits(&self, py: Python<'_>) -> Vec<u8> {
        self.0.lock(py).sheet().digits().values().to_vec()
    }

    fn solution(&self, py: Python<'_>) -> Option<Vec<u8>> {
        self.0.lock(py).solution().map(Grid::values).map(Vec::from)
    }

    fn status(&self, py: Python<'_>) -> &'static str {
        self.0.lock(py).status().name()
    }

    fn view(&self, py: Python<'_>, now: u64) -> String {
        json(&self.0.lock(py).view(now))
    }

    fn play(&self, py: Python<'_>, played: &str, now: u64) -> PyResult<String> {
        changed(self.0.lock(py).play(read_move(played)?, now))
    }

    fn input(&self, py: Python<'_>, input: &str, now: u64) -> PyResult<String> {
        changed(self.0.lock(py).input(read_move(input)?, now))
    }
}

#[pyclass(frozen, module = "sudoku_rs._native")]
pub struct Sheet(pub Shared<Desk>);

#[pymethods]
impl Sheet {
    #[new]
    fn new(puzzle: &Puzzle, history_cap: Option<usize>) -> Self {
        let cap = history_cap.unwrap_or(usize::MAX);
        let sheet = sudoku_engine::game::Sheet::with_history_cap(puzzle.0.clone(), cap);
        Self(Shared::new(Desk::new(sheet)))
    }

    fn digits(&self, py: Python<'_>) -> Vec<u8> {
        self.0.lock(py).sheet().digits().values().to_vec()
    }

    fn view(&self, py: Python<'_>) -> String {
        json(&self.0.lock(py).view())
    }

    fn play(&self, py: Python<'_>, played: &str) -> PyResult<String> {
        Ok(json(&self.0.lock(py).play(read_move(played)?).or_raise()?))
    }

    fn input(&self, py: Python<'_>, input: &str) -> PyResult<String> {
        Ok(json(&self.0.lock(py).input(read_move(input)?).or_raise()?))
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Game>()?;
    module.add_class::<Sheet>()
}
