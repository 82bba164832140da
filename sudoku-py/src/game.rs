//! The solo game, and the sheet by itself.

use pyo3::prelude::*;
use serde::de::DeserializeOwned;
use sudoku_engine::Grid;
use sudoku_engine::game::{Change, Controls, GameError};

use crate::board::{Place, places};
use crate::errors::{IllegalMove, OrRaise};
use crate::interrupt::{Shared, abandonable};
use crate::json;
use crate::puzzle::Puzzle;

/// Reads the JSON form of a move or an input.
pub fn read_move<T: DeserializeOwned>(json: &str) -> PyResult<T> {
    serde_json::from_str(json).map_err(|error| IllegalMove::new_err(error.to_string()))
}

fn changed(change: Result<Change, GameError>) -> PyResult<String> {
    Ok(json(&change.or_raise()?))
}

#[pyclass(frozen, module = "sudoku_rs._native")]
pub struct Game(Shared<sudoku_engine::game::Game>);

impl Game {
    /// Does slow work on a copy, so that Ctrl-C leaves the game as it was.
    fn slowly(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut sudoku_engine::game::Game) -> Result<String, GameError> + Send + 'static,
    ) -> PyResult<String> {
        let mut game = self.0.lock(py);
        let mut copy = game.clone();
        let answer;
        (answer, *game) = abandonable(py, move || (work(&mut copy), copy))?;
        answer.or_raise()
    }
}

#[pymethods]
impl Game {
    #[new]
    fn new(py: Python<'_>, puzzle: &Puzzle) -> PyResult<Self> {
        let puzzle = puzzle.0.clone();
        let game = abandonable(py, || sudoku_engine::game::Game::new(puzzle))?;
        Ok(Self(Shared::new(game.or_raise()?)))
    }

    #[staticmethod]
    fn load(py: Python<'_>, save: String, now: u64) -> PyResult<Self> {
        let game = abandonable(py, move || sudoku_engine::game::Game::load(&save, now))?;
        Ok(Self(Shared::new(game.or_raise()?)))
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

    fn pause(&self, py: Python<'_>, now: u64) {
        self.0.lock(py).pause(now);
    }

    fn resume(&self, py: Python<'_>, now: u64) {
        self.0.lock(py).resume(now);
    }

    fn show_answer(&self, py: Python<'_>, now: u64) -> PyResult<String> {
        changed(self.0.lock(py).show_answer(now))
    }

    fn fill_notes(&self, py: Python<'_>, now: u64) -> PyResult<String> {
        changed(self.0.lock(py).fill_notes(now))
    }

    fn check(&self, py: Python<'_>) -> PyResult<Vec<Place>> {
        Ok(places(self.0.lock(py).check().or_raise()?.iter()))
    }

    fn hint(&self, py: Python<'_>) -> PyResult<String> {
        self.slowly(py, |game| game.hint().map(json))
    }

    fn apply_hint(&self, py: Python<'_>, now: u64) -> PyResult<String> {
        self.slowly(py, move |game| game.apply_hint(now).map(|change| json(&change)))
    }
}

#[pyclass(frozen, module = "sudoku_rs._native")]
pub struct Sheet(Shared<(sudoku_engine::game::Sheet, Controls)>);

#[pymethods]
impl Sheet {
    #[new]
    fn new(puzzle: &Puzzle) -> Self {
        Self(Shared::new((sudoku_engine::game::Sheet::new(puzzle.0.clone()), Controls::new())))
    }

    fn digits(&self, py: Python<'_>) -> Vec<u8> {
        self.0.lock(py).0.digits().values().to_vec()
    }

    fn view(&self, py: Python<'_>) -> String {
        let (sheet, controls) = &*self.0.lock(py);
        json(&sheet.view(controls))
    }

    fn play(&self, py: Python<'_>, played: &str) -> PyResult<String> {
        Ok(json(&self.0.lock(py).0.play(read_move(played)?).or_raise()?))
    }

    fn input(&self, py: Python<'_>, input: &str) -> PyResult<String> {
        let (sheet, controls) = &mut *self.0.lock(py);
        let played = controls.input(read_move(input)?, sheet.puzzle().size()).or_raise()?;
        let change = played.map(|played| sheet.play(played)).transpose().or_raise()?;
        Ok(json(&change.unwrap_or_default()))
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Game>()?;
    module.add_class::<Sheet>()
}
