//! From a walk to a number. Only arithmetic that IEEE 754 defines exactly is used, so every
//! platform gets the same bits.

use std::f64::consts::LOG2_E;

use super::walk::{Round, WANDERERS, Walk};
use crate::logic::Level;

/// How many measures [`hard_measures`] takes.
pub(super) const HARD_MEASURES: usize = 5;

/// A fixed pattern counts as much reasoning as the shortest chain.
const PATTERN_LENGTH: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Model {
    pub(super) sight: Sight,
    /// The points at no search, and for each doubling of it. These are fitted to solving times.
    pub(super) search: [f64; 2],
    /// The points for each of the [`hard_measures`]. These are fitted to ratings.
    pub(super) hard: [f64; HARD_MEASURES],
}

/// How easily each kind of move is seen, where a hidden single in a box is 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Sight {
    pub(super) line_single: f64,
    pub(super) naked_single: f64,
    /// Every harder move, taken together.
    pub(super) other: f64,
}

impl Model {
    pub(super) const V1: Self = Self {
        sight: Sight { line_single: 0.5, naked_single: 0.05, other: 0.4 },
        search: [-0.654, 0.341],
        hard: [0.777, 0.495, 0.522, 0.432, 0.466],
    };

    pub(super) fn points(&self, walk: &Walk) -> f64 {
        let hard = hard_measures(walk).into_iter().zip(self.hard);
        let points = self.search[0] + self.search[1] * self.sight.search(walk);
        hard.fold(points, |points, (measure, weight)| points + measure * weight)
    }
}

impl Sight {
    /// The logarithm of the looking that a player does, averaged over the two kinds of player.
    pub(super) fn search(&self, walk: &Walk) -> f64 {
        let wandering = self.looking(&walk.wandering) / f64::from(WANDERERS);
        (log2(1.0 + self.looking(&walk.methodical)) + log2(1.0 + wandering)) / 2.0
    }

    /// A move costs more the more empty cells there are to look in, and the fewer easy moves there
    /// are among them.
    fn looking(&self, rounds: &[Round]) -> f64 {
        let cost = |round: &Round| {
            let in_sight = f64::from(round.box_singles)
                + f64::from(round.line_singles) * self.line_single
                + f64::from(round.naked_singles) * self.naked_single
                + self.other;
            let scarcity = f64::from(round.empty) / in_sight;
            f64::from(round.moves) * scarcity * scarcity.sqrt()
        };
        rounds.iter().map(cost).sum()
    }
}

/// What sets the hard puzzles apart. All are 0 for a puzzle that is Easy or Medium.
pub(super) fn hard_measures(walk: &Walk) -> [f64; HARD_MEASURES] {
    let reaches = |level: Level| walk.stalls.iter().any(|stall| stall.technique.level() >= level);
    let past_ladder = walk.stalls.iter().filter(|stall| stall.technique.level() == Level::Beyond);
    let reasoning: usize = past_ladder.map(|stall| stall.length.max(PATTERN_LENGTH)).sum();
    [
        f64::from(reaches(Level::Hard)),
        f64::from(reaches(Level::Expert)),
        f64::from(reaches(Level::Beyond)),
        f64::from(walk.stalls.iter().any(|stall| stall.technique.is_chain())),
        log2(1.0 + reasoning as f64 / PATTERN_LENGTH as f64),
    ]
}

/// The logarithm of `x`, which is at least 1. A platform's own may differ in its last bits.
fn log2(x: f64) -> f64 {
    let whole = (x as u64).ilog2();
    let rest = x / (1u64 << whole) as f64;
    // ln(rest) = 2 artanh(t), and t is below 1/3, so the series is soon done.
    let t = (rest - 1.0) / (rest + 1.0);
    let series = (0..12).rev().fold(0.0, |sum, term| sum * t * t + 1.0 / f64::from(2 * term + 1));
    f64::from(whole) + 2.0 * t * series * LOG2_E
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_logarithm_agrees_with_the_platform() {
        for x in [1.0, 1.5, 1.999_999, 2.0, 3.0, 1000.25, 123_456_789.0] {
            assert!((super::log2(x) - f64::log2(x)).abs() < 1e-11, "{x}");
        }
    }
}
