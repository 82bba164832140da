//! Contradictions, and what follows from every one of some assumptions.

use super::graph::{Graph, Node};
use super::nested::Inside;
use super::trace::{End, Literal, Tally, Trace, UNKNOWN, Walker};
use super::{Chain, Kind, Want, length};
use crate::rate::board::{Cells, Change, Step, count};
use crate::solve::{Meter, Stopped};

/// Where a step's branches start. Of two steps of one size, the lesser source wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    BothStates(Node),
    /// The group of a cell.
    Cell(u16),
    /// The first node of a digit in a house, and their group.
    House(Node, u16),
    /// A node, and whether it is assumed to be off.
    Contradiction(Node, bool),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Find {
    size: u32,
    source: Source,
    /// The conclusion's place in the first branch.
    order: usize,
    conclusion: Literal,
}

#[derive(Default)]
pub(super) struct Forcing {
    /// By the literal assumed.
    traces: Vec<Trace>,
    inside: Inside,
    walker: Walker,
    /// The best find of all, or the best for each conclusion.
    finds: Vec<Option<Find>>,
    shared: Vec<u16>,
    branches: Vec<(Literal, End)>,
    /// The places of each digit when Nishio last found nothing.
    barren: [Cells; 9],
}

impl Forcing {
    pub(super) fn search(
        &mut self,
        graph: &Graph,
        kind: Kind,
        want: Want,
        meter: &mut Meter,
    ) -> Result<Vec<Chain>, Stopped> {
        let nodes = graph.len();
        self.traces.resize_with(self.traces.len().max(2 * nodes), Trace::default);
        self.finds.clear();
        self.finds.resize(if want == Want::Best { 1 } else { 2 * nodes }, None);

        // With no patterns inside, nothing follows from being off but by a strong link.
        let is_followed_off =
            |node: Node| kind > Kind::Dynamic || kind != Kind::Static && graph.has_strong(node);
        let mut fruitful = [false; 9];
        for node in graph.nodes() {
            let digit = usize::from(graph.candidate(node) % 9);
            if kind == Kind::Nishio && self.barren[digit] == graph.places[digit] {
                continue;
            }
            for is_off in [false, true].into_iter().filter(|&off| !off || is_followed_off(node)) {
                let [assumption, opposite] = [is_off, !is_off].map(|off| literal(graph, node, off));
                self.traces[assumption].follow(graph, assumption, kind, &mut self.inside, meter)?;
                if kind != Kind::Static && self.traces[assumption].clash.is_some() {
                    fruitful[digit] = true;
                    self.offer(graph, Source::Contradiction(node, is_off), opposite);
                }
            }
        }
        if kind == Kind::Nishio {
            (0..9).filter(|&at| !fruitful[at]).for_each(|at| self.barren[at] = graph.places[at]);
        } else {
            // Static chains never start from a cell of two candidates, nor from its houses.
            for node in graph.nodes().filter(|&at| kind != Kind::Static || graph.cell_size(at) > 2)
            {
                if graph.cell_size(node) > 2 && is_followed_off(node) {
                    self.compare(graph, Source::BothStates(node));
                }
                for &(group, bit) in graph.slots(node) {
                    let places = graph.board.0[usize::from(group)];
                    if places & (bit - 1) == 0 && count(places) > 1 {
                        let house = Source::House(node, group);
                        self.compare(graph, if group < 81 { Source::Cell(group) } else { house });
                    }
                }
            }
        }
        let mut finds = Vec::from_iter(self.finds.iter().flatten().copied());
        finds.sort_unstable();
        Ok(finds.into_iter().map(|find| self.describe(graph, kind, find)).collect())
    }

    /// Offers each literal that all of a source's branches reach.
    fn compare(&mut self, graph: &Graph, source: Source) {
        let mut shared = std::mem::take(&mut self.shared);
        shared.clear();
        shared.resize(2 * graph.len(), 0);
        assumptions(graph, source, |assumption| {
            let known = &self.traces[assumption].known;
            shared.iter_mut().zip(known).for_each(|(shared, known)| *shared |= known);
        });
        for (chunk, reasons) in shared.chunks(32).enumerate() {
            if reasons.iter().fold(UNKNOWN, |all, reason| all & reason) != UNKNOWN {
                for at in (0..reasons.len()).filter(|&at| reasons[at] != UNKNOWN) {
                    self.offer(graph, source, chunk * 32 + at);
                }
            }
        }
        self.shared = shared;
    }

    fn list_branches(&mut self, graph: &Graph, source: Source, conclusion: Literal) {
        self.branches.clear();
        assumptions(graph, source, |assumption| match (source, &self.traces[assumption]) {
            (Source::Contradiction(..), trace) => {
                self.branches.extend(trace.clash.iter().flatten().map(|&end| (assumption, end)));
            }
            (_, trace) => self.branches.push((assumption, trace.end(conclusion))),
        });
    }

    fn offer(&mut self, graph: &Graph, source: Source, conclusion: Literal) {
        let slot = if self.finds.len() == 1 { 0 } else { conclusion };
        let limit =
            self.finds[slot].map_or(u32::MAX, |best| best.size - u32::from(best.source < source));
        self.list_branches(graph, source, conclusion);
        let least = |&(at, end): &(Literal, End)| self.traces[at].least_size(end);
        let (mut size, mut inside): (u32, u32) = (self.branches.iter().map(least).sum(), 0);
        for &(assumption, end) in &self.branches {
            if size + inside > limit {
                return;
            }
            let trace = &mut self.traces[assumption];
            size -= trace.least_size(end);
            let (nodes, inner) = trace.size(graph, end, &mut self.walker);
            (size, inside) = (size + nodes, inside.max(inner));
        }
        if inside > 0 && size + inside <= limit {
            inside = self.tally::<false>(graph).inside();
        }
        if size + inside <= limit {
            let order = match source {
                Source::Contradiction(..) => 0,
                _ => self.traces[self.branches[0].0].order(conclusion),
            };
            let find = Find { size: size + inside, source, order, conclusion };
            self.finds[slot] = Some(self.finds[slot].map_or(find, |best| best.min(find)));
        }
    }

    fn tally<const DESCRIBED: bool>(&mut self, graph: &Graph) -> Tally {
        let mut tally = Tally::default();
        for &(assumption, end) in &self.branches {
            self.traces[assumption].walk::<DESCRIBED>(graph, end, &mut self.walker, &mut tally);
        }
        tally
    }

    fn describe(&mut self, graph: &Graph, kind: Kind, find: Find) -> Chain {
        self.list_branches(graph, find.source, find.conclusion);
        let Tally { mut groups, identity, .. } = self.tally::<true>(graph);
        if let Source::Cell(group) | Source::House(_, group) = find.source {
            groups.push(group);
        }
        let change = match find.conclusion.checked_sub(graph.len()) {
            Some(off) => Change::Remove(vec![graph.candidate(off as Node)]),
            None => Change::Place(graph.candidate(find.conclusion as Node)),
        };
        let step = Step { rating: kind.base() + length(find.size), change };
        Chain { step, size: find.size, groups, identity }
    }
}

fn literal(graph: &Graph, node: Node, is_off: bool) -> Literal {
    usize::from(node) + usize::from(is_off) * graph.len()
}

fn assumptions(graph: &Graph, source: Source, mut take: impl FnMut(Literal)) {
    match source {
        Source::BothStates(node) => {
            [false, true].into_iter().for_each(|off| take(literal(graph, node, off)))
        }
        Source::Cell(group) | Source::House(_, group) => {
            graph.members(group.into()).for_each(|node| take(node.into()));
        }
        Source::Contradiction(node, is_off) => take(literal(graph, node, is_off)),
    }
}
