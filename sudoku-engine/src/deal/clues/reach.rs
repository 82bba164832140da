//! The requests with clues that are refused at once.

use crate::board::{RuleKind, Variant};
use crate::deal::DealError;
use crate::logic::Level;

/// Pairs of which one leaves the other nothing to say.
const OVERLAPS: [[RuleKind; 2]; 4] = {
    use RuleKind::*;
    [
        [Diagonal, SingleDiagonal],
        [Consecutive, NonConsecutive],
        [Consecutive, Difference],
        [NonConsecutive, Difference],
    ]
};

pub(in crate::deal) fn check(variant: Variant, _level: Level) -> Result<(), DealError> {
    use RuleKind::{Difference, Negative, Ratio, Xv};
    if let Some(rule) = variant.rules().find(|rule| !rule.is_dealt()) {
        return Err(DealError::RuleNotDealt(rule));
    }
    if variant.has(Negative) && ![Difference, Ratio, Xv].iter().any(|&rule| variant.has(rule)) {
        return Err(DealError::NegativeWithoutMarks);
    }
    match OVERLAPS.iter().find(|pair| pair.iter().all(|&rule| variant.has(rule))) {
        Some(&[first, second]) => Err(DealError::RulesOverlap { first, second }),
        None => Ok(()),
    }
}
