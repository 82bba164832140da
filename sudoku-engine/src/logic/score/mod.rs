//! How much effort a classic puzzle takes a person.
//!
//! `walk` sends some model `player`s through the puzzle, `model` turns that into a number, and `fit`
//! is the program that found the model's constants.

#[cfg(test)]
mod fit;
mod model;
mod player;
mod walk;

use std::fmt;

use serde::{Serialize, Serializer};

use self::model::Model;
use self::walk::Walk;
use crate::board::{Puzzle, Variant};
use crate::names::named_enum;
use crate::solve::{Batch, Budget, SolveError, Solver, Stopped};

/// An estimate of a person's effort on a classic puzzle, the same on every platform.
///
/// One more point means about twice the time: a casual player takes about 4 minutes at 2, and 8 at
/// 3. Puzzles beyond the ladder go on to about 12. It prints with two decimals, and its JSON form
/// is a number.
///
/// ```
/// use sudoku_engine::Puzzle;
///
/// let puzzle: Puzzle =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// assert!((1.0..3.0).contains(&puzzle.score()?.get()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score {
    thousandths: u32,
}

named_enum! {
    /// A way of scoring. Each gives a puzzle the same score in every release.
    #[derive(Default)]
    pub enum ScoreVersion as "score version" {
        /// The first, and always the default.
        #[default]
        V1 = "1",
    }
}

/// Why a puzzle has no score.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScoreError {
    /// The model knows only classic sudoku.
    #[error("only classic 9×9 puzzles have a score, and this one is {}", .0.in_words())]
    NotClassic(Variant),
    /// The puzzle does not have one solution, or the work was stopped.
    #[error(transparent)]
    Solve(#[from] SolveError),
}

impl Score {
    /// Its value, which is never negative and is a whole number of thousandths.
    pub fn get(self) -> f64 {
        f64::from(self.thousandths) / 1000.0
    }

    /// The score of classic `givens` that are known to have one solution.
    pub(crate) fn of_unique(
        givens: &[u8],
        version: ScoreVersion,
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        let model = match version {
            ScoreVersion::V1 => &Model::V1,
        };
        let points = model.points(&Walk::through(givens, budget)?);
        Ok(Self { thousandths: (points * 1000.0 + 0.5) as u32 })
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = format!("{:.*}", f.precision().unwrap_or(2), self.get());
        f.pad_integral(true, "", &text)
    }
}

impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.get())
    }
}

impl Solver {
    /// Proves that a classic puzzle has one solution, and scores it.
    pub fn score(&self, puzzle: &Puzzle, version: ScoreVersion) -> Result<Score, ScoreError> {
        if !puzzle.rules().is_classic() {
            return Err(ScoreError::NotClassic(puzzle.variant()));
        }
        self.solve(puzzle)?;
        let score = Score::of_unique(puzzle.givens().values(), version, &self.budget);
        Ok(score.map_err(SolveError::from)?)
    }
}

impl Puzzle {
    /// How much effort it takes a person, by the default [`ScoreVersion`].
    pub fn score(&self) -> Result<Score, ScoreError> {
        self.score_with(ScoreVersion::default())
    }

    /// Its score by one version.
    pub fn score_with(&self, version: ScoreVersion) -> Result<Score, ScoreError> {
        Solver::new().score(self, version)
    }
}

impl Batch {
    /// Scores classic puzzles, by the default [`ScoreVersion`].
    pub fn score(&self, puzzles: &[Puzzle]) -> Vec<Result<Score, ScoreError>> {
        self.score_with(puzzles, ScoreVersion::default())
    }

    /// Like [`Batch::score`], by one version.
    pub fn score_with(
        &self,
        puzzles: &[Puzzle],
        version: ScoreVersion,
    ) -> Vec<Result<Score, ScoreError>> {
        self.map(puzzles, |puzzle| self.solver.score(puzzle, version))
    }
}
