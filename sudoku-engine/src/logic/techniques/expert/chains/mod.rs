//! Chains and loops whose nodes may be groups or almost locked sets, and forcing chains.
//!
//! `search` follows the links of a [`Graph`], and `telling` puts the result in words.

mod search;
mod telling;

use std::ops::ControlFlow::{self, Continue};
use std::ops::RangeInclusive;

pub(super) use self::search::Links;
use self::search::{Hop, Search};
use crate::board::CellSet;
use crate::logic::analysis::{Graph, Id, Report, Stem};
use crate::logic::finds::{DONE, Flow};
use crate::logic::{Candidate, Technique};
use crate::sorting::Sorting;

/// The most strong links in a chain.
const LONGEST: usize = 20;
/// Of the candidates that are refuted equally soon, how many to compare for the plainest argument.
const MOST_COMPARED: usize = 12;

/// Why some candidates are false, or one is true.
enum Argument<'a> {
    /// One of its ends is true.
    Open(Vec<Hop>),
    /// The same, for sets alone, so that any digit of the first and the last may be an end.
    Sets(Vec<Hop>),
    /// Its ends are weakly linked, so every other node is true.
    Ring(Vec<Hop>),
    /// It leads from this candidate's being true to its being false.
    Refutation(Id, Vec<Hop>),
    /// It leads from a candidate's being false to its being true.
    Proof(Vec<Hop>),
    /// What follows from each candidate of a stem.
    Forcing(&'a Stem, Vec<Vec<Hop>>),
}

pub(super) fn find(graph: &Graph, report: &mut Report, technique: Technique, links: Links) -> Flow {
    let search = Search { graph, links };
    let stems = |in_house: bool, fewest: usize| {
        let fits = |stem: &&Stem| stem.house.is_some() == in_house && stem.nodes.len() >= fewest;
        Vec::from_iter(graph.stems.iter().filter(fits))
    };
    let mut arguments = match technique {
        Technique::AlsXyWing => search.chains(3..=3, report)?,
        Technique::AlsChain => search.chains(3..=LONGEST, report)?,
        Technique::GroupedChain | Technique::SetChain => search.chains(2..=LONGEST, report)?,
        Technique::ContinuousLoop | Technique::GroupedContinuousLoop => search.rings(report)?,
        Technique::DiscontinuousLoop | Technique::GroupedDiscontinuousLoop => {
            search.broken_loops(report)?
        }
        Technique::DeathBlossom => search.forcing(&stems(false, 2), 1, report)?,
        _ => {
            search.forcing(&stems(technique == Technique::HouseForcingChain, 3), LONGEST, report)?
        }
    };
    arguments.order_by_cached_key(|argument| argument.weight(graph));
    for argument in &arguments {
        let why = || telling::reason(graph, argument);
        match argument.placement(graph) {
            Some(node) => report.place(graph.candidates(node).collect(), &why)?,
            None => report.remove(argument.removals(graph), &why)?,
        }
    }
    DONE
}

/// Takes a chain's start, length and end, and a way to get its hops.
type Visit<'a> = dyn FnMut(Id, usize, Id, &dyn Fn() -> Vec<Hop>) + 'a;

type Found<'a> = ControlFlow<(), Vec<Argument<'a>>>;

impl<'a> Search<'a> {
    fn chains(self, hops: RangeInclusive<usize>, report: &mut Report) -> Found<'a> {
        let argue = if self.links == Links::Sets { Argument::Sets } else { Argument::Open };
        let mut found = Vec::new();
        if report.wants_all {
            self.between_ends(*hops.end(), report, &mut |start, depth, end, chain| {
                if start <= end && hops.contains(&depth) {
                    found.push(argue(chain()));
                }
            })?;
            return Continue(found);
        }
        for (depth, victim) in
            self.victims(None, hops, false, report)?.into_iter().take(MOST_COMPARED)
        {
            found.extend(self.refutations(victim, depth, report)?.into_iter().map(argue));
        }
        Continue(found)
    }

    /// The shortest chains whose ends both rule out `victim`, which have `depth` hops.
    fn refutations(
        self,
        victim: Id,
        depth: usize,
        report: &mut Report,
    ) -> ControlFlow<(), Vec<Vec<Hop>>> {
        let rivals = Vec::from_iter(self.rivals(victim));
        let tree = self.tree(&rivals, depth, report)?;
        let ends = tree.visits.iter().filter(|(_, hop)| rivals.contains(&hop.on));
        Continue(ends.map(|&(_, hop)| tree.through(hop)).collect())
    }

    /// Visits the shortest chain between each two nodes that rule out the same candidate.
    fn between_ends(self, most: usize, report: &mut Report, visit: &mut Visit) -> Flow {
        let mut is_victim = vec![false; self.graph.len()];
        for (_, victim) in self.victims(None, 1..=most, true, report)? {
            is_victim[usize::from(victim)] = true;
        }
        for start in 0..self.graph.len() as Id {
            let victims = self.rivals(start).filter(|&rival| is_victim[usize::from(rival)]);
            let mut ends = Vec::from_iter(victims.flat_map(|victim| self.rivals(victim)));
            if ends.is_empty() {
                continue;
            }
            ends.order();
            let tree = self.tree(&[start], most, report)?;
            for &(depth, hop) in
                tree.visits.iter().filter(|(_, hop)| ends.binary_search(&hop.on).is_ok())
            {
                report.spend(1000)?;
                visit(start, depth, hop.on, &|| tree.through(hop));
            }
        }
        DONE
    }

    fn rings(self, report: &mut Report) -> Found<'a> {
        let mut found = Vec::new();
        self.between_ends(LONGEST, report, &mut |start, depth, end, chain| {
            if depth > 1 && self.rivals(end).any(|rival| rival == start) {
                found.extend(Some(chain()).filter(|hops| is_simple(hops)).map(Argument::Ring));
            }
        })?;
        Continue(found)
    }

    fn broken_loops(self, report: &mut Report) -> Found<'a> {
        let mut found = Vec::new();
        for (depth, victim) in self.victims(None, 2..=LONGEST, report.wants_all, report)? {
            let chains = self.refutations(victim, depth, report)?.into_iter();
            found.extend(chains.map(|hops| Argument::Refutation(victim, hops)));
        }
        if report.wants_all {
            self.between_ends(LONGEST, report, &mut |start, _, end, chain| {
                found.extend(
                    (start == end && self.graph.is_single(start)).then(|| Argument::Proof(chain())),
                );
            })?;
        }
        Continue(found)
    }

    fn forcing(self, stems: &[&'a Stem], most: usize, report: &mut Report) -> Found<'a> {
        let mut found = Vec::new();
        let victims = self.victims(Some(stems), 1..=most, report.wants_all, report)?;
        let compared = if report.wants_all { victims.len() } else { MOST_COMPARED };
        for (depth, victim) in victims.into_iter().take(compared) {
            let tree = self.tree(&Vec::from_iter(self.rivals(victim)), depth, report)?;
            // The search goes from the victim to the stem, and the argument the other way.
            let branch = |&node: &Id| {
                let hops = tree.against(node).filter(|_| node != victim)?.into_iter().rev();
                Some(hops.map(|hop| Hop { off: hop.on, on: hop.off, ..hop }).collect())
            };
            found.extend(stems.iter().filter_map(|&stem| {
                Some(Argument::Forcing(stem, stem.nodes.iter().map(branch).collect::<Option<_>>()?))
            }));
        }
        Continue(found)
    }
}

/// Whether no node comes twice.
fn is_simple(hops: &[Hop]) -> bool {
    hops.iter().all(|hop| hops.iter().all(|other| other.on != hop.off))
}

impl Argument<'_> {
    fn chains(&self) -> &[Vec<Hop>] {
        match self {
            Self::Forcing(_, branches) => branches,
            Self::Open(hops)
            | Self::Sets(hops)
            | Self::Ring(hops)
            | Self::Refutation(_, hops)
            | Self::Proof(hops) => std::slice::from_ref(hops),
        }
    }

    /// How much there is to follow: its links, and then their cells. Those that links share are the
    /// hardest to keep track of.
    fn weight(&self, graph: &Graph) -> (usize, usize) {
        let (mut links, mut bulk, mut all) = (self.chains().len(), 0, CellSet::EMPTY);
        for hop in self.chains().iter().flatten() {
            let nodes = graph.set(hop.bond).iter().copied().chain([hop.off, hop.on]);
            let cells: CellSet = nodes.flat_map(|node| graph.cells(node)).collect();
            (links, bulk) = (links + 1, bulk + cells.len() + 4 * (cells & all).len());
            all |= cells;
        }
        (links, bulk)
    }

    /// Lists of nodes, of each of which at least one is true.
    fn alternatives(&self, graph: &Graph) -> Vec<Vec<Id>> {
        let nodes_of = |hop: &Hop| graph.set(hop.bond);
        let hops = &self.chains()[0];
        match self {
            Self::Forcing(stem, branches) => {
                let end = |(&node, hops): (&Id, &Vec<Hop>)| hops.last().map_or(node, |hop| hop.on);
                vec![stem.nodes.iter().zip(branches).map(end).collect()]
            }
            Self::Sets(_) => {
                let (first, last) = (&hops[0], &hops[hops.len() - 1]);
                let ends =
                    nodes_of(first).iter().filter(|&&end| end != first.on).filter_map(|&end| {
                        let is_like = |&&other: &&Id| {
                            other != last.off && graph.digit(other) == graph.digit(end)
                        };
                        Some(vec![end, *nodes_of(last).iter().find(is_like)?])
                    });
                ends.collect()
            }
            Self::Ring(_) => {
                let joints = hops.iter().zip(hops.iter().cycle().skip(1));
                // Each set goes without one of its two linked digits, and so holds all the others.
                let locked = hops.iter().flat_map(|hop| {
                    nodes_of(hop)
                        .iter()
                        .filter(|&&it| it != hop.off && it != hop.on)
                        .map(|&it| vec![it])
                });
                joints.map(|(hop, next)| vec![hop.on, next.off]).chain(locked).collect()
            }
            _ => vec![vec![hops[0].off, hops[hops.len() - 1].on]],
        }
    }

    fn placement(&self, graph: &Graph) -> Option<Id> {
        let may_place = matches!(self, Self::Proof(_) | Self::Forcing(..) | Self::Open(_));
        let ends = may_place.then(|| self.alternatives(graph).remove(0))?;
        Some(ends[0]).filter(|&node| graph.is_single(node) && ends.iter().all(|&end| end == node))
    }

    fn removals(&self, graph: &Graph) -> Vec<Candidate> {
        if let Self::Refutation(victim, _) = self {
            return graph.candidates(*victim).collect();
        }
        let alternatives = self.alternatives(graph);
        let victims = alternatives.iter().flat_map(|nodes| graph.ruled_out(nodes));
        victims.flat_map(|victim| graph.candidates(victim)).collect()
    }
}
