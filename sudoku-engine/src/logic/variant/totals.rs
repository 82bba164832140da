//! How some cells can come to a total.

use std::ops::ControlFlow;

use super::arithmetic::meet_target;
use crate::board::{CageTarget, Digit, DigitSet, MAX_SIZE};
use crate::logic::board::Board;
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;
use crate::logic::step::Reason;
use crate::logic::{Candidate, combinations};
use crate::sorting::Sorting;
use crate::words::{Join, Message, Value, and, message, or};

/// The most combinations that a step lists.
const MOST_LISTED: usize = 12;
/// With more empty cells than this and more digits than that, combinations are too slow to list.
const MOST_CELLS_AND_DIGITS: (usize, usize) = (5, 12);

pub(super) struct Fit<'a> {
    cells: &'a [u16],
    target: CageTarget,
    distinct: bool,
    /// For each cell, the digits with which the total can be met; none for a filled cell.
    digits: [u32; MAX_SIZE],
    /// The digits that the empty cells cannot do without.
    pub(super) needed: DigitSet,
}

impl<'a> Fit<'a> {
    /// `None` if the total cannot be met.
    #[inline]
    pub(super) fn new<G: Geometry>(
        board: &Board<G>,
        cells: &'a [u16],
        target: CageTarget,
        distinct: bool,
    ) -> Option<Self> {
        let mut digits = [0; MAX_SIZE];
        for (digits, &cell) in digits.iter_mut().zip(cells) {
            *digits = possible(board, cell.into());
        }
        let needed = meet_target(&mut digits[..cells.len()], target, distinct)?;
        for (digits, &cell) in digits.iter_mut().zip(cells) {
            *digits &= board.marks(cell.into()).bits();
        }
        Some(Self { cells, target, distinct, digits, needed: DigitSet::from_bits(needed) })
    }

    #[inline]
    fn each(&self) -> impl Iterator<Item = (usize, DigitSet)> {
        let digits = self.digits.iter().map(|&digits| DigitSet::from_bits(digits));
        self.cells.iter().map(|&cell| usize::from(cell)).zip(digits)
    }

    /// The digit of the only empty cell.
    pub(super) fn last_digit(&self) -> Option<Digit> {
        self.each().find_map(|(_, digits)| digits.single())
    }

    /// The candidates with which the total cannot be met.
    #[inline]
    pub(super) fn misfits<G: Geometry>(
        &self,
        board: &Board<G>,
    ) -> impl Iterator<Item = (Digit, G::Set)> {
        self.each().flat_map(|(cell, digits)| {
            (board.marks(cell) - digits).iter().map(move |digit| (digit, G::Set::only(cell)))
        })
    }

    /// The candidates with which it can.
    fn kept<G: Geometry>(&self, board: &Board<G>) -> Vec<Candidate> {
        self.each()
            .flat_map(|(cell, digits)| board.candidates(G::Set::only(cell), digits))
            .collect()
    }

    fn open<G: Geometry>(&self, board: &Board<G>) -> G::Set {
        G::Set::of(self.cells.iter().map(|&cell| cell.into())) & board.open()
    }

    /// What the empty cells must come to.
    fn rest<G: Geometry>(&self, board: &Board<G>) -> CageTarget {
        let placed = self.cells.iter().filter_map(|&cell| board.value(cell.into()));
        placed.fold(self.target, |rest, digit| combinations::less(rest, digit).unwrap_or(rest))
    }

    /// `total`, which states the whole of it, and what its placed digits leave for the empty cells.
    pub(super) fn opening<G: Geometry>(&self, board: &Board<G>, total: Message) -> Message {
        let placed = self.cells.iter().filter_map(|&cell| board.value(cell.into()));
        if placed.clone().next().is_none() {
            return total;
        }
        let (cells, rest) = (and(board.named(self.open(board))), self.rest(board).value());
        message!("total-rest", total, placed = self.join().of(placed), rest, cells)
    }

    fn join(&self) -> Join {
        if matches!(self.target, CageTarget::Sum(_)) { Join::Plus } else { Join::Times }
    }

    /// The ways to fill the empty cells, or none if they are too many to list.
    pub(super) fn combinations<G: Geometry>(&self, board: &Board<G>) -> Vec<Vec<Digit>> {
        let (open, (most_cells, most_digits)) = (self.open(board), MOST_CELLS_AND_DIGITS);
        let placed = self.cells.iter().filter_map(|&cell| board.value(cell.into()));
        let taken: DigitSet = placed.filter(|_| self.distinct).collect();
        let choices: Vec<DigitSet> = open.cells().map(|cell| board.marks(cell) - taken).collect();
        let mut ways = Vec::new();
        let is_whole = (open.len() <= most_cells || board.marks_in(open).len() <= most_digits)
            && combinations::each(&choices, self.rest(board), self.distinct, &mut |digits| {
                ways.push(digits.to_vec());
                if ways.len() > MOST_LISTED {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            })
            .is_continue();
        if is_whole { ways } else { Vec::new() }
    }

    /// `6+9 or 7+8`.
    pub(super) fn listed(&self, ways: &[Vec<Digit>]) -> Value {
        or(ways.iter().map(|digits| self.join().of(digits.iter().copied())))
    }

    /// Why the [misfits](Fit::misfits) go. `total` states what the cells come to.
    pub(super) fn reason<G: Geometry>(&self, board: &Board<G>, total: Message) -> Reason {
        let (total, ways) = (self.opening(board, total), self.combinations(board));
        let listed: DigitSet = ways.iter().flatten().copied().collect();
        // Where the list has a digit that goes, it is the other cells that leave it no way.
        let mut narrowed: Vec<_> = (self.each())
            .filter(|&(cell, kept)| {
                let gone = board.marks(cell) - kept;
                !if ways.is_empty() { gone } else { gone & listed }.is_empty()
            })
            .collect();
        narrowed.order_by_key(|(_, digits)| digits.bits());
        let leaves = Join::Clauses.of(narrowed.chunk_by(|a, b| a.1 == b.1).map(|alike| {
            let cells = and(alike.iter().map(|&(cell, _)| board.cell(cell)));
            message!("total-leaves", digits = or(alike[0].1), cells)
        }));
        let combinations = self.listed(&ways);
        let words = match (ways.is_empty(), narrowed.is_empty()) {
            (true, _) => message!("total-narrows", total, leaves),
            (false, true) => message!("total-combinations", total, combinations),
            (false, false) => message!("total-combinations_narrow", total, combinations, leaves),
        };
        Reason::new(words)
            .combinations(ways)
            .cells(board, self.open(board))
            .colour_each(self.kept(board))
    }
}

/// The candidates of `cell` as a mask, or its digit if it is filled.
#[inline]
pub(super) fn possible<G: Geometry>(board: &Board<G>, cell: usize) -> u32 {
    board.marks(cell).bits() | 1 << board.values()[cell] >> 1
}
