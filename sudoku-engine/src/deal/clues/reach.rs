//! The requests with clues that are refused at once.

use super::style::{Style, style};
use crate::board::RuleKind::{self, *};
use crate::board::Variant;
use crate::deal::DealError;
use crate::logic::Level;

/// Rules of which one would only repeat another, or need its marks where another has them.
const OVERLAPS: [&[RuleKind]; 6] = [
    &[Diagonal, SingleDiagonal],
    &[Consecutive, NonConsecutive],
    &[Consecutive, Difference],
    &[NonConsecutive, Difference],
    // A 2 beside a 3 would need both marks.
    &[Difference, Xv, Negative],
    &[Consecutive, Xv, Negative],
];

pub(in crate::deal) fn check(variant: Variant, level: Level) -> Result<(), DealError> {
    let has = |rule: &RuleKind| variant.has(*rule);
    if let Some(rule) = variant.rules().find(|rule| !rule.is_dealt()) {
        return Err(DealError::RuleNotDealt(rule));
    }
    if has(&Negative) && ![Difference, Ratio, Xv].iter().any(has) {
        return Err(DealError::NegativeWithoutMarks);
    }
    if let Some(rules) = OVERLAPS.iter().find(|rules| rules.iter().all(has)) {
        return Err(DealError::RulesOverlap(rules));
    }
    let (easiest, hardest) = (easiest(variant), hardest(variant));
    match (easiest..=hardest).contains(&level) {
        true => Ok(()),
        false => Err(DealError::LevelNotDealt { variant, level, easiest, hardest }),
    }
}

/// Easy uses a clue on a whole line only when one cell of that is empty, and a single then fills it.
fn easiest(variant: Variant) -> Level {
    let has_whole_line = [Sandwich, XSum, Skyscraper].iter().any(|&rule| variant.has(rule));
    if has_whole_line { Level::Medium } else { Level::Easy }
}

/// On 4×4 a harder puzzle is a fluke, if there is one at all.
fn hardest(variant: Variant) -> Level {
    let is_laid = |rule| style(rule).is_some_and(|style| style != Style::Preset);
    let is_full_xv = variant.has(Negative) && variant.has_only(&[Xv, Negative]);
    if variant.side() > 4 || !variant.has_clues() {
        Level::Beyond
    } else if variant.rules().any(is_laid) && !is_full_xv {
        Level::Medium
    } else {
        Level::Easy
    }
}
