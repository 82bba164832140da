use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Grid, Puzzle};

/// A puzzle and its solution.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Dealt {
    pub puzzle: Puzzle,
    pub solution: Grid,
}

impl Dealt {
    /// For one that was read from storage.
    pub fn check(&self) -> Result<(), &'static str> {
        let Self { puzzle, solution } = self;
        match puzzle.is_solved_by(solution) {
            false => Err("the solution does not solve the puzzle"),
            true if puzzle.givens() == solution => Err("the puzzle has no empty cell"),
            true => Ok(()),
        }
    }
}

impl fmt::Debug for Dealt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.puzzle.fmt(f)
    }
}
