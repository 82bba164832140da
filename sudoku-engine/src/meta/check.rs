//! What is wrong with a player's borders.

use std::fmt;

use serde::Serialize;

use super::border::{Border, Borders};
use super::tiling::{Area, Givens, Tiling, bit, cells, shape};
use super::{MetaPuzzle, SIDE};
use crate::board::{Cell, CellSet};
use crate::names::named_enum;
use crate::solve::SolveError;
use crate::words::{Message, message};

named_enum! {
    /// What is wrong with the borders of a meta-sudoku.
    pub enum FaultKind as "kind of fault" {
        /// A region does not have five cells.
        WrongSize = "wrong_size",
        /// A border lies inside a region.
        BorderInside = "border_inside",
        /// Two regions are of one shape.
        SameShape = "same_shape",
        /// The regions are sound, but their sudoku has no solution.
        NoSolution = "no_solution",
        /// The regions are sound, but their sudoku has several solutions.
        MultipleSolutions = "multiple_solutions",
    }
}

/// One thing that is wrong with the borders of a meta-sudoku. It prints as a sentence.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "MetaFault"))]
#[non_exhaustive]
pub struct Fault {
    /// What it is.
    pub kind: FaultKind,
    /// The regions at fault, if only some are.
    pub regions: Vec<CellSet>,
    /// The border at fault, if one is.
    pub border: Option<Border>,
    /// Its sentence, for any language.
    pub words: Message,
    /// That sentence in English.
    text: String,
}

impl Fault {
    fn new(kind: FaultKind, areas: &[Area], words: Message) -> Self {
        let regions = areas.iter().map(|&area| cells(area).collect()).collect();
        Self { kind, regions, border: None, text: words.to_string(), words }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl MetaPuzzle {
    /// What is wrong with its borders and those that a player has `drawn`, which is nothing if they
    /// solve it.
    pub fn check(&self, drawn: &[Border]) -> Vec<Fault> {
        let borders = self.with(drawn);
        let faults = faults_of_shape(borders);
        if !faults.is_empty() {
            return faults;
        }
        let tiling = Tiling::with(borders).next().expect("five different pentominoes are a tiling");
        let (kind, words) = match tiling.solve(&Givens::new(&self.givens)) {
            Ok(_) => return Vec::new(),
            Err(SolveError::MultipleSolutions) => {
                (FaultKind::MultipleSolutions, message!("meta-multiple"))
            }
            Err(_) => (FaultKind::NoSolution, message!("meta-no_solution")),
        };
        vec![Fault::new(kind, &[], words)]
    }
}

fn faults_of_shape(borders: Borders) -> Vec<Fault> {
    let regions = borders.regions();
    let area =
        |region| Cell::all(SIDE).filter(|cell| regions[cell.index(SIDE)] == region).map(bit).sum();
    let areas = (0..).map(area).take_while(|&area: &Area| area != 0);
    let (pentominoes, others): (Vec<Area>, _) =
        areas.partition(|area| area.count_ones() as usize == SIDE);
    let first = |area: Area| Cell::from_index(area.trailing_zeros() as usize, SIDE);

    let mut faults = Vec::new();
    for area in others {
        let words = message!("meta-wrong_size", cell = first(area), size = area.count_ones());
        faults.push(Fault::new(FaultKind::WrongSize, &[area], words));
    }
    // In an area that is still too large, such a border may only be unfinished.
    for border in (borders - Borders::between(&regions)).iter() {
        let [cell, other] = border.cells();
        if let Some(&area) = pentominoes.iter().find(|&area| area & bit(cell) != 0) {
            let words = message!("meta-border_inside", cell, other);
            faults.push(Fault {
                border: Some(border),
                ..Fault::new(FaultKind::BorderInside, &[area], words)
            });
        }
    }
    for (place, &area) in pentominoes.iter().enumerate() {
        if let Some(&twin) = pentominoes[..place].iter().find(|&&twin| shape(twin) == shape(area)) {
            let words = message!("meta-same_shape", cell = first(twin), other = first(area));
            faults.push(Fault::new(FaultKind::SameShape, &[twin, area], words));
        }
    }
    faults
}
