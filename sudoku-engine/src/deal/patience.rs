//! How many attempts a deal gets, unless it is told.

use super::clue_style::presets;
use super::options::Options;
use crate::board::RuleKind;
use crate::logic::Level;

/// Enough that a level which exists is all but sure to be found, and few enough that one which
/// does not is given up in seconds, or in a minute or two where attempts are slow.
pub(super) fn default_attempts(options: &Options) -> u64 {
    let &Options { variant, level, needs, .. } = options;
    match variant.size() {
        _ if options.score.is_some() && needs.is_none() => 20_000,
        // Some techniques beyond the ladder turn up once in 100,000 grids.
        9 if variant.is_plain() && level == Level::Beyond && needs.is_some() => 3_000_000,
        // Each of these grids is dug many times over.
        ..=6 if !presets(variant, false).is_empty() => 3000,
        ..=9 if !presets(variant, false).is_empty() => 300,
        4 => 5000,
        _ if variant.has_grids() => 500,
        ..=6 if variant.has_clues() => 30_000,
        ..=9 if variant.has_clues() => 1000,
        _ if variant.has_clues() => 100,
        ..=9 if variant.is_plain() => 100_000,
        ..=9 if variant.has(RuleKind::Product) => 30_000,
        ..=9 if variant.has(RuleKind::Killer) => 2000,
        ..=9 => 50_000,
        10..=12 => 5000,
        13..=16 => 1000,
        _ => 300,
    }
}
