//! The next border to draw, and why.

use std::fmt;
use std::ops::BitAnd;

use serde::Serialize;

use super::MetaPuzzle;
use super::border::{Border, Borders};
use super::tiling::{Givens, Tiling};
use crate::names::named_enum;
use crate::solve::SolveError;
use crate::words::{Message, message};

named_enum! {
    /// Why a border is to be erased, or else the simplest reason to draw one.
    pub enum HintReason as "reason for a hint" {
        /// It is not in the solution, and is to be erased.
        Wrong = "wrong",
        /// Without it, the borders so far cannot become five different pentominoes.
        Shapes = "shapes",
        /// Without it, some region would have a given twice.
        Givens = "givens",
        /// Without it, the sudoku would have no solution.
        Solvable = "solvable",
        /// Without it, the sudoku would have no solution or several.
        Unique = "unique",
    }
}

/// A border of a meta-sudoku to draw or to erase. It prints as a sentence.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "MetaHint"))]
#[non_exhaustive]
pub struct Hint {
    /// Which border.
    pub border: Border,
    /// Why.
    pub reason: HintReason,
    /// Its sentence, for any language.
    pub words: Message,
    /// That sentence in English.
    text: String,
}

impl Hint {
    fn new(border: Border, reason: HintReason) -> Self {
        let [cell, other] = border.cells();
        let words = match reason {
            HintReason::Wrong => message!("meta-erase", cell, other),
            _ => message!("meta-draw", cell, other, reason = reason.name()),
        };
        Self { border, reason, text: words.to_string(), words }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl MetaPuzzle {
    /// A wrong border among those that a player has `drawn`, or else the one that follows from them
    /// most simply. It is `None` once all are drawn. The puzzle must have exactly one solution.
    pub fn hint(&self, drawn: &[Border]) -> Result<Option<Hint>, SolveError> {
        let (right, drawn) = (Borders::between(&self.solve()?.regions), self.with(drawn));
        if let Some(wrong) = (drawn - right).iter().next() {
            return Ok(Some(Hint::new(wrong, HintReason::Wrong)));
        }
        let givens = Givens::new(&self.givens);
        let passes = |tiling: &Tiling, reason| match reason {
            HintReason::Givens => tiling.parts(&givens),
            HintReason::Solvable => tiling.solve(&givens) != Err(SolveError::NoSolution),
            HintReason::Unique => tiling.solve(&givens).is_ok(),
            _ => true,
        };
        let reasons =
            [HintReason::Shapes, HintReason::Givens, HintReason::Solvable, HintReason::Unique];
        Ok(reasons.into_iter().find_map(|reason| {
            let left = Tiling::with(drawn).filter(|tiling| passes(tiling, reason));
            let certain = left.map(|tiling| tiling.borders).fold(right, Borders::bitand);
            Some(Hint::new((certain - drawn).iter().next()?, reason))
        }))
    }
}
