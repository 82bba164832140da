//! An argument as words, and as nodes to draw.

use super::Argument;
use super::search::Hop;
use crate::board::{CellSet, DigitSet};
use crate::logic::Node;
use crate::logic::analysis::{Bond, Graph, Id};
use crate::logic::step::Reason;
use crate::sorting::Sorting;
use crate::words::{Join, Message, Value, and, message, or};

pub(super) fn reason(graph: &Graph, argument: &Argument) -> Reason {
    let mut teller = Teller { graph, chains: Vec::new() };
    let hops = &argument.chains()[0];
    let words = match argument {
        Argument::Open(_) | Argument::Ring(_) | Argument::Proof(_) => {
            let (start, end) = (hops[0].off, hops[hops.len() - 1].on);
            let is_ring = matches!(argument, Argument::Ring(_));
            let chain = teller.chain(None, hops, is_ring.then_some(start));
            match argument {
                _ if is_ring => message!("loop-continuous", chain),
                _ if start == end && graph.is_single(end) => message!("loop-discontinuous", chain),
                _ => message!(
                    "chain-grouped",
                    chain,
                    first = is(graph, start),
                    last = is(graph, end)
                ),
            }
        }
        Argument::Refutation(victim, _) => {
            message!("loop-discontinuous", chain = teller.chain(Some(*victim), hops, Some(*victim)))
        }
        Argument::Sets(_) => {
            teller.chain(None, hops, None);
            sets(graph, hops, &argument.alternatives(graph))
        }
        Argument::Forcing(stem, branches) => {
            let cases = stem.nodes.iter().zip(branches).map(|(&node, hops)| {
                let chain = teller.chain(Some(node), hops, None);
                (!hops.is_empty()).then(|| message!("forcing-case", chain))
            });
            let cases = Join::Sentences.of(cases.flatten());
            let mut ends = argument.alternatives(graph).remove(0);
            ends.order_by_key(|&end| graph.digit(end));
            let ends = or(ends.chunk_by(|&a, &b| graph.digit(a) == graph.digit(b)).map(|ends| {
                message!(
                    "node-true",
                    cells = or(contents(graph, ends).0.iter()),
                    digit = graph.digit(ends[0])
                )
            }));
            let cells = or(stem.nodes.iter().flat_map(|&node| graph.cells(node)));
            let digits = or(stem.nodes.iter().map(|&node| graph.digit(node)));
            let first = graph.candidates(stem.nodes[0]).next().expect("a node has a cell");
            match stem.house.map(|house| &graph.rules.houses()[house]) {
                Some(house) => {
                    message!("forcing-house", house, digit = first.digit, cells, cases, ends)
                }
                None => message!("forcing-cell", cell = first.cell, digits, cases, ends),
            }
        }
    };
    let in_sets = argument.chains().iter().flatten().flat_map(|hop| graph.set(hop.bond));
    let in_sets = in_sets.flat_map(|&node| graph.candidates(node)).collect();
    let reason = Reason::new(words).nodes(teller.chains, in_sets);
    match argument {
        Argument::Forcing(stem, _) => stem
            .house
            .iter()
            .fold(reason, |reason, &house| reason.house(&graph.rules.houses()[house])),
        _ => reason,
    }
}

/// The words for a chain of sets alone, whose `ends` are pairs of nodes of one digit.
fn sets(graph: &Graph, hops: &[Hop], ends: &[Vec<Id>]) -> Message {
    let set = |hop: &Hop| {
        let (cells, digits) = contents(graph, graph.set(hop.bond));
        message!("als", cells = and(cells.iter()), digits = and(digits))
    };
    let holds = ends.iter().filter(|ends| graph.ruled_out(ends).next().is_some()).map(|ends| {
        let targets = and(graph.ruled_out(ends).flat_map(|victim| graph.cells(victim)));
        let cells = or(contents(graph, ends).0.iter());
        message!("als-holds", digit = graph.digit(ends[0]), cells, targets)
    });
    let joints = Vec::from_iter(hops[1..].iter().map(|hop| graph.digit(hop.off)));
    message!(
        "als_chain",
        sets = Join::Clauses.of(hops.iter().map(set)),
        first = joints[0],
        last = joints[joints.len() - 1],
        joints = Join::Then.of(joints),
        ending = Join::Clauses.of(holds),
    )
}

fn contents(graph: &Graph, nodes: &[Id]) -> (CellSet, DigitSet) {
    let cells = nodes.iter().flat_map(|&node| graph.cells(node)).collect();
    (cells, nodes.iter().map(|&node| graph.digit(node)).collect())
}

/// `r1c1 or r1c2 is 5`.
fn is(graph: &Graph, node: Id) -> Message {
    message!("node-true", cells = or(graph.cells(node)), digit = graph.digit(node))
}

/// `r1c1 and r1c2 are not 5`.
fn is_not(graph: &Graph, node: Id) -> Message {
    message!("node-false", cells = and(graph.cells(node)), digit = graph.digit(node))
}

struct Teller<'a> {
    graph: &'a Graph,
    chains: Vec<Vec<Node>>,
}

impl Teller<'_> {
    /// `If …, then …`: some hops, perhaps after a true node and before a false one.
    fn chain(&mut self, before: Option<Id>, hops: &[Hop], after: Option<Id>) -> Message {
        let graph = self.graph;
        let node =
            |id: Id, holds, set| Node::new(graph.digit(id), graph.cells(id).collect(), holds, set);
        let mut nodes = Vec::from_iter(before.map(|id| node(id, true, CellSet::EMPTY)));
        let mut links = Vec::from_iter(before.map(|id| is(graph, id)));
        let mut last = before;
        for hop in hops {
            let (set, digits) = contents(graph, graph.set(hop.bond));
            let fact = is(graph, hop.on);
            links
                .push(last.map_or_else(|| is_not(graph, hop.off), |from| self.weak(from, hop.off)));
            links.push(match hop.bond {
                Bond::House(house) => {
                    message!(
                        "link-rest_of_house",
                        fact,
                        house = &graph.rules.houses()[usize::from(house)]
                    )
                }
                Bond::Set(_) if set.len() == 1 => message!("link-rest_of_cell", fact),
                Bond::Set(_) => {
                    let digits = and(digits - graph.digit(hop.off).into());
                    message!("link-rest_of_set", fact, cells = and(set.iter()), digits)
                }
            });
            nodes.extend([node(hop.off, false, set), node(hop.on, true, set)]);
            last = Some(hop.on);
        }
        if let Some((from, to)) = last.zip(after) {
            links.push(self.weak(from, to));
            nodes.push(node(to, false, CellSet::EMPTY));
        }
        self.chains.push(nodes);
        message!("chain-if", start = links.remove(0), links = Join::Then.of(links))
    }

    fn weak(&self, from: Id, to: Id) -> Message {
        let (graph, fact) = (self.graph, is_not(self.graph, to));
        if graph.digit(from) != graph.digit(to) {
            return fact;
        }
        let (cells, _) = contents(graph, &[from, to]);
        let house =
            graph.rules.houses().iter().find(|house| cells.iter().all(|it| house.contains(it)));
        let house = house.map_or_else(|| message!("sight").into(), Value::from);
        message!("link-seen", fact, house)
    }
}
