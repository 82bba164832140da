//! Patterns and chains inside an assumption.

use std::collections::BTreeMap;

use super::graph::Graph;
use super::trace::Trace;
use super::{Chain, Chains, Kind, Want};
use crate::rate::board::{Board, Change, cell_and_digit, members};
use crate::rate::locks::Pattern;
use crate::solve::{Meter, Stopped};

const PATTERNS: [Pattern; 4] =
    [Pattern::Intersection, Pattern::Hidden(2), Pattern::Naked(2), Pattern::Fish(2)];

/// How many inner chains are remembered, at about 150 bytes each.
const MOST_REMEMBERED: usize = 200_000;

#[derive(Default)]
pub(super) struct Inside {
    chains: Option<Box<Chains>>,
    /// Many assumptions, in one position and the next, come to the same grid.
    found: BTreeMap<(Kind, [u16; 81]), Vec<Chain>>,
    remembered: usize,
}

impl Inside {
    /// Queues in `trace` all that the first technique to find anything removes from `board`.
    pub(super) fn look(
        &mut self,
        trace: &mut Trace,
        graph: &Graph,
        board: &Board,
        kind: Kind,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let (before, node) = (trace.off_count(), |candidate| graph.node(candidate));
        let mut victims = Vec::new();
        for pattern in PATTERNS {
            pattern.find(board, &mut |lock| {
                victims.extend(lock.victims(board).map(node));
                victims.sort_unstable();
                trace.add_inner(victims.drain(..), lock.spoilers(&graph.board).map(node), (0, 0));
                None
            });
            if trace.off_count() > before {
                return Ok(());
            }
        }
        for &inner in kind.inner() {
            for Chain { step, size, groups, identity } in self.chains(board, inner, meter)? {
                match &step.change {
                    Change::Remove(removed) => victims.extend(removed.iter().copied().map(node)),
                    Change::Place(placed) => {
                        let (cell, digit) = cell_and_digit(*placed);
                        victims.extend(members(cell, board.0[cell] & !(1 << digit)).map(node));
                    }
                }
                victims.sort_unstable();
                let gone = |group: usize| members(group, graph.board.0[group] & !board.0[group]);
                let parents = groups.iter().flat_map(|&group| gone(group.into())).map(node);
                trace.add_inner(victims.drain(..), parents, (*size, *identity));
            }
            if trace.off_count() > before {
                break;
            }
        }
        Ok(())
    }

    fn chains(
        &mut self,
        board: &Board,
        kind: Kind,
        meter: &mut Meter,
    ) -> Result<&[Chain], Stopped> {
        let key = (kind, *board.cells());
        if !self.found.contains_key(&key) {
            if self.remembered > MOST_REMEMBERED {
                self.found.clear();
                self.remembered = 0;
            }
            let chains =
                self.chains.get_or_insert_default().search(board, kind, Want::All, meter)?;
            self.remembered += chains.len() + 2;
            self.found.insert(key, chains);
        }
        Ok(&self.found[&key])
    }
}
