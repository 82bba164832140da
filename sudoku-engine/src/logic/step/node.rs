//! The nodes of chains that may pass through groups and sets.

use serde::{Deserialize, Serialize};

use super::{Candidate, Reason};
use crate::board::{Cell, CellSet, Digit};

/// A place in a chain: that a digit is in one of some cells, or that it is in none of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ChainNode"))]
#[non_exhaustive]
pub struct Node {
    /// The digit.
    pub digit: Digit,
    /// One cell, or a group of cells in one house.
    pub cells: CellSet,
    /// Whether the digit is there, if the chain's first node is as it says.
    pub holds: bool,
    /// The cells of the almost locked set in which its strong link lies. That may be one cell with
    /// two candidates. There are none for a link in a house.
    pub set: CellSet,
}

impl Node {
    pub(in crate::logic) fn new(digit: Digit, cells: CellSet, holds: bool, set: CellSet) -> Self {
        Self { digit, cells, holds, set }
    }

    fn candidates(&self) -> impl Iterator<Item = Candidate> {
        self.cells.iter().map(|cell| Candidate { cell, digit: self.digit })
    }
}

impl Reason {
    /// Colours the false nodes, the true ones and the rest of the candidates `in_sets`, and links
    /// each node to the next by their nearest cells.
    pub fn nodes(self, chains: Vec<Vec<Node>>, mut in_sets: Vec<Candidate>) -> Self {
        let [off, on] = [false, true].map(|holds| {
            let nodes = chains.iter().flatten().filter(|node| node.holds == holds);
            Vec::from_iter(nodes.flat_map(Node::candidates))
        });
        in_sets.retain(|candidate| !off.contains(candidate) && !on.contains(candidate));
        let mut reason = self.colour_each(off).colour_each(on).colour_each(in_sets);
        for pair in chains.iter().flat_map(|chain| chain.windows(2)) {
            let ends = pair[0]
                .candidates()
                .flat_map(|from| pair[1].candidates().map(move |to| (from, to)));
            if let Some((from, to)) = ends.min_by_key(|(from, to)| distance(from.cell, to.cell)) {
                reason = reason.link(from, to, pair[1].holds);
            }
        }
        Self { chains, ..reason }
    }
}

fn distance(a: Cell, b: Cell) -> u32 {
    (a.row().abs_diff(b.row()) + a.column().abs_diff(b.column())) as u32
}
