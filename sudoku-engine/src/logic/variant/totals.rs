//! How some cells can come to a total.

use crate::board::{CageTarget, Digit, DigitSet, MAX_SIZE};
use crate::logic::Candidate;
use crate::logic::board::Board;
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;
use crate::logic::words::{and, or};
use crate::solve::arithmetic::meet_target;

pub(super) struct Fit<'a> {
    cells: &'a [u16],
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
        Some(Self { cells, digits, needed: DigitSet::from_bits(needed) })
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
    pub(super) fn kept<G: Geometry>(&self, board: &Board<G>) -> Vec<Candidate> {
        self.each()
            .flat_map(|(cell, digits)| board.candidates(G::Set::only(cell), digits))
            .collect()
    }

    /// `1 or 2 in r1c1 and r1c2, and 4 in r1c3`, for the cells that lose candidates.
    pub(super) fn leaves<G: Geometry>(&self, board: &Board<G>) -> String {
        let mut narrowed: Vec<_> =
            self.each().filter(|&(cell, digits)| digits != board.marks(cell)).collect();
        narrowed.sort_by_key(|(_, digits)| digits.bits());
        let parts = narrowed.chunk_by(|a, b| a.1 == b.1).map(|alike| {
            format!(
                "{} in {}",
                or(alike[0].1),
                and(alike.iter().map(|&(cell, _)| board.cell(cell)))
            )
        });
        parts.collect::<Vec<_>>().join(", and ")
    }
}

/// The candidates of `cell` as a mask, or its digit if it is filled.
#[inline]
pub(super) fn possible<G: Geometry>(board: &Board<G>, cell: usize) -> u32 {
    board.marks(cell).bits() | 1 << board.values()[cell] >> 1
}
