//! Knuth's dancing links, for rules that are an exact cover.
//!
//! An *item* is something that must happen exactly once: a cell gets a digit, or a house gets a
//! digit. An *option* is a digit in a cell, and covers one item for the cell and one for each of
//! its houses. Each item keeps its options in a doubly linked ring, from which they are unlinked
//! and linked back as the search goes down and up. The givens are settled before any links are
//! made, so only the options that they leave are ever in the matrix.
//!
//! It shares no code with the other solvers, which is what makes it a check on them.

use super::{Meter, Stopped};
use crate::board::{DigitSet, Grid, Puzzle};

/// An item's head, or one option's place in one item's ring.
#[derive(Clone, Copy)]
struct Node {
    up: u32,
    down: u32,
    /// The next node of the same option, round a ring.
    right: u32,
    item: u16,
    /// The option's cell, times 32, plus its digit.
    placement: u16,
}

/// Added to the length of a covered item, so that it is never the shortest.
const COVERED: u8 = 0x80;

/// The lengths are padded to whole blocks of this many.
const BLOCK: usize = 16;

pub(crate) struct Links {
    /// The items' heads, then the options' nodes.
    nodes: Vec<Node>,
    /// How many options each item has left.
    lengths: Vec<u8>,
    /// The node through which each option on the current path was chosen.
    chosen: Vec<u32>,
    givens: Grid,
    at_solution: bool,
}

impl Links {
    /// The matrix for the puzzle's houses and limits, or `None` if its givens break them.
    pub(crate) fn new(puzzle: &Puzzle) -> Option<Self> {
        let (rules, size, givens) = (puzzle.rules(), puzzle.size(), puzzle.givens());
        let mut missing = vec![DigitSet::full(size); rules.all_houses().len()];
        for (cell, digit) in givens.digits() {
            rules.allowed(cell).contains(digit).then_some(())?;
            for &house in rules.houses_at(cell.index(rules.side())) {
                let missing = &mut missing[usize::from(house)];
                missing.contains(digit).then(|| missing.remove(digit))?;
            }
        }

        let blanks = || {
            (0..rules.cell_count())
                .filter(|&cell| givens.values()[cell] == 0 && !rules.is_hole_at(cell))
        };
        let mut items = blanks().count() as u32;
        let mut item_of = vec![0; missing.len() * size];
        for (house, digits) in missing.iter().enumerate() {
            for digit in *digits {
                item_of[house * size + digit.index()] = items as u16;
                items += 1;
            }
        }

        let mut links = Self::with_items(items, givens.clone());
        let mut covered = Vec::new();
        for (cell_item, cell) in (0..).zip(blanks()) {
            let houses = rules.houses_at(cell).iter().map(|&house| usize::from(house));
            covered.clear();
            covered.resize(1 + houses.len(), cell_item);
            for digit in
                houses.clone().fold(rules.allowed_at(cell), |digits, house| digits & missing[house])
            {
                for (item, house) in covered[1..].iter_mut().zip(houses.clone()) {
                    *item = item_of[house * size + digit.index()];
                }
                links.add_option(cell as u16 * 32 + u16::from(digit.get()), &covered);
            }
        }
        Some(links)
    }

    fn with_items(items: u32, givens: Grid) -> Self {
        let mut nodes = Vec::with_capacity(items as usize * 6);
        nodes.extend((0..items).map(|head| Node {
            up: head,
            down: head,
            right: head,
            item: head as u16,
            placement: 0,
        }));
        let mut lengths = vec![0; items as usize];
        lengths.resize(lengths.len().next_multiple_of(BLOCK), COVERED);
        let chosen = Vec::with_capacity(givens.values().len());
        Self { nodes, lengths, chosen, givens, at_solution: false }
    }

    fn add_option(&mut self, placement: u16, items: &[u16]) {
        let first = self.nodes.len() as u32;
        for (node, &item) in (first..).zip(items) {
            let up = std::mem::replace(&mut self.nodes[usize::from(item)].up, node);
            self.nodes[up as usize].down = node;
            let right = if node + 1 - first == items.len() as u32 { first } else { node + 1 };
            self.nodes.push(Node { up, down: item.into(), right, item, placement });
            self.lengths[usize::from(item)] += 1;
        }
    }

    /// Moves to the next exact cover, and says if there was one.
    pub(crate) fn advance(&mut self, meter: &mut Meter) -> Result<bool, Stopped> {
        if std::mem::take(&mut self.at_solution) && !self.take_next_option() {
            return Ok(false);
        }
        loop {
            let shortest = self.lengths.iter().copied().fold(COVERED, u8::min);
            if shortest == COVERED {
                self.at_solution = true;
                return Ok(true);
            }
            if shortest == 0 {
                if !self.take_next_option() {
                    return Ok(false);
                }
                continue;
            }
            if shortest > 1 {
                meter.spend(1)?;
            }
            let item = self.first_of_length(shortest);
            self.cover(item as u32);
            self.choose(self.nodes[item].down);
        }
    }

    fn first_of_length(&self, length: u8) -> usize {
        // Whole blocks are compared at once, where a search that can stop early is not vectorised.
        let has =
            |block: &[u8; BLOCK]| block.iter().fold(false, |has, &other| has | (other == length));
        let start = BLOCK * self.lengths.as_chunks().0.iter().position(has).unwrap_or_default();
        start + self.lengths[start..].iter().position(|&other| other == length).unwrap_or_default()
    }

    /// The grid that the current cover stands for.
    pub(crate) fn solution(&self) -> Grid {
        let mut grid = self.givens.clone();
        for &node in &self.chosen {
            let placement = self.nodes[node as usize].placement;
            grid.values_mut()[usize::from(placement / 32)] = (placement % 32) as u8;
        }
        grid
    }

    /// Backs up to the last choice that has another option, and takes it.
    fn take_next_option(&mut self) -> bool {
        while let Some(node) = self.chosen.pop() {
            self.uncover_rest(self.nodes[node as usize].right, node);
            let Node { down, item, .. } = self.nodes[node as usize];
            if down != u32::from(item) {
                self.choose(down);
                return true;
            }
            self.uncover(item.into());
        }
        false
    }

    fn choose(&mut self, node: u32) {
        self.chosen.push(node);
        let mut other = self.nodes[node as usize].right;
        while other != node {
            self.cover(self.nodes[other as usize].item.into());
            other = self.nodes[other as usize].right;
        }
    }

    /// Uncovers the items of an option from `node` round to `end`, last first.
    fn uncover_rest(&mut self, node: u32, end: u32) {
        if node != end {
            let Node { right, item, .. } = self.nodes[node as usize];
            self.uncover_rest(right, end);
            self.uncover(item.into());
        }
    }

    fn cover(&mut self, item: u32) {
        let (nodes, lengths) = (&mut self.nodes[..], &mut self.lengths[..]);
        lengths[item as usize] += COVERED;
        let mut option = nodes[item as usize].down;
        while option != item {
            let mut other = nodes[option as usize].right;
            while other != option {
                let Node { up, down, right, item, .. } = nodes[other as usize];
                nodes[up as usize].down = down;
                nodes[down as usize].up = up;
                lengths[item as usize] -= 1;
                other = right;
            }
            option = nodes[option as usize].down;
        }
    }

    fn uncover(&mut self, item: u32) {
        let (nodes, lengths) = (&mut self.nodes[..], &mut self.lengths[..]);
        let mut option = nodes[item as usize].up;
        while option != item {
            let mut other = nodes[option as usize].right;
            while other != option {
                let Node { up, down, right, item, .. } = nodes[other as usize];
                nodes[up as usize].down = other;
                nodes[down as usize].up = other;
                lengths[item as usize] += 1;
                other = right;
            }
            option = nodes[option as usize].up;
        }
        lengths[item as usize] -= COVERED;
    }
}
