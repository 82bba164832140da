//! The solo game, and the sheet by itself.

use pyo3::prelude::*;
use serde::de::DeserializeOwned;
use sudoku_engine::Grid;
use sudoku_engine::game::{Change, Controls, GameError, MoveError};
use sudoku_engine::solve::Budget;

use crate::board::{Place, places};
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

impl Game {
    /// Does slow work on a copy, so that Ctrl-C leaves the game as it was.
    fn slowly(
        &self,
        py: Python<'_>,
        search: &Search,
        work: impl FnOnce(&mut sudoku_engine::game::Game, &Budget) -> Result<String, GameError> + Send,
    ) -> PyResult<String> {
        let mut game = self.0.lock(py);
        let mut copy = game.clone();
        let answer = search.within(py, |budget| work(&mut copy, budget))?;
        *game = copy;
        Ok(answer)
    }
}

#[pymethods]
impl Game {
    #[new]
    fn new(py: Python<'_>, puzzle: &Puzzle, search: &Search) -> PyResult<Self> {
        let start =
            |budget: &Budget| sudoku_engine::game::Game::new_within(puzzle.0.clone(), budget);
        Ok(Self(Shared::new(search.within(py, start)?)))
    }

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

    fn hint(&self, py: Python<'_>, search: &Search) -> PyResult<String> {
        self.slowly(py, search, |game, budget| game.hint_within(budget).map(json))
    }

    fn apply_hint(&self, py: Python<'_>, now: u64, search: &Search) -> PyResult<String> {
        self.slowly(py, search, |game, budget| {
            game.apply_hint_within(now, budget).map(|change| json(&change))
        })
    }
}

#[pyclass(frozen, module = "sudoku_rs._native")]
pub struct Sheet(Shared<(sudoku_engine::game::Sheet, Controls)>);

impl Sheet {
    /// Runs `act`, and reports the cells whose shading it changed too.
    fn update(
        &self,
        py: Python<'_>,
        act: impl FnOnce(&mut sudoku_engine::game::Sheet, &mut Controls) -> Result<Change, MoveError>,
    ) -> PyResult<String> {
        let (sheet, controls) = &mut *self.0.lock(py);
        let before = sheet.view(controls);
        let mut change = act(sheet, controls).or_raise()?;
        change.marks = before.difference(&sheet.view(controls));
        Ok(json(&change))
    }
}

#[pymethods]
impl Sheet {
    #[new]
    fn new(puzzle: &Puzzle, history_cap: Option<usize>) -> Self {
        let cap = history_cap.unwrap_or(usize::MAX);
        let sheet = sudoku_engine::game::Sheet::with_history_cap(puzzle.0.clone(), cap);
        Self(Shared::new((sheet, Controls::new())))
    }

    fn digits(&self, py: Python<'_>) -> Vec<u8> {
        self.0.lock(py).0.digits().values().to_vec()
    }

    fn view(&self, py: Python<'_>) -> String {
        let (sheet, controls) = &*self.0.lock(py);
        json(&sheet.view(controls))
    }

    fn play(&self, py: Python<'_>, played: &str) -> PyResult<String> {
        let played = read_move(played)?;
        self.update(py, |sheet, _| sheet.play(played))
    }

    fn input(&self, py: Python<'_>, input: &str) -> PyResult<String> {
        let input = read_move(input)?;
        self.update(py, |sheet, controls| match controls.input(input, sheet.puzzle().size())? {
            Some(played) => sheet.play(played),
            None => Ok(Change::default()),
        })
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Game>()?;
    module.add_class::<Sheet>()
}
