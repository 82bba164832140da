//! From a dealer's options to a request: refusing what cannot be dealt, and filling in defaults.

use super::options::{Options, VERSION};
use super::patience::default_attempts;
use super::request::Request;
use super::{DealError, clues, givens_range, layout, overlap, score_range};
use crate::board::{RuleKind, Variant};
use crate::logic::{Level, Technique};
use crate::solve::classic::Supported;
use crate::solve::{Budget, Solver};

pub(super) fn settle(options: &Options) -> Result<Request, DealError> {
    let &Options { variant, level, symmetry, minimal, needs, version, .. } = options;
    if version != VERSION {
        return Err(DealError::UnknownVersion(version));
    }
    clues::check(variant, level)?;
    overlap::check(variant, level, symmetry)?;
    if layout::has_no_grid(variant.on_one_grid(), 6, &Solver::new()) {
        return Err(DealError::RulesConflict(variant));
    }
    check_level(variant, level)?;
    needs.map_or(Ok(()), |technique| check_technique(variant, level, technique))?;
    let score = options.score.clone();
    score.iter().try_for_each(|range| score_range::check(variant, level, range))?;
    let orbits = symmetry.orbits(variant);
    let givens = givens_range::settle(options, &orbits)?;
    let attempts = options.attempts.unwrap_or(default_attempts(options));
    let budget = options.cancel.iter().fold(Budget::default(), Budget::cancelled_by);
    let kernel = Supported::best();
    Ok(Request {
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
        watcher: options.watcher.clone(),
        maker: None,
    })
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
