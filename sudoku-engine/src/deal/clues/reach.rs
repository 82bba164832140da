//! The requests with clues that are refused at once.

use crate::board::RuleKind::{self, *};
use crate::board::Variant;
use crate::deal::DealError;
use crate::deal::clue_style::{Style, style};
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
        return Err(DealError::RulesOverlap(rules.to_vec()));
    }
    let (easiest, hardest) = (easiest(variant), hardest(variant));
    match (easiest..=hardest).contains(&level) {
        true => Ok(()),
        false => Err(DealError::LevelNotDealt { variant, level, easiest, hardest }),
    }
}

/// Easy uses a clue only when one of its cells is empty. On a whole line a single then fills that,
/// and no 4×4 has been found that needs a quadruple so.
fn easiest(variant: Variant) -> Level {
    let has_whole_line = [Sandwich, XSum, Skyscraper].iter().any(|&rule| variant.has(rule));
    let is_tiny_quadruple = variant.side() == 4 && variant.rules().eq([Quadruple]);
    if has_whole_line || is_tiny_quadruple { Level::Medium } else { Level::Easy }
}

/// On these small grids a harder puzzle is a fluke, if there is one at all.
fn hardest(variant: Variant) -> Level {
    let is_laid = |rule| style(rule).is_some_and(|style| style != Style::Preset);
    let is_full_xv = variant.has(Negative) && variant.has_only(&[Xv, Negative]);
    match variant.side() {
        4 if variant.rules().any(is_laid) && !is_full_xv => Level::Medium,
        4 if variant.has_clues() => Level::Easy,
        6 if variant.rules().eq([AntiKnight]) => Level::Medium,
        _ => Level::Beyond,
    }
}
