//! The candidates of a position, numbered in order, and the links between them.

use crate::rate::board::{
    Board, Candidate, Cells, GROUPS, Group, MEMBERS, SLOTS, count, is_single, lowest, members,
};

/// A candidate's number in a [`Graph`].
pub(super) type Node = u16;

/// A list for each node, end to end.
pub(super) struct Lists<T> {
    pub(super) items: Vec<T>,
    bounds: Vec<u32>,
}

impl<T> Default for Lists<T> {
    fn default() -> Self {
        Self { items: Vec::new(), bounds: vec![0] }
    }
}

impl<T> Lists<T> {
    pub(super) fn clear(&mut self) {
        self.items.clear();
        self.bounds.truncate(1);
    }

    /// Gives the items since the last list to the next node.
    pub(super) fn end_list(&mut self) {
        self.bounds.push(self.items.len() as u32);
    }

    pub(super) fn of(&self, node: Node) -> &[T] {
        let node = usize::from(node);
        &self.items[self.bounds[node] as usize..self.bounds[node + 1] as usize]
    }
}

/// The only other candidate of a group.
#[derive(Clone, Copy)]
pub(super) struct Partner {
    pub(super) node: Node,
    pub(super) group: u16,
}

pub(super) struct Graph {
    pub(super) board: Board,
    /// The cells of each digit.
    pub(super) places: [Cells; 9],
    candidates: Vec<Candidate>,
    nodes: [Node; 729],
    /// What each node turns off: the rest of its cell, and its digit by box, row and column.
    pub(super) weak: Lists<Node>,
    /// What each turns on when it is off, in the same order, and then `Node::MAX`.
    pub(super) partners: Vec<[Partner; 4]>,
}

impl Default for Graph {
    fn default() -> Self {
        let (weak, partners, candidates) = Default::default();
        Self {
            board: Board([0; GROUPS]),
            places: [0; 9],
            candidates,
            nodes: [0; 729],
            weak,
            partners,
        }
    }
}

impl Graph {
    /// Makes this the graph of `board`. A cell's last candidate has no links, and is left out.
    pub(super) fn describe(&mut self, board: &Board) {
        if self.board.0 == board.0 {
            return;
        }
        self.board.clone_from(board);
        self.places = std::array::from_fn(|digit| board.places(digit));
        self.candidates.clear();
        for cell in (0..81).filter(|&cell| !is_single(board.0[cell])) {
            for candidate in members(cell, board.0[cell]) {
                self.nodes[usize::from(candidate)] = self.candidates.len() as Node;
                self.candidates.push(candidate);
            }
        }
        self.weak.clear();
        self.partners.clear();
        for &candidate in &self.candidates {
            let (mut partners, mut count) = ([Partner { node: Node::MAX, group: 0 }; 4], 0);
            for (kind, (group, bit)) in SLOTS[usize::from(candidate)].into_iter().enumerate() {
                let others = board.0[usize::from(group)] & !bit;
                let in_box = if kind < 2 { 0 } else { 0b111 << (lowest(bit) / 3 * 3) };
                for rival in members(group.into(), others & !in_box) {
                    self.weak.items.push(self.nodes[usize::from(rival)]);
                }
                if is_single(others) {
                    let node = self.member(group.into(), lowest(others));
                    if partners.iter().all(|known| known.node != node) {
                        partners[count] = Partner { node, group };
                        count += 1;
                    }
                }
            }
            self.weak.end_list();
            self.partners.push(partners);
        }
    }

    pub(super) fn len(&self) -> usize {
        self.candidates.len()
    }

    pub(super) fn nodes(&self) -> std::ops::Range<Node> {
        0..self.len() as Node
    }

    pub(super) fn candidate(&self, node: Node) -> Candidate {
        self.candidates[usize::from(node)]
    }

    pub(super) fn node(&self, candidate: Candidate) -> Node {
        self.nodes[usize::from(candidate)]
    }

    pub(super) fn slots(&self, node: Node) -> &'static [(u16, u16); 4] {
        &SLOTS[usize::from(self.candidate(node))]
    }

    pub(super) fn member(&self, group: Group, place: usize) -> Node {
        self.node(MEMBERS[group][place])
    }

    pub(super) fn members(&self, group: Group) -> impl Iterator<Item = Node> {
        members(group, self.board.0[group]).map(|candidate| self.node(candidate))
    }

    pub(super) fn strong(&self, node: Node) -> impl Iterator<Item = Partner> {
        self.partners[usize::from(node)].into_iter().take_while(|to| to.node != Node::MAX)
    }

    pub(super) fn has_strong(&self, node: Node) -> bool {
        self.strong(node).next().is_some()
    }

    /// How many candidates its cell has.
    pub(super) fn cell_size(&self, node: Node) -> usize {
        count(self.board.0[usize::from(self.candidate(node) / 9)])
    }

    /// What it turns off in other cells.
    pub(super) fn peers(&self, node: Node) -> &[Node] {
        &self.weak.of(node)[self.cell_size(node) - 1..]
    }
}
