//! Searching one puzzle, for as long as it looks easy.

use super::super::lanes::Node;
use super::super::vector::{Backend, Task, Words};
use super::super::{Ledger, Row};
use super::layout::{BIT_OF_CELL, Bits, PEERS, join, split};
use super::{Depths, Outcome, Planes, Stored};

/// After this many guesses, the rest of the tree is likely to be wide enough to fill the lanes.
const HAND_OVER_GUESSES: usize = 12;

/// Searches `row` as job 0, and reports to `ledger`. Its output is the branches left for the lanes.
pub(crate) struct Search<'a, L> {
    pub(crate) row: &'a Row,
    /// Blank cells, each with a digit. If there are any, only the solutions that differ
    /// from one of them are sought.
    pub(crate) unlike: &'a [(usize, u8)],
    pub(crate) ledger: &'a mut L,
}

impl<L: Ledger> Task for Search<'_, L> {
    type Output = Vec<Node>;

    #[inline(always)]
    fn run<B: Backend>(self) -> Vec<Node> {
        let mut planes = Planes::<B::Words>::new(self.row);
        let mut stack: Vec<Stored> = Vec::new();
        if let Some((&(cell, digit), others)) = self.unlike.split_last() {
            for &(cell, digit) in others {
                stack.push(planes.split_at(cell, digit).words());
            }
            planes = planes.split_at(cell, digit);
        }
        let mut guesses = 0;
        while guesses < HAND_OVER_GUESSES {
            match planes.propagate() {
                Outcome::Stuck if self.ledger.guessed(0).is_break() => return Vec::new(),
                Outcome::Stuck => {
                    stack.push(planes.guess().words());
                    guesses += 1;
                }
                Outcome::Solved if self.ledger.found(0, &planes.solution()).is_break() => {
                    return Vec::new();
                }
                Outcome::Solved | Outcome::Dead => match stack.pop() {
                    Some(branch) => planes = Planes::load(&branch),
                    None => return Vec::new(),
                },
            }
        }
        stack.push(planes.words());
        let mut nodes = Vec::with_capacity(stack.len());
        for branch in &stack {
            nodes.push(Planes::<B::Words>::load(branch).to_node());
        }
        nodes
    }
}

impl<W: Words> Planes<W> {
    /// Gives a cell one digit, and returns the position in which it has the others.
    #[inline(always)]
    fn split_at(&mut self, cell: usize, digit: u8) -> Self {
        let (cell, index) = (W::load([split(1 << BIT_OF_CELL[cell]); 2]), u32::from(digit - 1));
        let mut rest = *self;
        for (pair, (tried, other)) in (0..).zip(self.0.iter_mut().zip(&mut rest.0)) {
            let half = |half: u32| [u32::from(2 * pair + half == index).wrapping_neg(); 4];
            let chosen = cell & W::load([half(0), half(1)]);
            *tried = tried.without(cell.without(chosen));
            *other = other.without(chosen);
        }
        rest
    }

    /// Gives a cell its lowest candidate, and returns the position in which it has the others.
    #[inline(always)]
    fn guess(&mut self) -> Self {
        let cell = W::load([split(1 << self.cell_to_guess()); 2]);
        let first_half = W::load([[u32::MAX; 4], [0; 4]]);
        let mut rest = *self;
        let mut taken = W::splat(0);
        for (tried, other) in self.0.iter_mut().zip(&mut rest.0) {
            let here = *tried & cell;
            let swapped = here.swap_halves();
            let lowest = here.without(taken | swapped.without(first_half));
            taken = taken | here | swapped;
            *tried = tried.without(cell) | lowest;
            *other = other.without(lowest);
        }
        rest
    }

    /// The bit of a cell with the fewest candidates and, among those, the most unsolved peers.
    #[inline(always)]
    fn cell_to_guess(&self) -> u32 {
        let Depths([_, two, three, four]) = self.depths();
        let (unsolved, three, four) =
            (join(two.store()[0]), join(three.store()[0]), join(four.store()[0]));
        let choices = match (unsolved & !three, three & !four) {
            (0, 0) => unsolved,
            (0, triples) => triples,
            (pairs, _) => pairs,
        };
        let mut best = 0;
        for bit in Bits(choices) {
            best = best.max((PEERS[bit] & unsolved).count_ones() << 7 | bit as u32);
        }
        best & 127
    }
}
