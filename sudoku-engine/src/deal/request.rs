//! A dealer's options, checked and with their defaults filled in.

use std::ops::RangeInclusive;

use super::watcher::Watcher;
use super::{DealError, Dealer, givens_range, layout, score_range};
use crate::board::{Puzzle, RuleKind, Rules, Symmetry, Variant};
use crate::logic::{Grader, Level, Score, ScoreVersion, Technique, TechniqueSet};
use crate::random::Random;
use crate::solve::classic::Supported;
use crate::solve::{Budget, Solver, Stopped};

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
}

impl Request {
    pub(super) fn new(dealer: &Dealer) -> Result<Self, DealError> {
        let &Dealer { variant, level, symmetry, minimal, needs, version, .. } = dealer;
        if version != Dealer::VERSION {
            return Err(DealError::UnknownVersion(version));
        }
        if let Some(rule) = variant.rules().find(|rule| rule.has_clues()) {
            return Err(DealError::RuleNotDealt(rule));
        }
        if layout::has_no_grid(variant) {
            return Err(DealError::RulesConflict(variant));
        }
        check_level(variant, level)?;
        needs.map_or(Ok(()), |technique| check_technique(variant, level, technique))?;
        let score = dealer.score.clone();
        score.iter().try_for_each(|range| score_range::check(variant, level, range))?;
        let orbits = symmetry.orbits(variant.size());
        let givens = givens_range::settle(dealer, &orbits)?;
        let attempts = dealer.attempts.unwrap_or(default_attempts(dealer));
        let budget = dealer.cancel.iter().fold(Budget::default(), Budget::cancelled_by);
        let kernel = Supported::best();
        Ok(Self {
            variant,
            level,
            symmetry,
            orbits,
            givens,
            minimal,
            needs,
            score,
            attempts,
            budget,
            kernel,
            watcher: dealer.watcher.clone(),
        })
    }

    /// Fails once the deal is cancelled.
    pub(super) fn go_on(&self) -> Result<(), Stopped> {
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

/// Enough that a level which exists is all but sure to be found, and few enough that one which
/// does not is given up in seconds, or in a minute or two where attempts are slow.
fn default_attempts(dealer: &Dealer) -> u64 {
    let &Dealer { variant, level, needs, .. } = dealer;
    match variant.size() {
        _ if dealer.score.is_some() && needs.is_none() => 20_000,
        // Some techniques beyond the ladder turn up once in 100,000 grids.
        9 if variant.is_plain() && level == Level::Beyond && needs.is_some() => 3_000_000,
        4 => 5000,
        ..=9 if variant.is_plain() => 100_000,
        ..=9 if variant.has(RuleKind::Product) => 30_000,
        ..=9 if variant.has(RuleKind::Killer) => 2000,
        ..=9 => 50_000,
        10..=12 => 5000,
        13..=16 => 1000,
        _ => 300,
    }
}

/// Singles finish every 4×4 puzzle whose layout is fixed, which a test shows by trying them all.
fn check_level(variant: Variant, level: Level) -> Result<(), DealError> {
    let is_fixed =
        |rule| matches!(rule, RuleKind::Diagonal | RuleKind::Windows | RuleKind::ColourGroups);
    if variant.size() == 4 && variant.rules().all(is_fixed) && level > Level::Easy {
        return Err(DealError::LevelOutOfReach { variant, level, hardest: Level::Easy });
    }
    Ok(())
}

fn check_technique(variant: Variant, level: Level, technique: Technique) -> Result<(), DealError> {
    if technique.level() > level {
        Err(DealError::TechniqueAboveLevel { technique, level })
    } else if level == Level::Beyond && technique.level() < level {
        Err(DealError::TechniqueBelowBeyond(technique))
    } else if !technique.applies_to(variant) {
        Err(DealError::TechniqueNotInVariant { technique, variant })
    } else {
        Ok(())
    }
}
