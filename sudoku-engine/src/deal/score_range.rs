//! The scores that can be dealt at each level.

use std::ops::{Bound, RangeBounds, RangeInclusive};

use super::DealError;
use crate::board::Variant;
use crate::logic::Level;

/// For each level: the least score that is dealt, the most that comes easily, and the most.
const SCORES: [(Level, [f64; 3]); 5] = [
    (Level::Easy, [0.0, 3.3, 4.0]),
    (Level::Medium, [2.2, 3.9, 4.4]),
    (Level::Hard, [3.0, 4.5, 5.1]),
    (Level::Expert, [3.5, 5.1, 5.6]),
    (Level::Beyond, [4.4, 9.0, 10.5]),
];

/// The scores in `range`, which are whole numbers of thousandths.
pub(super) fn closed(range: &impl RangeBounds<f64>) -> RangeInclusive<f64> {
    let end = |bound: Bound<&f64>, inwards: fn(f64) -> f64, unbounded| match bound {
        Bound::Included(&score) => score,
        Bound::Excluded(&score) => inwards(score),
        Bound::Unbounded => unbounded,
    };
    end(range.start_bound(), f64::next_up, 0.0)
        ..=end(range.end_bound(), f64::next_down, f64::INFINITY)
}

/// The lowest level that easily reaches well into `range`.
pub(super) fn level_for(range: &RangeInclusive<f64>) -> Level {
    let aim = range.start().midpoint(range.end().min(range.start() + 1.0));
    let reaches = SCORES.iter().find(|(_, [_, easily, _])| aim <= *easily);
    reaches.map_or(Level::Beyond, |&(level, _)| level)
}

pub(super) fn check(
    variant: Variant,
    level: Level,
    range: &RangeInclusive<f64>,
) -> Result<(), DealError> {
    if variant != Variant::CLASSIC {
        return Err(DealError::ScoreNotInVariant(variant));
    }
    let [least, _, most] = SCORES[level as usize].1;
    if range.is_empty() || *range.end() < least || *range.start() > most {
        let asked = format!("{} to {}", range.start(), range.end());
        return Err(DealError::ScoreOutOfReach {
            level,
            asked,
            dealt: format!("{least} to {most}"),
        });
    }
    Ok(())
}
