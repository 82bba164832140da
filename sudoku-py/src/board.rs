//! Grids, variants and rules.

use pyo3::prelude::*;
use sudoku_engine::board::{Cage, CageTarget, Clue, House, Limit, MAX_SIZE, MIN_SIZE};
use sudoku_engine::{Cell, Digit, DigitSet, Grid, Variant};

use crate::errors::{InvalidRules, OrRaise, parse};
use crate::json;

/// A cell as Python has it.
pub type Place = (u8, u8);

pub fn places(cells: impl IntoIterator<Item = Cell>) -> Vec<Place> {
    cells.into_iter().map(|cell| (cell.row(), cell.column())).collect()
}

pub fn grid(values: &[u8]) -> PyResult<Grid> {
    Grid::from_values(values).or_raise()
}

pub fn digit_set(digits: &[u8]) -> DigitSet {
    digits.iter().copied().filter_map(Digit::new).collect()
}

pub fn digit_values(digits: DigitSet) -> Vec<u8> {
    digits.iter().map(Digit::get).collect()
}

#[pyfunction]
fn parse_grid(line: &str) -> PyResult<Vec<u8>> {
    Ok(parse::<Grid>(line)?.values().to_vec())
}

#[pyfunction]
fn grid_line(values: &[u8]) -> PyResult<String> {
    Ok(grid(values)?.to_string())
}

/// The text form and the JSON form of a variant, from either, and the side of its board.
#[pyfunction]
fn variant_forms(text: &str) -> PyResult<(String, String, usize)> {
    let variant: Variant = if text.starts_with('{') { read_rules(text)? } else { parse(text)? };
    Ok((variant.to_string(), json(&variant), variant.side()))
}

fn read_rules<T: serde::de::DeserializeOwned>(json: &str) -> PyResult<T> {
    let mut source = serde_json::Deserializer::from_str(json);
    let rules = serde_path_to_error::deserialize(&mut source)
        .map_err(|error| InvalidRules::new_err(error.to_string()))?;
    source.end().map(|()| rules).map_err(|error| InvalidRules::new_err(error.to_string()))
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Layout {
    regions: Option<Vec<u8>>,
    houses: Vec<Vec<Place>>,
    sums: Vec<(Vec<Place>, u32)>,
    products: Vec<(Vec<Place>, u64)>,
    consecutive: Vec<(Place, Place)>,
    odd: Vec<Place>,
    even: Vec<Place>,
    pencil_marks: Vec<(Place, Vec<u8>)>,
    segments: Vec<(Place, String)>,
    magic_square: Option<Place>,
    clues: String,
}

/// A house's kind, number, cells and grid.
type HouseParts = (&'static str, usize, Vec<Place>, Option<Place>);

#[pyclass(frozen, eq, hash, module = "sudoku_rs._native")]
#[derive(PartialEq, Eq, Hash)]
pub struct Rules(pub sudoku_engine::Rules);

#[pymethods]
impl Rules {
    #[new]
    fn new(variant: &str, layout: Layout) -> PyResult<Self> {
        let cells = |places: Vec<Place>| places.into_iter().map(Cell::from);
        let mut rules = sudoku_engine::Rules::builder(parse(variant)?);
        if let Some(regions) = layout.regions {
            rules = rules.regions(regions);
        }
        for house in layout.houses {
            rules = rules.house(cells(house));
        }
        for (cage, sum) in layout.sums {
            rules = rules.cage(Cage::new(cells(cage), CageTarget::Sum(sum)));
        }
        for (cage, product) in layout.products {
            rules = rules.cage(Cage::new(cells(cage), CageTarget::Product(product)));
        }
        for (a, b) in layout.consecutive {
            rules = rules.consecutive(a.into(), b.into());
        }
        rules = cells(layout.odd).fold(rules, |rules, cell| rules.limit(cell, Limit::Odd));
        rules = cells(layout.even).fold(rules, |rules, cell| rules.limit(cell, Limit::Even));
        for (cell, digits) in layout.pencil_marks {
            rules = rules.limit(cell.into(), Limit::Digits(digit_set(&digits)));
        }
        for (cell, lit) in layout.segments {
            rules = rules.limit(cell.into(), Limit::Segments(parse(&lit)?));
        }
        if let Some(top_left) = layout.magic_square {
            rules = rules.magic_square(top_left.into());
        }
        rules = read_rules::<Vec<Clue>>(&layout.clues)?
            .into_iter()
            .fold(rules, |rules, clue| rules.clue(clue));
        rules.build().map(Self).or_raise()
    }

    #[staticmethod]
    fn from_json(json: &str) -> PyResult<Self> {
        read_rules(json).map(Self)
    }

    fn to_json(&self) -> String {
        json(&self.0)
    }

    fn size(&self) -> usize {
        self.0.size()
    }

    fn side(&self) -> usize {
        self.0.side()
    }

    fn variant(&self) -> String {
        self.0.variant().to_string()
    }

    fn houses(&self, implied: bool) -> Vec<HouseParts> {
        let houses = if implied { self.0.implied_houses() } else { self.0.houses() };
        let parts = |it: &House| {
            let grid = it.grid().map(|cell| (cell.row(), cell.column()));
            (it.kind().name(), it.number(), places(it.cells().iter()), grid)
        };
        houses.iter().map(parts).collect()
    }

    fn regions(&self) -> &[u8] {
        self.0.regions()
    }

    fn allowed(&self, cell: Place) -> Vec<u8> {
        digit_values(self.0.allowed(cell.into()))
    }

    fn peers(&self, cell: Place) -> Vec<Place> {
        places(self.0.peers(cell.into()).iter())
    }

    fn clashes(&self, values: &[u8]) -> PyResult<Vec<Place>> {
        let filled = sudoku_engine::Puzzle::new(self.0.clone(), grid(values)?).or_raise()?;
        Ok(places(self.0.clashes(filled.givens()).iter()))
    }

    fn is_solved_by(&self, values: &[u8]) -> PyResult<bool> {
        Ok(self.0.is_solved_by(&grid(values)?))
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("MIN_SIZE", MIN_SIZE)?;
    module.add("MAX_SIZE", MAX_SIZE)?;
    module.add_function(wrap_pyfunction!(parse_grid, module)?)?;
    module.add_function(wrap_pyfunction!(grid_line, module)?)?;
    module.add_function(wrap_pyfunction!(variant_forms, module)?)?;
    module.add_class::<Rules>()
}
