//! A dealer's options, checked and with their defaults filled in.

use std::ops::RangeInclusive;

use super::{DealError, Dealer, layout, score_range};
use crate::board::{Puzzle, RuleKind, Symmetry, Variant};
use crate::logic::{Grader, Level, Score, ScoreVersion, Technique, TechniqueSet};
use crate::random::Random;
use crate::solve::classic::Supported;
use crate::solve::{Budget, Solver, Stopped};

/// Enough givens for a beginner to find a classic puzzle easy.
const CLASSIC_EASY_GIVENS: (usize, usize) = (32, 38);
const MOST_GIVENS_PERCENT: usize = 55;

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
}

impl Request {
    pub(super) fn new(dealer: &Dealer) -> Result<Self, DealError> {
        let &Dealer { variant, level, symmetry, minimal, needs, version, .. } = dealer;
        if version != Dealer::VERSION {
            return Err(DealError::UnknownVersion(version));
        }
        if layout::has_no_grid(variant) {
            return Err(DealError::RulesConflict(variant));
        }
        check_level(variant, level)?;
        needs.map_or(Ok(()), |technique| check_technique(variant, level, technique))?;
        let score = dealer.score.clone();
        score.iter().try_for_each(|range| score_range::check(variant, level, range))?;
        let orbits = symmetry.orbits(variant.size());
        let givens = givens_of(dealer, &orbits)?;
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
        })
    }

    /// Fails once the deal is cancelled.
    pub(super) fn go_on(&self) -> Result<(), Stopped> {
        if self.budget.is_cancelled() { Err(Stopped::Cancelled) } else { Ok(()) }
    }

    pub(super) fn solver(&self) -> Solver {
        Solver { budget: self.budget.clone(), kernel: self.kernel, ..Solver::new() }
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
            && self.needs.is_none_or(|technique| grader.needs(givens, self.level, technique))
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
    use RuleKind::{Consecutive, ExtraHouses, Jigsaw, Killer, Windows};
    use Technique::*;
    let has_any = |rules: &[RuleKind]| rules.iter().any(|&rule| variant.has(rule));
    let applies = match technique {
        CageRemainder | CageCombination | CageLock => variant.has_cages(),
        HouseSum | HiddenCage | WideHiddenCage => variant.has(Killer),
        ConsecutiveMark | ConsecutivePair => variant.has(Consecutive),
        MagicLine | MagicSquare => variant.has(RuleKind::MagicSquare),
        ImpliedHouse => has_any(&[Jigsaw, Windows, ExtraHouses]),
        _ if (UniqueRectangle1..=BugPlusOne).contains(&technique) => variant == Variant::CLASSIC,
        _ => true,
    };
    if technique.level() > level {
        Err(DealError::TechniqueAboveLevel { technique, level })
    } else if level == Level::Beyond && technique.level() < level {
        Err(DealError::TechniqueBelowBeyond(technique))
    } else if !applies {
        Err(DealError::TechniqueNotInVariant { technique, variant })
    } else {
        Ok(())
    }
}

fn givens_of(dealer: &Dealer, orbits: &[Vec<usize>]) -> Result<RangeInclusive<usize>, DealError> {
    let &Dealer { variant, symmetry, .. } = dealer;
    let (size, classic) = (variant.size(), variant == Variant::CLASSIC);
    let Some((least, most)) = dealer.givens else {
        let (least, most) = match dealer.level {
            _ if dealer.score.is_some() => (0, size * size - 1),
            Level::Easy if classic && !dealer.minimal => CLASSIC_EASY_GIVENS,
            _ => (0, size * size * MOST_GIVENS_PERCENT / 100),
        };
        return Ok(least..=most);
    };
    // Where houses are all the rules, two digits that are never given could swap places.
    let only_houses = variant.rules().all(|rule| rule <= RuleKind::ExtraHouses);
    let fewest = if classic {
        17
    } else if only_houses {
        size - 1
    } else {
        0
    };
    let all_but_one = size * size - 1;
    let possible = least.max(fewest)..=most.min(all_but_one);
    if possible.is_empty() {
        return Err(DealError::GivensOutOfReach {
            variant,
            least,
            most,
            smallest: fewest,
            largest: all_but_one,
        });
    }
    let mut reachable = vec![false; size * size + 1];
    reachable[0] = true;
    for orbit in orbits {
        for count in (orbit.len()..reachable.len()).rev() {
            reachable[count] |= reachable[count - orbit.len()];
        }
    }
    if !reachable[possible].contains(&true) {
        return Err(DealError::GivensAgainstSymmetry { symmetry, least, most });
    }
    Ok(least..=most.min(all_but_one))
}
