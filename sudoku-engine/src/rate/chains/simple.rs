//! Cycles and simple forcing chains, on a grid that does not change.

use super::graph::{Graph, Lists, Node, Partner};
use super::{Chain, Want, length, scatter};
use crate::rate::board::{Cells, Change, PEERS, Step, cell_and_digit, each};

/// Which links a chain may use. Of two steps that are otherwise equal, the earlier pass wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Pass {
    X,
    Y,
    Mixed,
}

/// From a node that is on, by one that is off, to another that is on because of a group.
#[derive(Clone, Copy)]
struct Hop {
    off: Node,
    on: Node,
    group: u16,
}

/// A hop that a breadth-first search took, after an earlier one. The first is its assumption.
#[derive(Clone, Copy)]
struct Visit {
    hop: Hop,
    after: u16,
    /// The nodes of the path up to here.
    size: u16,
}

/// Rating, size, pass, starting node, and the order in which that node's steps are found.
type Rank = (u8, u16, Pass, Node, u32);

#[derive(Default)]
pub(super) struct Simple {
    /// By pass.
    hops: [Lists<Hop>; 3],
    tree: Vec<Visit>,
    is_visited: Vec<bool>,
}

impl Simple {
    pub(super) fn search(&mut self, graph: &Graph, want: Want) -> Vec<Chain> {
        let wanted = if want == Want::Best { 1 } else { 2 * graph.len() };
        let mut finds = Finds { graph, best: vec![None; wanted], chains: Vec::new() };
        let mut shortest = Vec::new();
        for pass in [Pass::Mixed, Pass::X, Pass::Y] {
            self.link(graph, pass);
            let sizes = self.refutations(graph, pass, want);
            match sizes.iter().filter(|&&size| size != 0).min() {
                Some(&size) => shortest.push((pass, size)),
                None if pass == Pass::Mixed => break,
                None => continue,
            }
            let is_refuted = |node: Node| pass != Pass::Y && sizes[usize::from(node)] != 0;
            for node in graph.nodes() {
                if is_refuted(node) {
                    self.chain(&mut finds, pass, node, true);
                }
                if graph.strong(node).any(|partner| is_refuted(partner.node)) {
                    self.chain(&mut finds, pass, node, false);
                }
            }
        }
        // What a cycle removes is also refuted by a chain, of at most two nodes more.
        for (pass, size) in shortest.into_iter().rev() {
            for node in graph.nodes().filter(|&node| graph.has_strong(node)) {
                if finds.may_win(cycle_base(pass), size - 2)
                    && (pass != Pass::Y || graph.cell_size(node) == 2)
                {
                    self.cycles(&mut finds, pass, node);
                }
            }
        }
        finds.chains.sort_by_key(|&(rank, _)| rank);
        finds.chains.into_iter().map(|(_, chain)| chain).collect()
    }

    /// Lists the hops of a pass. Those of the mixed pass must be listed first.
    fn link(&mut self, graph: &Graph, pass: Pass) {
        let [x, y, mixed] = &mut self.hops;
        if pass == Pass::Mixed {
            mixed.clear();
            // Every possible hop is written and only the real ones are counted, to spare branches.
            let mut room = [Hop { off: 0, on: 0, group: 0 }; 128];
            for node in graph.nodes() {
                let mut count = 0;
                for &off in graph.weak.of(node) {
                    for Partner { node: on, group } in graph.partners[usize::from(off)] {
                        room[count % 128] = Hop { off, on, group };
                        count += usize::from((on != node) & (on != Node::MAX));
                    }
                }
                mixed.items.extend_from_slice(&room[..count]);
                mixed.end_list();
            }
            return;
        }
        let hops = if pass == Pass::X { x } else { y };
        hops.clear();
        for node in graph.nodes() {
            let digit = graph.candidate(node) % 9;
            hops.items.extend(mixed.of(node).iter().filter(|hop| match pass {
                Pass::X => hop.group >= 81 && hop.group % 9 == digit,
                _ => hop.group < 81,
            }));
            hops.end_list();
        }
    }

    /// For each node, the size of the shortest chain from its being on to its being off, or 0.
    /// Many searches run at once, one in each bit. For the best step, only the least size is kept.
    fn refutations(&self, graph: &Graph, pass: Pass, want: Want) -> Vec<u16> {
        let (hops, nodes) = (&self.hops[pass as usize], graph.len());
        let (mut sizes, mut limit) = (vec![0; nodes], u16::MAX);
        for first in (0..nodes).step_by(128) {
            let mut words = vec![0u128; 4 * nodes];
            let mut parts = words.chunks_mut(nodes);
            let [refutes, reached, mut front, mut next] =
                std::array::from_fn(|_| parts.next().expect("there are four"));
            for (bit, node) in (first..nodes).take(128).enumerate() {
                front[node] = 1 << bit;
                for &rival in rivals(graph, pass, node as Node) {
                    refutes[usize::from(rival)] |= 1 << bit;
                }
            }
            let (mut size, mut open, mut is_moving) = (2, !0, true);
            while is_moving && size <= limit {
                is_moving = false;
                let mut refuted = 0;
                for node in 0..nodes {
                    let fresh = std::mem::take(&mut front[node]) & !reached[node] & open;
                    if fresh != 0 {
                        is_moving = true;
                        reached[node] |= fresh;
                        refuted |= fresh & refutes[node];
                        hops.of(node as Node)
                            .iter()
                            .for_each(|to| next[usize::from(to.on)] |= fresh);
                    }
                }
                each(refuted).for_each(|bit| sizes[first + bit] = size);
                if refuted != 0 && want == Want::Best {
                    limit = size;
                }
                std::mem::swap(&mut front, &mut next);
                (size, open) = (size + 2, open & !refuted);
            }
        }
        sizes.iter_mut().filter(|size| **size > limit).for_each(|size| *size = 0);
        sizes
    }

    fn plant(&mut self, graph: &Graph, node: Node, is_on: bool) {
        self.is_visited.clear();
        self.is_visited.resize(graph.len(), false);
        self.is_visited[usize::from(node)] = is_on;
        self.tree.clear();
        let hop = Hop { off: Node::MAX, on: node, group: 0 };
        self.tree.push(Visit { hop, after: 0, size: is_on.into() });
    }

    fn grow(&mut self, after: usize, hop: Hop) {
        if !std::mem::replace(&mut self.is_visited[usize::from(hop.on)], true) {
            self.tree.push(Visit { hop, after: after as u16, size: self.tree[after].size + 2 });
        }
    }

    /// The hops that lead to a visit, from the last back.
    fn path(&self, last: usize) -> impl Iterator<Item = Hop> + Clone {
        let places = std::iter::successors(Some(last), |&at| Some(self.tree[at].after.into()));
        places.take_while(|&at| at != 0).map(|at| self.tree[at].hop)
    }

    /// The chain from a node's having one state to its having the other.
    fn chain(&mut self, finds: &mut Finds, pass: Pass, start: Node, is_on: bool) {
        let (graph, base) = (finds.graph, if pass == Pass::X { 66 } else { 70 });
        self.plant(graph, start, is_on);
        for partner in graph.strong(start).filter(|_| !is_on) {
            if pass == Pass::Mixed || partner.group >= 81 {
                self.grow(0, Hop { off: start, on: partner.node, group: partner.group });
            }
        }
        let mut at = usize::from(!is_on);
        while let Some(&Visit { hop, size, .. }) = self.tree.get(at) {
            let size = size + u16::from(is_on);
            if !finds.may_win(base, size) {
                return;
            }
            if if is_on { rivals(graph, pass, hop.on).contains(&start) } else { hop.on == start } {
                let (rating, candidate) = (base + length(size.into()), graph.candidate(start));
                let step = match is_on {
                    true => Step::removing(rating, [candidate].into_iter()),
                    false => Some(Step::placing(rating, candidate)),
                };
                let rank = (rating, size, pass, start, u32::MAX - u32::from(is_on));
                return finds.offer(rank, step, self.path(at));
            }
            for index in 0..self.hops[pass as usize].of(hop.on).len() {
                self.grow(at, self.hops[pass as usize].of(hop.on)[index]);
            }
            at += 1;
        }
    }

    fn cycles(&mut self, finds: &mut Finds, pass: Pass, start: Node) {
        let (graph, base) = (finds.graph, cycle_base(pass));
        self.plant(graph, start, true);
        let (mut at, mut arrivals) = (0, 0);
        while let Some(&Visit { hop: last, size, .. }) = self.tree.get(at) {
            if !finds.may_win(base, size + 1) {
                return;
            }
            for index in 0..self.hops[pass as usize].of(last.on).len() {
                let hop = self.hops[pass as usize].of(last.on)[index];
                if hop.on != start {
                    self.grow(at, hop);
                } else if self.path(at).all(|earlier| earlier.off != hop.off) {
                    let (cycle, rating) =
                        (self.path(at).chain([hop]), base + length(u32::from(size) + 1));
                    arrivals += 1;
                    let step = removed_by(graph, cycle.clone(), rating);
                    finds.offer((rating, size + 1, pass, start, arrivals), step, cycle);
                }
            }
            at += 1;
        }
    }
}

fn cycle_base(pass: Pass) -> u8 {
    if pass == Pass::Mixed { 70 } else { 65 }
}

fn rivals(graph: &Graph, pass: Pass, node: Node) -> &[Node] {
    if pass == Pass::X { graph.peers(node) } else { graph.weak.of(node) }
}

/// A cycle removes a digit from the other cells that see both an on and an off node of it.
fn removed_by(graph: &Graph, cycle: impl Iterator<Item = Hop>, rating: u8) -> Option<Step> {
    let (mut seeing, mut own): ([[Cells; 2]; 9], Cells) = Default::default();
    for hop in cycle {
        for (state, node) in [hop.off, hop.on].into_iter().enumerate() {
            let (cell, digit) = cell_and_digit(graph.candidate(node));
            seeing[digit][state] |= PEERS[cell];
            own |= 1 << cell;
        }
    }
    let victims = seeing.into_iter().enumerate().flat_map(|(digit, [off, on])| {
        graph.board.within(off & on & !own & graph.places[digit], 1 << digit)
    });
    Step::removing(rating, victims)
}

struct Finds<'a> {
    graph: &'a Graph,
    /// The best rank of all, or the best for each node's removal and then each one's placing.
    best: Vec<Option<Rank>>,
    chains: Vec<(Rank, Chain)>,
}

impl Finds<'_> {
    fn may_win(&self, base: u8, size: u16) -> bool {
        match self.best[..] {
            [Some((rating, best, ..))] => (base + length(size.into()), size) <= (rating, best),
            _ => true,
        }
    }

    fn offer(&mut self, rank: Rank, step: Option<Step>, hops: impl Iterator<Item = Hop> + Clone) {
        let Some(step) = step else { return };
        let (graph, slots) = (self.graph, self.best.len());
        let mut improves = |offset: usize, candidate: u16| {
            let best = &mut self.best[(offset + usize::from(graph.node(candidate))) % slots];
            best.is_none_or(|best| rank < best).then(|| *best = Some(rank)).is_some()
        };
        let is_kept = match &step.change {
            Change::Place(candidate) => improves(graph.len(), *candidate),
            Change::Remove(victims) => victims.iter().filter(|&&at| improves(0, at)).count() > 0,
        };
        if is_kept {
            let name =
                |node: Node, state: u64| scatter(u64::from(graph.candidate(node)) * 2 + state);
            let identity = hops.clone().fold(scatter(name(rank.3, 0) >> 1), |sum, hop| {
                sum.wrapping_add(name(hop.off, 0)).wrapping_add(name(hop.on, 1))
            });
            let groups = hops.map(|hop| hop.group).collect();
            self.chains.push((rank, Chain { step, size: rank.1.into(), groups, identity }));
        }
    }
}
