//! Chains of strong and weak links by turns, strong at both ends. If the first candidate is false
//! the last is true, so whatever either would rule out is false.

use std::collections::HashSet;

use crate::board::{Digit, DigitSet, MAX_SIZE};
use crate::logic::board::Board;
use crate::logic::finds::{DONE, Finds, Flow, Want};
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;
use crate::logic::step::Reason;
use crate::sorting::Sorting;
use crate::words::{Join, Message, message};

/// Which links a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Links {
    /// Those between cells, on one digit.
    OneDigit,
    /// Strong ones inside cells with two candidates, and weak ones between them.
    PairCells,
    Any,
}

/// A cell and a digit.
type Node = (usize, Digit);

/// The fewest nodes in a chain. With two it would be a single link.
const SHORTEST: usize = 4;

pub(super) fn find<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>, links: Links) -> Flow {
    let mut search = Search::new(board, links);
    let mut chains: Vec<Vec<Node>> = Vec::new();
    let want = finds.want();
    let mut too_long = usize::MAX;
    for digit in board.digits() {
        for cell in search.linked[digit.index()].cells() {
            search.walk((cell, digit), too_long, |chain| {
                too_long = match want {
                    Want::FirstStep => chain.len(),
                    Want::Changes => chain.len() + 1,
                    Want::AllSteps => usize::MAX,
                };
                chains.push(chain);
                too_long
            });
        }
    }
    chains.order_by_key(Vec::len);
    let Some(shortest) = chains.first().map(Vec::len) else { return DONE };
    finds.note_length(shortest - 1);
    chains.retain(|chain| want == Want::AllSteps || chain.len() == shortest);

    let mut deductions: HashSet<Vec<Node>> = HashSet::new();
    for chain in chains {
        let removals = ruled_out(board, chain[0], chain[chain.len() - 1]);
        let mut nodes: Vec<Node> =
            removals.iter().flat_map(|&(digit, at)| at.cells().map(move |c| (c, digit))).collect();
        nodes.order();
        if deductions.insert(nodes) {
            finds.remove_each(board, removals, || reason(board, &chain))?;
        }
    }
    DONE
}

/// The candidates that are false if either of two different nodes is true.
fn ruled_out<G: Geometry>(board: &Board<G>, (a, x): Node, (b, y): Node) -> Vec<(Digit, G::Set)> {
    let peers = |cell| board.geometry.peers(cell);
    let mut removals = Vec::new();
    let mut add = |digit, cells: G::Set| {
        if cells.meets(board.places(digit)) {
            removals.push((digit, cells & board.places(digit)));
        }
    };
    if x == y {
        add(x, peers(a) & peers(b));
    } else if a == b {
        (board.marks(a) - DigitSet::from_iter([x, y])).iter().for_each(|z| add(z, G::Set::only(a)));
    } else if peers(a).has(b) {
        add(y, G::Set::only(a));
        add(x, G::Set::only(b));
    }
    removals
}

fn reason<G: Geometry>(board: &Board<G>, chain: &[Node]) -> Reason {
    let nodes: Vec<_> = chain.iter().map(|&(at, digit)| board.candidate(at, digit)).collect();
    let (first, last) = (nodes[0], nodes[nodes.len() - 1]);
    let links = chain.windows(2).zip([true, false].into_iter().cycle());
    let words = message!(
        "chain",
        cell = first.cell,
        digit = first.digit,
        links =
            Join::Then.of(links.map(|(ends, is_strong)| link(board, ends[0], ends[1], is_strong))),
        last_cell = last.cell,
        last_digit = last.digit,
    );
    Reason::new(words).chain(&nodes)
}

/// What follows for `to`, and why: it is true after a strong link, and false after a weak one.
fn link<G: Geometry>(board: &Board<G>, from: Node, to: Node, is_strong: bool) -> Message {
    let (cell, digit, ends) = (board.cell(to.0), to.1, G::Set::of([from.0, to.0]));
    match (from.0 == to.0, is_strong) {
        (true, true) => message!("link-strong_in_cell", cell, digit),
        (true, false) => message!("link-weak_in_cell", cell, digit),
        (false, true) => {
            let mut houses = board.geometry.groups_around(ends);
            let house = houses.find(|&house| board.places_in(house, digit) == ends);
            let house = board.group_name(house.expect("a strong link is a conjugate pair"));
            message!("link-strong", cell, digit, house)
        }
        (false, false) => {
            message!("link-weak", cell, digit, house = board.shared_group(from.0, to.0))
        }
    }
}

/// Breadth-first search from a node that is supposed false.
struct Search<'a, G: Geometry> {
    board: &'a Board<'a, G>,
    links: Links,
    /// The cells whose two candidates are strongly linked.
    pairs: G::Set,
    /// For each cell and digit, the other ends of its conjugate pairs.
    conjugates: Vec<G::Set>,
    /// For each digit, the cells where it has a strong link. A chain has no other nodes.
    linked: [G::Set; MAX_SIZE],
    /// The nodes reached, each with the place here of the one before it.
    reached: Vec<(Node, usize)>,
}

impl<'a, G: Geometry> Search<'a, G> {
    fn new(board: &'a Board<'a, G>, links: Links) -> Self {
        let size = board.size();
        let pairs =
            if links == Links::OneDigit { G::Set::EMPTY } else { board.cells_by_count()[1] };
        let mut conjugates = vec![G::Set::EMPTY; board.geometry.cell_count() * size];
        let mut linked = [G::Set::EMPTY; MAX_SIZE];
        for digit in board.digits() {
            linked[digit.index()] = pairs & board.places(digit);
            if links != Links::PairCells {
                for (_, [a, b]) in board.conjugate_pairs(digit) {
                    conjugates[a * size + digit.index()] |= G::Set::only(b);
                    conjugates[b * size + digit.index()] |= G::Set::only(a);
                    linked[digit.index()] |= G::Set::of([a, b]);
                }
            }
        }
        Self { board, links, pairs, conjugates, linked, reached: Vec::new() }
    }

    /// Gives `found` the shortest chain from `start` to each later node with which it rules
    /// something out, until chains would have `too_long` nodes. `found` returns the new limit.
    fn walk(
        &mut self,
        start: Node,
        mut too_long: usize,
        mut found: impl FnMut(Vec<Node>) -> usize,
    ) {
        let board = self.board;
        // The nodes not yet shown to be false, and those not yet shown to be true.
        let mut unseen = [self.linked; 2];
        for nodes in &mut unseen {
            nodes[start.1.index()] = nodes[start.1.index()].without(start.0);
        }
        self.reached.clear();
        self.reached.push((start, 0));
        let mut frontier = 0..1;
        for length in 2.. {
            if length + length % 2 >= too_long {
                return;
            }
            let is_strong = length % 2 == 0;
            for from in frontier.clone() {
                self.follow(from, is_strong, &mut unseen[usize::from(is_strong)]);
            }
            frontier = frontier.end..self.reached.len();
            if frontier.is_empty() {
                return;
            }
            for last in frontier.clone().filter(|_| is_strong && length >= SHORTEST) {
                let end = self.reached[last].0;
                let may_end = end > start && (self.links == Links::Any || end.1 == start.1);
                if may_end && !ruled_out(board, start, end).is_empty() {
                    too_long = found(self.chain(last));
                }
            }
        }
    }

    /// Adds the `unseen` nodes that are one link on from the node reached at `from`.
    #[inline]
    fn follow(&mut self, from: usize, is_strong: bool, unseen: &mut [G::Set; MAX_SIZE]) {
        let (board, (cell, digit)) = (self.board, self.reached[from].0);
        let (across, within) = if is_strong {
            (self.conjugates[cell * board.size() + digit.index()], self.pairs.has(cell))
        } else {
            (board.geometry.peers(cell), self.links == Links::Any)
        };
        let onward = across & unseen[digit.index()];
        unseen[digit.index()] &= !onward;
        onward.cells().for_each(|next| self.reached.push(((next, digit), from)));
        if within {
            for other in board.marks(cell) - digit.into() {
                if unseen[other.index()].has(cell) {
                    unseen[other.index()] = unseen[other.index()].without(cell);
                    self.reached.push(((cell, other), from));
                }
            }
        }
    }

    fn chain(&self, last: usize) -> Vec<Node> {
        let back = std::iter::successors(Some(last), |&at| (at != 0).then(|| self.reached[at].1));
        let mut chain: Vec<Node> = back.map(|at| self.reached[at].0).collect();
        chain.reverse();
        chain
    }
}
