//! What a deal must meet, and the means to tell whether a puzzle does.

use std::ops::RangeInclusive;

use super::draft::{Draft, Miss};
use crate::board::{Puzzle, Rules, Symmetry, Variant};
use crate::logic::{Grader, Level, Score, ScoreVersion, Technique, TechniqueSet};
use crate::random::Random;
use crate::solve::classic::Supported;
use crate::solve::{Budget, Solver, Stopped, Watcher};

/// On a larger grid a sum says too little for the ladder to make a start.
const LARGEST_WITHOUT_GIVENS: usize = 9;

pub(super) struct Request {
    pub(super) variant: Variant,
    pub(super) level: Level,
    pub(super) symmetry: Symmetry,
    /// The groups of cells that are given or blank together.
    pub(super) orbits: Vec<Vec<usize>>,
    pub(super) givens: RangeInclusive<usize>,
    pub(super) minimal: bool,
    pub(super) needs: Option<Technique>,
    pub(super) score: Option<RangeInclusive<f64>>,
    pub(super) attempts: u64,
    pub(super) budget: Budget,
    pub(super) kernel: Supported,
    pub(super) watcher: Option<Watcher>,
    pub(super) maker: Option<Box<dyn Maker>>,
}

/// Makes drafts in place of the usual attempt, and answers for whatever more it was asked for.
pub(super) trait Maker: Sync {
    /// Its own share of the request's randomness.
    fn stream(&self, random: Random) -> Random;

    fn attempt(&self, request: &Request, random: &mut Random) -> Result<Draft, Miss>;
}

impl Request {
    /// Fails once the deal is cancelled, or if this build lacks techniques that would judge it.
    pub(super) fn go_on(&self) -> Result<(), Stopped> {
        #[cfg(feature = "small")]
        if crate::IS_SMALL
            && (self.score.is_some() || self.needs.is_some_and(|it| it.level() == Level::Beyond))
        {
            return Err(Stopped::LeftOut);
        }
        if self.budget.is_cancelled() { Err(Stopped::Cancelled) } else { Ok(()) }
    }

    pub(super) fn solver(&self) -> Solver {
        Solver { budget: self.budget.clone(), kernel: self.kernel, ..Solver::new() }
    }

    /// Its answers mean nothing once the deal is cancelled, so [`Request::go_on`] has the last word.
    pub(super) fn grader(&self, rules: &Rules) -> Grader {
        Grader::new(rules, &self.budget)
    }

    /// Whether a puzzle that is known to have a solution has no other.
    pub(super) fn is_unique(&self, puzzle: &Puzzle) -> Result<bool, Stopped> {
        Ok(self.solver().count_solutions(puzzle, 2)?.get() == 1)
    }

    /// Where to stop digging an Easy puzzle: anywhere in the range of givens, if it has a floor.
    pub(super) fn easy_aim(&self, random: &mut Random) -> usize {
        let (&least, &most) = (self.givens.start(), self.givens.end());
        if least == 0 { 0 } else { least + random.below(most - least + 1) }
    }

    /// Whether cages are to carry the puzzle alone.
    pub(super) fn goes_without_givens(&self) -> bool {
        let variant = self.variant;
        variant.has_cages() && variant.side() <= LARGEST_WITHOUT_GIVENS && self.level > Level::Easy
    }

    /// The techniques of the ladder that the puzzle may use.
    pub(super) fn ladder(&self) -> TechniqueSet {
        TechniqueSet::up_to(self.level.min(Level::Expert))
    }

    /// Whether givens with one solution have the level, the technique and the score asked for.
    pub(super) fn is_met_by(&self, grader: &Grader, givens: &[u8]) -> bool {
        let has_score = |range: &RangeInclusive<f64>| {
            self.score_of(givens).is_ok_and(|score| range.contains(&score))
        };
        self.has_difficulty(grader, givens) && self.score.as_ref().is_none_or(has_score)
    }

    /// The score of classic givens with one solution.
    pub(super) fn score_of(&self, givens: &[u8]) -> Result<f64, Stopped> {
        Score::of_unique(givens, ScoreVersion::V1, &self.budget).map(Score::get)
    }

    /// Whether givens with one solution are at the level, and need the technique asked for.
    pub(super) fn has_difficulty(&self, grader: &Grader, givens: &[u8]) -> bool {
        grader.finish(givens, self.ladder()).unwrap_or(Level::Beyond) == self.level
            && self
                .needs
                .is_none_or(|technique| grader.needs(givens, self.level, technique) == Ok(true))
    }
}
