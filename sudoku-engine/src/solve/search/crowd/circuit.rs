//! A relation as gates, each of which is true if both inputs of one of its wires are.
//!
//! Every way to meet the relation is a tree of wires from the last gate down to facts. One pass
//! upwards finds the gates that can be true, and one downwards the facts that are in such a tree.

use super::lanes::Lanes;
use super::numbering::Fact;

pub(super) type Gate = u16;
pub(super) const FALSE: Gate = 0;
pub(super) const TRUE: Gate = 1;

/// The gates are the two constants, then the inputs, and then those with wires.
#[derive(Default)]
pub(super) struct Circuit {
    pub(super) inputs: Vec<Fact>,
    /// The first so many inputs fall unless they are in a tree. The others are only read.
    pub(super) narrowed: usize,
    /// The gate that each wire leads to, and the two that it comes from. Those that lead to one gate
    /// stand together, and before any that come from it.
    pub(super) wires: Vec<[Gate; 3]>,
    pub(super) gates: usize,
    pub(super) last: Gate,
    /// A fact of this circuit's own holds while one of its gates here is in a tree.
    pub(super) outputs: Vec<(Fact, Gate)>,
}

/// What the passes find out about a gate.
#[derive(Clone, Copy)]
pub(super) struct Signal {
    possible: Lanes,
    /// The rest of some tree is possible.
    wanted: Lanes,
}

impl Signal {
    pub(super) const NONE: Self = Self { possible: Lanes::NONE, wanted: Lanes::NONE };
}

impl Circuit {
    pub(super) fn cost(&self) -> usize {
        4 * self.wires.len() + 4 * self.inputs.len() + 2 * self.outputs.len()
    }

    /// Narrows `facts`. Gives the lanes in which the relation can be met, and those that changed.
    #[inline(always)]
    pub(super) fn run(&self, facts: &mut [Lanes], signals: &mut [Signal]) -> [Lanes; 2] {
        let signals = &mut signals[..self.gates];
        signals.fill(Signal::NONE);
        signals[usize::from(TRUE)].possible = Lanes::ALL;
        for (signal, &input) in signals[2..].iter_mut().zip(&self.inputs) {
            signal.possible = facts[usize::from(input)];
        }
        for &[to, a, b] in &self.wires {
            let (to, a, b) = (usize::from(to), usize::from(a), usize::from(b));
            let both = signals[a].possible & signals[b].possible;
            signals[to].possible |= both;
        }
        signals[usize::from(self.last)].wanted = Lanes::ALL;
        for &[to, a, b] in self.wires.iter().rev() {
            let (to, a, b) = (usize::from(to), usize::from(a), usize::from(b));
            let (wanted, first, second) =
                (signals[to].wanted, signals[a].possible, signals[b].possible);
            signals[a].wanted |= wanted & second;
            signals[b].wanted |= wanted & first;
        }
        let mut changed = Lanes::NONE;
        for (signal, &input) in signals[2..].iter().zip(&self.inputs[..self.narrowed]) {
            changed |= signal.possible & !signal.wanted;
            facts[usize::from(input)] = signal.possible & signal.wanted;
        }
        if let (Some(first), Some(last)) = (self.outputs.first(), self.outputs.last()) {
            facts[usize::from(first.0)..=usize::from(last.0)].fill(Lanes::NONE);
        }
        for &(fact, gate) in &self.outputs {
            let signal = signals[usize::from(gate)];
            facts[usize::from(fact)] |= signal.possible & signal.wanted;
        }
        [signals[usize::from(self.last)].possible, changed]
    }
}
