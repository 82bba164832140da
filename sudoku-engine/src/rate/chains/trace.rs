//! What follows from one assumption, in the order in which it is found.

use std::ops::Range;

use super::graph::{Graph, Node};
use super::nested::Inside;
use super::{Kind, scatter};
use crate::rate::board::{Board, is_single, lowest};
use crate::solve::{Meter, Stopped};

pub(super) const UNKNOWN: u16 = u16::MAX;
/// Marks a group that has an on node, so that it never looks as if it had one place left.
const SETTLED: u16 = 0xc000;

/// A node and its state: its number if it is on, and that plus the number of nodes if it is off.
pub(super) type Literal = usize;

/// An on node, which turns others off, or something else that does.
#[derive(Clone, Copy)]
struct Reason {
    /// The on node, or [`UNKNOWN`].
    node: Node,
    /// The group that forced the node. With no node, a place in [`Trace::inner`]. [`UNKNOWN`] for
    /// the assumption.
    cause: u16,
    /// No more than the nodes that it rests on, and exactly that once it `is_measured`.
    nodes: u16,
    is_measured: bool,
    /// The size of the inner chains that it rests on, once it is measured.
    inside: u32,
}

/// A pattern or a chain inside the assumption.
#[derive(Clone)]
pub(super) struct Inner {
    parents: Range<usize>,
    pub(super) size: u32,
    pub(super) identity: u64,
}

/// The last node of a branch.
#[derive(Clone, Copy)]
pub(super) struct End {
    reason: u16,
    /// The node, if it is one that the reason turns off.
    off: Option<Node>,
}

#[derive(Default)]
pub(super) struct Trace {
    /// Each literal's place among the reasons, or [`UNKNOWN`].
    pub(super) known: Vec<u16>,
    /// The off nodes in order, and room for more.
    offs: Vec<Node>,
    off_count: usize,
    reasons: Vec<Reason>,
    inner: Vec<Inner>,
    parents: Vec<Node>,
    /// The opposite nodes at which it stopped.
    pub(super) clash: Option<[End; 2]>,
}

impl Trace {
    pub(super) fn follow(
        &mut self,
        graph: &Graph,
        assumption: Literal,
        kind: Kind,
        inside: &mut Inside,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let nodes = graph.len();
        self.known.clear();
        self.known.resize(2 * nodes, UNKNOWN);
        self.offs.resize(nodes + 1, 0);
        (self.off_count, self.clash) = (0, None);
        self.reasons.clear();
        self.inner.clear();
        self.parents.clear();

        let mut board = graph.board.clone();
        if let Some(node) = assumption.checked_sub(nodes) {
            self.add_reason(UNKNOWN, UNKNOWN, 0);
            self.turn_off(node as Node, 0);
        } else {
            self.turn_on(graph, &mut board, assumption as Node, UNKNOWN, 1);
        }
        let mut done = (0, 0);
        loop {
            self.clash = match kind {
                Kind::Nishio => self.spread::<true, true>(graph, &mut board, &mut done),
                Kind::Static => self.spread::<false, false>(graph, &mut board, &mut done),
                _ => self.spread::<true, false>(graph, &mut board, &mut done),
            };
            if self.clash.is_some() || kind <= Kind::Dynamic {
                return Ok(());
            }
            inside.look(
                self,
                graph,
                &Board(board.0.map(|places| places & !SETTLED)),
                kind,
                meter,
            )?;
            if done.1 == self.off_count {
                return Ok(());
            }
        }
    }

    /// Empties both queues, of which `done` counts the reasons and the off nodes already taken.
    fn spread<const DYNAMIC: bool, const ONE_DIGIT: bool>(
        &mut self,
        graph: &Graph,
        board: &mut Board,
        done: &mut (usize, usize),
    ) -> Option<[End; 2]> {
        let nodes = graph.len();
        let (mut next_reason, mut next_off) = *done;
        loop {
            while let Some(&Reason { node, .. }) = self.reasons.get(next_reason) {
                let reason = next_reason as u16;
                next_reason += 1;
                if node == UNKNOWN {
                    continue;
                }
                let (ons, offs) = self.known.split_at_mut(nodes);
                let mut count = self.off_count;
                for &rival in if ONE_DIGIT { graph.peers(node) } else { graph.weak.of(node) } {
                    let on = ons[usize::from(rival)];
                    if on != UNKNOWN {
                        self.off_count = count;
                        return Some([
                            End { reason: on, off: None },
                            End { reason, off: Some(rival) },
                        ]);
                    }
                    // Reasons are taken in order, so the least is the first.
                    let known = &mut offs[usize::from(rival)];
                    self.offs[count] = rival;
                    count += usize::from(*known == UNKNOWN);
                    *known = reason.min(*known);
                }
                self.off_count = count;
            }
            while next_reason == self.reasons.len() {
                if next_off == self.off_count {
                    *done = (next_reason, next_off);
                    return None;
                }
                let off = self.offs[next_off];
                next_off += 1;
                for &(group, bit) in &graph.slots(off)[usize::from(ONE_DIGIT)..] {
                    let left = board.0[usize::from(group)] & !bit;
                    if DYNAMIC {
                        board.0[usize::from(group)] = left;
                    }
                    if is_single(left) {
                        let node = graph.member(group.into(), lowest(left));
                        let before =
                            self.reasons[usize::from(self.known[nodes + usize::from(off)])];
                        let clash = self.turn_on(graph, board, node, group, before.nodes + 2);
                        if clash.is_some() {
                            return clash;
                        }
                    }
                }
            }
        }
    }

    fn add_reason(&mut self, node: Node, cause: u16, nodes: u16) -> u16 {
        self.reasons.push(Reason { node, cause, nodes, is_measured: false, inside: 0 });
        self.reasons.len() as u16 - 1
    }

    #[inline(always)]
    fn turn_on(
        &mut self,
        graph: &Graph,
        board: &mut Board,
        node: Node,
        group: u16,
        depth: u16,
    ) -> Option<[End; 2]> {
        let reason = self.add_reason(node, group, depth);
        let against = self.known[graph.len() + usize::from(node)];
        if against != UNKNOWN {
            return Some([End { reason, off: None }, End { reason: against, off: Some(node) }]);
        }
        self.known[usize::from(node)] = reason;
        graph.slots(node).iter().for_each(|&(group, _)| board.0[usize::from(group)] |= SETTLED);
        None
    }

    fn turn_off(&mut self, node: Node, reason: u16) {
        let literal = self.known.len() / 2 + usize::from(node);
        if self.known[literal] == UNKNOWN {
            (self.known[literal], self.offs[self.off_count]) = (reason, node);
            self.off_count += 1;
        }
    }

    /// Queues the victims of a pattern or an inner chain, if it has a parent.
    pub(super) fn add_inner(
        &mut self,
        victims: impl Iterator<Item = Node>,
        parents: impl Iterator<Item = Node>,
        (size, identity): (u32, u64),
    ) {
        let (first_parent, first_victim) = (self.parents.len(), self.off_count);
        self.parents.extend(parents);
        if self.parents.len() > first_parent {
            victims.for_each(|victim| self.turn_off(victim, self.reasons.len() as u16));
        }
        if self.off_count == first_victim {
            return self.parents.truncate(first_parent);
        }
        self.add_reason(UNKNOWN, self.inner.len() as u16, 1);
        self.inner.push(Inner { parents: first_parent..self.parents.len(), size, identity });
    }

    pub(super) fn off_count(&self) -> usize {
        self.off_count
    }

    /// The branch to a literal that is known.
    pub(super) fn end(&self, literal: Literal) -> End {
        let off = literal.checked_sub(self.known.len() / 2).map(|node| node as Node);
        End { reason: self.known[literal], off }
    }

    /// Where a literal comes among those known: on before off, and each in the order found.
    pub(super) fn order(&self, literal: Literal) -> usize {
        match self.end(literal) {
            End { reason, off: None } => reason.into(),
            End { off, .. } => {
                self.reasons.len() + self.offs.iter().take_while(|&&at| Some(at) != off).count()
            }
        }
    }

    /// No more than the nodes of a branch.
    pub(super) fn least_size(&self, end: End) -> u32 {
        u32::from(self.reasons[usize::from(end.reason)].nodes) + u32::from(end.off.is_some())
    }

    /// The nodes of a branch, and the size of its inner chains.
    pub(super) fn size(&mut self, graph: &Graph, end: End, walker: &mut Walker) -> (u32, u32) {
        let at = usize::from(end.reason);
        if !self.reasons[at].is_measured {
            let mut tally = Tally::default();
            self.walk::<false>(graph, End { off: None, ..end }, walker, &mut tally);
            let (nodes, inside) = (tally.nodes as u16, tally.inside());
            self.reasons[at] = Reason { nodes, inside, is_measured: true, ..self.reasons[at] };
        }
        (self.least_size(end), self.reasons[at].inside)
    }

    /// Adds a branch to `tally`, with its groups and its identity if it is to be `DESCRIBED`.
    pub(super) fn walk<const DESCRIBED: bool>(
        &self,
        graph: &Graph,
        end: End,
        Walker { is_seen, stack }: &mut Walker,
        tally: &mut Tally,
    ) {
        let nodes = graph.len();
        is_seen.clear();
        is_seen.resize(nodes + self.reasons.len(), false);
        let mut names = 0u64;
        let mut count = |node: Node, state: u64| {
            tally.nodes += 1;
            if DESCRIBED {
                names = names.wrapping_add(scatter(u64::from(graph.candidate(node)) * 2 + state));
            }
        };
        end.off.into_iter().for_each(|node| count(node, 0));
        stack.push(end.reason);
        while let Some(at) = stack.pop() {
            let Reason { node, cause, .. } = self.reasons[usize::from(at)];
            if node != UNKNOWN {
                count(node, 1);
            }
            let mut rest_on = |parent: Node| {
                if !std::mem::replace(&mut is_seen[usize::from(parent)], true) {
                    count(parent, 0);
                    let reason = self.known[nodes + usize::from(parent)];
                    if !std::mem::replace(&mut is_seen[nodes + usize::from(reason)], true) {
                        stack.push(reason);
                    }
                }
            };
            if cause != UNKNOWN && node != UNKNOWN {
                graph.members(cause.into()).filter(|&other| other != node).for_each(rest_on);
                tally.groups.extend(DESCRIBED.then_some(cause));
            } else if let Some(inner) = self.inner.get(usize::from(cause)) {
                self.parents[inner.parents.clone()].iter().for_each(|&parent| rest_on(parent));
                if inner.size > 0 && tally.inner.iter().all(|&(known, _)| known != inner.identity) {
                    tally.inner.push((inner.identity, inner.size));
                }
            }
        }
        tally.identity = scatter(tally.identity >> 1).wrapping_add(names);
    }
}

/// Memory for walking back through a trace.
#[derive(Default)]
pub(super) struct Walker {
    /// For each off node, and then each reason.
    is_seen: Vec<bool>,
    stack: Vec<u16>,
}

/// What some branches rest on.
#[derive(Default)]
pub(super) struct Tally {
    pub(super) nodes: u32,
    /// The identity and size of each distinct inner chain.
    inner: Vec<(u64, u32)>,
    pub(super) groups: Vec<u16>,
    pub(super) identity: u64,
}

impl Tally {
    pub(super) fn inside(&self) -> u32 {
        self.inner.iter().map(|&(_, size)| size).sum()
    }
}
