//! Which of a seed's random choices a request draws on.

use crate::board::{RuleKind, Variant};
use crate::logic::Level;
use crate::random::{Random, Seed};
use crate::sorting::Sorting;

/// Each has the bit of its place here, for good.
const FIRST_RULES: [RuleKind; 12] = {
    use RuleKind::*;
    [
        Jigsaw,
        Diagonal,
        Windows,
        ColourGroups,
        ExtraHouses,
        Killer,
        Product,
        Consecutive,
        OddEven,
        PencilMarks,
        Segments,
        MagicSquare,
    ]
};
const LEVEL_SHIFT: usize = 20;

const _: () = assert!(FIRST_RULES.len() <= LEVEL_SHIFT);
const _: () = assert!(Level::ALL.len() << LEVEL_SHIFT <= Random::PARTS);

/// Each level and set of rules has its own randomness, or a book would repeat its solutions. A
/// later rule counts by its name, so adding or moving one disturbs no other.
pub(super) fn stream(seed: Seed, index: u64, level: Level, variant: Variant) -> Random {
    let bits = (0..).zip(FIRST_RULES).map(|(bit, rule)| u32::from(variant.has(rule)) << bit);
    let first = Random::new(seed, index).part((level as u32) << LEVEL_SHIFT | bits.sum::<u32>());
    let later = variant.rules().filter(|rule| !FIRST_RULES.contains(rule));
    let mut names: Vec<&str> = later.map(RuleKind::name).collect();
    names.order();
    names.into_iter().fold(first, Random::fork)
}
