//! One puzzle: solving, counting, grading and scoring it.

use pyo3::prelude::*;
use pyo3::types::PyBytes;
use sudoku_engine::solve::{Cancel, Verdict};

use crate::board::{Rules, grid};
use crate::errors::{OrRaise, Raise, parse};
use crate::interrupt::{Shared, watched};
use crate::json;
use crate::search::Search;

#[pyclass(frozen, eq, hash, module = "sudoku_rs._native")]
#[derive(PartialEq, Eq, Hash)]
pub struct Puzzle(pub sudoku_engine::Puzzle);

#[pymethods]
impl Puzzle {
    #[new]
    fn new(givens: &[u8], rules: Option<&Rules>) -> PyResult<Self> {
        let puzzle = match rules {
            Some(rules) => sudoku_engine::Puzzle::new(rules.0.clone(), grid(givens)?),
            None => sudoku_engine::Puzzle::plain(grid(givens)?),
        };
        puzzle.map(Self).or_raise()
    }

    #[staticmethod]
    fn parse(text: &str) -> PyResult<Self> {
        parse(text).map(Self)
    }

    #[staticmethod]
    fn from_json(json: &str) -> PyResult<Self> {
        sudoku_engine::Puzzle::from_json(json).map(Self).or_raise()
    }

    fn to_json(&self) -> String {
        self.0.to_json()
    }

    fn to_text(&self) -> String {
        self.0.to_text()
    }

    fn size(&self) -> usize {
        self.0.size()
    }

    fn side(&self) -> usize {
        self.0.side()
    }

    fn rules(&self) -> Rules {
        Rules(self.0.rules().clone())
    }

    fn givens(&self) -> &[u8] {
        self.0.givens().values()
    }

    fn is_solved_by(&self, values: &[u8]) -> PyResult<bool> {
        Ok(self.0.is_solved_by(&grid(values)?))
    }

    fn solve<'py>(&self, py: Python<'py>, search: &Search) -> PyResult<Bound<'py, PyBytes>> {
        let solution = search.run_brief(py, &self.0, |solver| solver.solve(&self.0))?;
        Ok(PyBytes::new(py, solution.values()))
    }

    /// None of its solutions, the only one, or two.
    fn verdict(&self, py: Python<'_>, search: &Search) -> PyResult<Vec<Vec<u8>>> {
        Ok(match search.run_brief(py, &self.0, |solver| solver.verdict(&self.0))? {
            Verdict::None => vec![],
            Verdict::Unique(only) => vec![only.values().to_vec()],
            Verdict::Multiple(one, other) => vec![one.values().to_vec(), other.values().to_vec()],
        })
    }

    fn count_solutions(&self, py: Python<'_>, limit: u64, search: &Search) -> PyResult<u64> {
        Ok(search.run_brief(py, &self.0, |solver| solver.count_solutions(&self.0, limit))?.get())
    }

    fn solutions(&self, search: &Search) -> Solutions {
        let cancel = Cancel::new();
        Solutions { found: Shared::new(search.solver(&cancel).solutions(&self.0)), cancel }
    }

    fn grade(&self, py: Python<'_>, search: &Search) -> PyResult<&'static str> {
        Ok(search.run_brief(py, &self.0, |solver| solver.grade(&self.0))?.name())
    }

    fn explain(&self, py: Python<'_>, techniques: &str, search: &Search) -> PyResult<String> {
        let techniques = parse(techniques)?;
        search.run(py, |solver| solver.explain(&self.0, techniques).map(|it| json(&it)))
    }

    fn needs(&self, py: Python<'_>, technique: &str, search: &Search) -> PyResult<bool> {
        let technique = parse(technique)?;
        search.run(py, |solver| solver.needs(&self.0, technique))
    }

    fn score(&self, py: Python<'_>, version: &str, search: &Search) -> PyResult<f64> {
        let version = parse(version)?;
        Ok(search.run(py, |solver| solver.score(&self.0, version))?.get())
    }
}

#[pyclass(frozen, module = "sudoku_rs._native")]
pub struct Solutions {
    found: Shared<sudoku_engine::solve::Solutions>,
    cancel: Cancel,
}

#[pymethods]
impl Solutions {
    /// Up to `most` more solutions, and then the exception that ended the search, if one did.
    fn take(&self, py: Python<'_>, most: usize) -> PyResult<(Vec<Vec<u8>>, Option<PyErr>)> {
        let found = &mut *self.found.lock(py);
        let take = |_: &Cancel| found.take(most).collect::<Vec<_>>();
        let taken = watched(py, &self.cancel, take, |_| Ok(()))?;
        let stopped = taken.last().and_then(|last| last.as_ref().err()).copied().map(Raise::raise);
        Ok((taken.iter().flatten().map(|grid| grid.values().to_vec()).collect(), stopped))
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Puzzle>()?;
    module.add_class::<Solutions>()
}
