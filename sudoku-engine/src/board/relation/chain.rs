//! A rule for two cells, along a path.

use std::sync::Arc;

use super::candidates::{bits, is_single};
use super::{Candidates, Kind, Narrowed, Relation, Sight, digits_between};
use crate::board::MAX_SIZE;

/// The pairs of digits that are allowed, in order.
#[derive(Debug, Clone)]
pub(crate) struct Table(Arc<[[u32; MAX_SIZE]; 2]>);

const FORWARD: usize = 0;
const BACKWARD: usize = 1;

impl Table {
    pub(crate) fn new(digits: usize, allows: impl Fn(i32, i32) -> bool) -> Self {
        let mut partners = [[0; MAX_SIZE]; 2];
        for (first, second) in (0..digits).flat_map(|a| (0..digits).map(move |b| (a, b))) {
            let allowed = u32::from(allows(first as i32 + 1, second as i32 + 1));
            partners[FORWARD][first] |= allowed << second;
            partners[BACKWARD][second] |= allowed << first;
        }
        Self(Arc::new(partners))
    }

    /// The digits that can stand next to one of `digits`, on one side.
    #[inline]
    fn partners(&self, direction: usize, digits: u32, differ: bool) -> u32 {
        let (rows, same) = (&self.0[direction], u32::from(differ).wrapping_neg());
        bits(digits)
            .fold(0, |all, digit| all | rows[digit.trailing_zeros() as usize] & !(digit & same))
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Chain {
    table: Table,
    /// For each cell but the last, whether it sees the next.
    differ: Vec<bool>,
}

impl Chain {
    pub(super) fn new(cells: &[u16], table: &Table, sight: &Sight) -> Self {
        let differ = cells.windows(2).map(|pair| sight.sees(pair[0], pair[1])).collect();
        Self { table: table.clone(), differ }
    }

    /// Whether it says no more than that its cells are equal.
    pub(crate) fn is_equality(&self) -> bool {
        (0..).zip(self.table.0[FORWARD]).all(|(digit, partners)| partners & !(1 << digit) == 0)
    }

    /// Whether it says just that each of so many `digits` is smaller than the next.
    pub(crate) fn is_rising(&self, digits: usize) -> bool {
        (1..=digits as i32)
            .zip(self.table.0[FORWARD])
            .all(|(digit, partners)| partners == digits_between(digit + 1, digits as i32))
    }

    /// The digits that can stand before one of `digits`, across a link.
    pub(crate) fn before(&self, link: usize, digits: u32) -> u32 {
        self.table.partners(BACKWARD, digits, self.differ[link])
    }

    /// Those that can stand after one.
    pub(crate) fn after(&self, link: usize, digits: u32) -> u32 {
        self.table.partners(FORWARD, digits, self.differ[link])
    }

    /// One of its links alone, which joins this `pair`.
    pub(crate) fn link(&self, link: usize, pair: &[u16]) -> Relation {
        let chain = Self { table: self.table.clone(), differ: vec![self.differ[link]] };
        Relation { cells: pair.into(), kind: Kind::Chain(chain) }
    }

    #[inline]
    pub(super) fn narrow(
        &self,
        cells: &[u16],
        of: &mut Candidates,
        sight: Option<&Sight>,
    ) -> Narrowed {
        let links = cells.windows(2).zip(&self.differ);
        for (pair, &differ) in links.clone() {
            of.keep(pair[1], self.table.partners(FORWARD, of.get(pair[0]), differ))?;
        }
        for (pair, &differ) in links.rev() {
            of.keep(pair[0], self.table.partners(BACKWARD, of.get(pair[1]), differ))?;
        }
        match (cells, sight) {
            (&[first, second], Some(_)) => {
                of.require(cells, self.needed(of.get(first), of.get(second)), sight)
            }
            _ => Ok(()),
        }
    }

    /// Passes to `blame` the digits, all gone from `candidates`, that the neighbours of `cell` would
    /// need for it to hold one of `digits`. It says if that explains them all.
    pub(crate) fn explain(
        &self,
        cells: &[u16],
        (cell, mut digits): (u16, u32),
        candidates: &[u32],
        blame: &mut impl FnMut(u16, u32),
    ) -> bool {
        for (pair, &differ) in cells.windows(2).zip(&self.differ) {
            for (own, other) in [(FORWARD, BACKWARD), (BACKWARD, FORWARD)] {
                if pair[own] == cell {
                    let stranded = digits
                        & !self.table.partners(other, candidates[usize::from(pair[other])], differ);
                    blame(pair[other], self.table.partners(own, stranded, differ));
                    digits &= !stranded;
                }
            }
        }
        digits == 0
    }

    /// Whether the digit in `cell` leaves no way along the chain to the next digit or the end.
    pub(super) fn strands(
        &self,
        cells: &[u16],
        cell: u16,
        candidates: impl Fn(u16) -> u32,
    ) -> bool {
        let is_stuck = |direction, links: &mut dyn Iterator<Item = usize>| {
            let mut digits = candidates(cell);
            for link in links {
                let next = candidates(cells[link + usize::from(direction == FORWARD)]);
                digits = self.table.partners(direction, digits, self.differ[link]) & next;
                if is_single(next) {
                    break;
                }
            }
            digits == 0
        };
        (0..cells.len()).filter(|&place| cells[place] == cell).any(|place| {
            is_stuck(FORWARD, &mut (place..self.differ.len()))
                || is_stuck(BACKWARD, &mut (0..place).rev())
        })
    }

    /// The digits that are in every pair that two open cells can make.
    #[inline]
    fn needed(&self, firsts: u32, seconds: u32) -> u32 {
        if is_single(firsts) || is_single(seconds) {
            return 0;
        }
        let mut needed = firsts & seconds;
        for first in bits(firsts) {
            if needed == 0 {
                break;
            }
            let partners = self.table.partners(FORWARD, first, self.differ[0]) & seconds;
            needed &= if is_single(partners) { first | partners } else { first };
        }
        needed
    }
}
