//! Chains of inferences between candidates, each of which is on or off.
//!
//! `simple` finds cycles and single chains. `trace` follows one assumption, `forcing` compares the
//! traces, and `nested` looks for patterns and chains inside one.

mod forcing;
mod graph;
mod nested;
mod simple;
mod trace;

use self::forcing::Forcing;
use self::graph::Graph;
use self::simple::Simple;
use super::board::{Board, Step};
use crate::solve::{Meter, Stopped};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Simple,
    Nishio,
    Static,
    Dynamic,
    /// This and the rest are dynamic, with something inside.
    WithPatterns,
    WithSimple,
    WithStatic,
    WithDynamic,
    WithNested,
}

impl Kind {
    /// The rating of its shortest chains, in tenths.
    pub(super) const fn base(self) -> u8 {
        match self {
            Self::Simple => 65,
            _ => 70 + 5 * self as u8,
        }
    }

    /// The chains that it tries inside an assumption, after the patterns.
    fn inner(self) -> &'static [Self] {
        match self {
            Self::WithSimple => &[Self::Simple],
            Self::WithStatic => &[Self::Simple, Self::Static],
            Self::WithDynamic => &[Self::Dynamic],
            Self::WithNested => &[Self::Dynamic, Self::WithSimple],
            _ => &[],
        }
    }
}

/// A tenth for each of 4, 6, 8, 12, 16, 24, … that `size` less two exceeds.
fn length(size: u32) -> u8 {
    let Some(over @ 4..) = size.checked_sub(3) else { return 0 };
    let octave = over.ilog2();
    (2 * octave - 3 + (over >> (octave - 1) & 1)) as u8
}

/// Whether a search is for the one step to take, or for the best way to each conclusion.
#[derive(Clone, Copy, PartialEq)]
enum Want {
    Best,
    All,
}

/// A step, with what an outer chain needs to know of it.
struct Chain {
    step: Step,
    size: u32,
    /// The groups that must have no more places than they do, for it to hold.
    groups: Vec<u16>,
    /// The same for chains of the same nodes.
    identity: u64,
}

/// Scatters the bits of a node's name, so that a sum of them names a set of nodes.
fn scatter(value: u64) -> u64 {
    let mixed = (value + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(32)
}

/// The searches, with memory that they reuse.
#[derive(Default)]
pub(super) struct Chains {
    graph: Graph,
    simple: Simple,
    forcing: Forcing,
}

impl Chains {
    pub(super) fn best(
        &mut self,
        board: &Board,
        kind: Kind,
        meter: &mut Meter,
    ) -> Result<Option<Step>, Stopped> {
        Ok(self.search(board, kind, Want::Best, meter)?.into_iter().next().map(|chain| chain.step))
    }

    /// The steps of one kind, best first.
    fn search(
        &mut self,
        board: &Board,
        kind: Kind,
        want: Want,
        meter: &mut Meter,
    ) -> Result<Vec<Chain>, Stopped> {
        meter.spend(STEPS_IN_A_SEARCH)?;
        self.graph.describe(board);
        match kind {
            Kind::Simple => Ok(self.simple.search(&self.graph, want)),
            _ => self.forcing.search(&self.graph, kind, want, meter),
        }
    }
}

/// What one search of a position costs of a budget.
const STEPS_IN_A_SEARCH: u64 = 50;

#[cfg(test)]
mod tests {
    #[test]
    fn length_adds_a_tenth_just_past_each_threshold() {
        let limits = [6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386, 514];
        for (tenths, size) in (0..).zip(limits) {
            assert_eq!((super::length(size), super::length(size + 1)), (tenths, tenths + 1));
        }
    }
}
