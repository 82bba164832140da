//! The ratings that can be dealt at each level, in tenths.

use std::ops::RangeInclusive;

use crate::logic::Level::{self, *};

/// The least and the most at each level.
const DEALT: [[u8; 2]; 5] = [[12, 23], [17, 34], [25, 42], [38, 72], [45, 110]];

/// The ratings that puzzles on the ladder mostly have, each with the level that has it most often.
const ON_THE_LADDER: [(u8, Level); 16] = [
    (12, Easy),
    (15, Easy),
    (17, Easy),
    (20, Easy),
    (23, Easy),
    (25, Medium),
    (26, Medium),
    (28, Medium),
    (30, Medium),
    (32, Hard),
    (34, Medium),
    (36, Hard),
    (38, Expert),
    (40, Hard),
    (42, Hard),
    (44, Expert),
];

/// The ratings in `range` that are dealt at any level, in order.
fn dealt_in(range: &RangeInclusive<f64>) -> impl Iterator<Item = (u8, Level)> + Clone {
    let [least, most] = DEALT[Beyond as usize];
    let beyond = (least..=most).filter(|tenths| !matches!(tenths, 55 | 63 | 64));
    let all = ON_THE_LADDER.into_iter().chain(beyond.map(|tenths| (tenths, Beyond)));
    all.filter(|&(tenths, _)| range.contains(&rating(tenths)))
}

/// The level of a rating some way into `range`.
pub(in crate::deal) fn level_for(range: &RangeInclusive<f64>) -> Level {
    let first: Vec<_> = dealt_in(range).take(5).collect();
    first.get(first.len() / 2).map_or(Beyond, |&(_, level)| level)
}

/// The part of `range` that is dealt at `level`, or why there is none.
pub(super) fn settle(
    level: Level,
    range: &RangeInclusive<f64>,
) -> Result<RangeInclusive<u8>, String> {
    let ([least, most], (from, to)) = (DEALT[level as usize], (range.start(), range.end()));
    let asked = match to.is_finite() {
        true => format!("from {from:?} to {to:?}"),
        false => format!("of {from:?} or more"),
    };
    let dealt = dealt_in(range).map(|(tenths, _)| tenths);
    if dealt.clone().next().is_none() {
        let [lowest, highest] = [DEALT[0][0], DEALT[Beyond as usize][1]].map(rating);
        return Err(format!(
            "no puzzle is dealt with a rating {asked}: the scale has gaps, and is dealt from {lowest:?} to {highest:?}"
        ));
    }
    let at_level = dealt.filter(|tenths| (least..=most).contains(tenths));
    let Some(first) = at_level.clone().next() else {
        let [least, most] = [least, most].map(rating);
        return Err(format!(
            "no {level} puzzle is dealt with a rating {asked}: they run from {least:?} to {most:?}"
        ));
    };
    let last = (first..=u8::MAX).rfind(|&tenths| range.contains(&rating(tenths)));
    Ok(first..=last.unwrap_or(first))
}

pub(super) fn rating(tenths: u8) -> f64 {
    f64::from(tenths) / 10.0
}
