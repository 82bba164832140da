//! The rating that the sudoku forums use: that of Sudoku Explainer 1.2.1.
//!
//! ```
//! use sudoku_engine::Puzzle;
//!
//! let puzzle: Puzzle =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! assert_eq!(puzzle.rate()?.to_string(), "1.2/1.2/1.2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The order of search is the rating's definition, so this module shares no technique with `logic`,
// whose steps may change. `ladder` has the procedure.
mod aligned;
mod board;
mod bug;
mod chains;
mod direct;
mod guesses;
mod ladder;
mod locks;
mod loops;
mod wings;

use std::fmt;

use serde::{Serialize, Serializer};

use crate::board::{Puzzle, Variant};
use crate::names::{named_enum, schema_as};
use crate::solve::{Batch, SolveError, Solver, Status};

/// A classic puzzle's rating by Sudoku Explainer's scale, from 1.0 to about 12.
///
/// It prints as ER/EP/ED, such as `7.2/1.2/1.2`, and is ordered by those in turn. Its JSON form is
/// `{"er": 7.2, "ep": 1.2, "ed": 1.2}`. A full grid rates 0, and one that no technique finishes 20.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating {
    tenths: [u8; 3],
}

named_enum! {
    /// A way of rating. Each gives a puzzle the same rating in every release.
    #[derive(Default)]
    pub enum RatingVersion as "rating version" {
        /// That of Sudoku Explainer 1.2.1, and always the default.
        #[default]
        V1 = "1",
    }
}

/// Why a puzzle has no rating.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RateError {
    /// The scale is for classic sudoku.
    #[error("only classic 9×9 puzzles can be rated, and this one is {}", .0.in_words())]
    NotClassic(Variant),
    /// The puzzle does not have one solution, or the work was stopped.
    #[error(transparent)]
    Solve(#[from] SolveError),
}

impl RateError {
    /// The same outcome, as a batch reports it.
    pub fn status(self) -> Status {
        match self {
            Self::NotClassic(_) => Status::Invalid,
            Self::Solve(error) => error.status(),
        }
    }
}

impl Rating {
    /// The rating of the hardest step, which is what "the rating" means by itself.
    pub fn er(self) -> f64 {
        f64::from(self.tenths[0]) / 10.0
    }

    /// The "pearl" rating: the hardest step up to and including the first that places a digit.
    pub fn ep(self) -> f64 {
        f64::from(self.tenths[1]) / 10.0
    }

    /// The "diamond" rating: that of the very first step.
    pub fn ed(self) -> f64 {
        f64::from(self.tenths[2]) / 10.0
    }

    /// ER, EP and ED as whole numbers of tenths.
    pub fn tenths(self) -> [u8; 3] {
        self.tenths
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [er, ep, ed] = self.tenths.map(|tenths| format!("{}.{}", tenths / 10, tenths % 10));
        f.pad(&format!("{er}/{ep}/{ed}"))
    }
}

/// A classic puzzle's rating by Sudoku Explainer's scale.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct RatingForm {
    /// The rating of the hardest step.
    er: f64,
    /// That of the hardest step up to and including the first that places a digit.
    ep: f64,
    /// That of the very first step.
    ed: f64,
}

schema_as!(Rating, RatingForm);

impl Serialize for Rating {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RatingForm { er: self.er(), ep: self.ep(), ed: self.ed() }.serialize(serializer)
    }
}

impl Solver {
    /// Proves that a classic puzzle has one solution, and rates it.
    pub fn rate(&self, puzzle: &Puzzle, version: RatingVersion) -> Result<Rating, RateError> {
        let rating = self.rate_up_to(puzzle, version, f64::INFINITY)?;
        Ok(rating.expect("nothing is above an infinite ceiling"))
    }

    /// Like [`Solver::rate`], but gives `None` as soon as ER is known to be above the `ceiling`.
    /// The hardest steps take nearly all the time, and this never looks for them.
    pub fn rate_up_to(
        &self,
        puzzle: &Puzzle,
        version: RatingVersion,
        ceiling: f64,
    ) -> Result<Option<Rating>, RateError> {
        let givens = puzzle.as_classic_row().ok_or(RateError::NotClassic(puzzle.variant()))?;
        self.solve(puzzle)?;
        // The margin is for a ceiling such as 7.1, which is stored as a little less.
        let ceiling = (ceiling * 10.0 + 1e-6) as u8;
        let tenths = match version {
            RatingVersion::V1 => ladder::climb(givens, ceiling, &mut self.budget.meter()),
        };
        Ok(tenths.map_err(SolveError::from)?.map(|tenths| Rating { tenths }))
    }

    /// How many guesses one fixed search makes to solve a classic puzzle and prove its solution
    /// unique. It is the same in every release.
    ///
    /// The search places naked and hidden singles until there are none. Unless the grid is then full,
    /// or has a cell with no digit or a house with no place for one, it takes the first cell in
    /// reading order with the fewest candidates, and searches again with each. Each is one guess.
    pub fn guesses(&self, puzzle: &Puzzle) -> Result<u64, RateError> {
        let givens = puzzle.as_classic_row().ok_or(RateError::NotClassic(puzzle.variant()))?;
        self.solve(puzzle)?;
        Ok(guesses::count_for(givens, &mut self.budget.meter()).map_err(SolveError::from)?)
    }
}

impl Puzzle {
    /// Its rating by Sudoku Explainer's scale, by the default [`RatingVersion`].
    pub fn rate(&self) -> Result<Rating, RateError> {
        Solver::new().rate(self, RatingVersion::default())
    }
}

impl Batch {
    /// Rates classic puzzles.
    pub fn rate(
        &self,
        puzzles: &[Puzzle],
        version: RatingVersion,
    ) -> Vec<Result<Rating, RateError>> {
        self.map(puzzles, |puzzle| self.solver.rate(puzzle, version))
    }
}
