//! Positions, and the steps that can be taken from them.

use pyo3::prelude::*;
use sudoku_engine::Digit;
use sudoku_engine::logic::{Step, TechniqueSet};

use crate::board::{Place, Rules, digit_set, digit_values, grid};
use crate::errors::{OrRaise, parse};
use crate::json;
use crate::search::Search;

/// It never changes, so steps can share the position that they were found in.
#[pyclass(frozen, eq, module = "sudoku_rs._native")]
#[derive(PartialEq, Eq)]
pub struct Position(pub sudoku_engine::logic::Position);

impl Position {
    pub fn read_step(&self, json: &str) -> PyResult<Step> {
        Step::from_json(json, self.0.rules()).or_raise()
    }

    fn changed(
        &self,
        change: impl FnOnce(&mut sudoku_engine::logic::Position) -> bool,
    ) -> Option<Self> {
        let mut position = self.0.clone();
        change(&mut position).then_some(Self(position))
    }
}

#[pymethods]
impl Position {
    #[new]
    fn new(
        rules: &Rules,
        digits: &[u8],
        candidates: Option<Vec<Vec<u8>>>,
        unique: bool,
    ) -> PyResult<Self> {
        use sudoku_engine::logic::Position;
        let position = match candidates {
            None => Position::from_digits(&rules.0, &grid(digits)?),
            Some(sets) => {
                let sets: Vec<_> = sets.iter().map(|set| digit_set(set)).collect();
                Position::with_candidates(&rules.0, &grid(digits)?, &sets)
            }
        };
        let position = position.or_raise()?;
        Ok(Self(if unique { position.known_unique() } else { position }))
    }

    fn digits(&self) -> &[u8] {
        self.0.digits().values()
    }

    fn candidates(&self, cell: Place) -> Vec<u8> {
        digit_values(self.0.candidates(cell.into()))
    }

    fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    fn next_step(
        &self,
        py: Python<'_>,
        techniques: &str,
        search: &Search,
    ) -> PyResult<Option<String>> {
        let techniques = parse(techniques)?;
        Ok(search.within(py, |budget| self.0.next_step(techniques, budget))?.as_ref().map(json))
    }

    fn all_steps(
        &self,
        py: Python<'_>,
        techniques: &str,
        search: &Search,
    ) -> PyResult<Vec<String>> {
        let techniques = parse(techniques)?;
        Ok(search
            .within(py, |budget| self.0.all_steps(techniques, budget))?
            .iter()
            .map(json)
            .collect())
    }

    fn explain(&self, py: Python<'_>, techniques: &str, search: &Search) -> PyResult<String> {
        let techniques = parse(techniques)?;
        Ok(json(&search.within(py, |budget| self.0.explain(techniques, budget))?))
    }

    fn after(&self, step: &str) -> PyResult<Self> {
        let mut position = self.0.clone();
        position.apply(&self.read_step(step)?);
        Ok(Self(position))
    }

    fn placed(&self, cell: Place, digit: u8) -> Option<Self> {
        let digit = Digit::new(digit)?;
        self.changed(|position| position.place(cell.into(), digit))
    }

    fn eliminated(&self, cell: Place, digit: u8) -> Option<Self> {
        let digit = Digit::new(digit)?;
        self.changed(|position| position.eliminate(cell.into(), digit))
    }
}

/// The names of the techniques in a set's text form.
#[pyfunction]
fn technique_names(techniques: &str) -> PyResult<Vec<&'static str>> {
    Ok(parse::<TechniqueSet>(techniques)?.iter().map(|technique| technique.name()).collect())
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(technique_names, module)?)?;
    module.add_class::<Position>()
}
