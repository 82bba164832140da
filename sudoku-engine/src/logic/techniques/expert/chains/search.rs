//! Following links: from every candidate at once, to learn which are false, and then from one
//! place, to learn why.

use std::ops::ControlFlow::{self, Continue};
use std::ops::RangeInclusive;

use crate::logic::analysis::{Bond, Graph, Id, Report, Stem};
use crate::logic::mask::Mask;

/// Which links a chain may use.
#[derive(Clone, Copy, PartialEq)]
pub(in super::super) enum Links {
    /// Those between single candidates.
    Plain,
    Grouped,
    /// Strong ones inside almost locked sets, and weak ones between them.
    Sets,
    Any,
}

impl Links {
    pub(in super::super) fn has_sets(self) -> bool {
        matches!(self, Self::Sets | Self::Any)
    }
}

/// A strong link, from a node that is false to one that is then true.
#[derive(Clone, Copy)]
pub(super) struct Hop {
    pub(super) off: Id,
    pub(super) on: Id,
    pub(super) bond: Bond,
}

#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    pub(super) graph: &'a Graph,
    pub(super) links: Links,
}

impl Search<'_> {
    pub(super) fn rivals(self, node: Id) -> impl Iterator<Item = Id> {
        let (graph, digit) = (self.graph, self.graph.digit(node));
        let all = &graph.weak[usize::from(node)][..];
        // Those in its own cell come first.
        let is_barred = |&&rival: &&Id| self.links == Links::Sets && graph.digit(rival) != digit;
        all[all.iter().take_while(is_barred).count()..].iter().copied()
    }

    fn hops(self, off: Id) -> impl Iterator<Item = Hop> {
        let hops = self.graph.strong[usize::from(off)].iter();
        hops.map(move |&(on, bond)| Hop { off, on, bond }).filter(move |hop| match self.links {
            Links::Plain => self.graph.is_single(hop.off) && self.graph.is_single(hop.on),
            Links::Sets => matches!(hop.bond, Bond::Set(_)),
            Links::Grouped | Links::Any => true,
        })
    }

    /// The candidates that would rule out the whole of one of the `stems`, or with no stems would
    /// rule out themselves, by chains of so many `hops`. Each comes with the fewest that it needs.
    /// Unless `wants_all`, only those that need the fewest are given.
    pub(super) fn victims(
        self,
        stems: Option<&[&Stem]>,
        hops: RangeInclusive<usize>,
        wants_all: bool,
        report: &mut Report,
    ) -> ControlFlow<(), Vec<(usize, Id)>> {
        let (nodes, (fewest, mut most)) = (self.graph.len(), hops.into_inner());
        let mut victims = Vec::new();
        for first in (0..self.graph.singles).step_by(128) {
            // Each bit follows one candidate's being true.
            let sources = first..self.graph.singles.min(first + 128);
            let bit =
                |node: usize| if sources.contains(&node) { u128::only(node - first) } else { 0 };
            let [mut on, mut off, mut newly_off] = std::array::from_fn(|_| vec![0u128; nodes]);
            let mut newly_on = Vec::from_iter((0..nodes).map(bit));
            let mut undecided = !0;
            for depth in 0..=most {
                let mut work = 0;
                for node in 0..nodes {
                    let fresh = std::mem::take(&mut newly_on[node]) & !on[node] & undecided;
                    if fresh != 0 {
                        on[node] |= fresh;
                        work += 1 + self.graph.weak[node].len();
                        self.rivals(node as Id).for_each(|it| newly_off[usize::from(it)] |= fresh);
                    }
                }
                if work == 0 {
                    break;
                }
                for node in 0..nodes {
                    let fresh = std::mem::take(&mut newly_off[node]) & !off[node];
                    if fresh != 0 {
                        off[node] |= fresh;
                        work += self.graph.strong[node].len();
                        self.hops(node as Id)
                            .for_each(|hop| newly_on[usize::from(hop.on)] |= fresh);
                    }
                }
                report.spend(work + 4 * nodes)?;
                let empties = |stem: &&Stem| {
                    let nodes = stem.nodes.iter().map(|&node| usize::from(node));
                    nodes.fold(!0, |all, node| all & off[node] & !bit(node))
                };
                let refuted = undecided
                    & match stems {
                        Some(stems) => stems.iter().map(empties).fold(0, |any, it| any | it),
                        None => sources.clone().fold(0, |any, node| any | off[node] & bit(node)),
                    };
                undecided &= !refuted;
                if refuted != 0 && depth >= fewest {
                    victims.extend(refuted.cells().map(|bit| (depth, (first + bit) as Id)));
                    if !wants_all {
                        most = depth;
                        break;
                    }
                }
            }
        }
        victims.retain(|&(depth, _)| depth <= most);
        Continue(victims)
    }

    /// The shortest chains of up to `most` hops from any of some nodes that are false.
    pub(super) fn tree(
        self,
        roots: &[Id],
        most: usize,
        report: &mut Report,
    ) -> ControlFlow<(), Tree> {
        let mut tree = Tree { visits: Vec::new(), falsified_by: vec![None; self.graph.len()] };
        let mut is_true = vec![false; self.graph.len()];
        let (mut falsified, mut work) = (roots.to_vec(), self.graph.len() / 8);
        roots.iter().for_each(|&root| tree.falsified_by[usize::from(root)] = Some(ROOT));
        for depth in 1..=most {
            let first = tree.visits.len();
            for hop in falsified.drain(..).flat_map(|off| self.hops(off)) {
                if !std::mem::replace(&mut is_true[usize::from(hop.on)], true) {
                    tree.visits.push((depth, hop));
                }
                work += 1;
            }
            for (visit, &(_, hop)) in tree.visits.iter().enumerate().skip(first) {
                for rival in self.rivals(hop.on) {
                    tree.falsified_by[usize::from(rival)].get_or_insert_with(|| {
                        falsified.push(rival);
                        visit as Id
                    });
                    work += 1;
                }
            }
            if falsified.is_empty() {
                break;
            }
        }
        report.spend(2 * work)?;
        Continue(tree)
    }
}

const ROOT: Id = Id::MAX;

pub(super) struct Tree {
    /// The hop that first makes each node true, after the number of hops so far.
    pub(super) visits: Vec<(usize, Hop)>,
    /// For each node, the visit that first makes it false.
    falsified_by: Vec<Option<Id>>,
}

impl Tree {
    /// The hops that make `node` false, if any do.
    pub(super) fn against(&self, mut node: Id) -> Option<Vec<Hop>> {
        let mut hops = Vec::new();
        while let Some(&(_, hop)) =
            self.visits.get(usize::from(self.falsified_by[usize::from(node)]?))
        {
            hops.push(hop);
            node = hop.off;
        }
        hops.reverse();
        Some(hops)
    }

    /// The hops up to and including `last`.
    pub(super) fn through(&self, last: Hop) -> Vec<Hop> {
        let mut hops = self.against(last.off).expect("a hop starts from a false node");
        hops.push(last);
        hops
    }
}
