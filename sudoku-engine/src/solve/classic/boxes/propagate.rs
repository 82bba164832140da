//! Singles, pointing and claiming, in all the boxes at once.

use super::super::ALL_DIGITS;
use super::super::triads::{Triads, in_permutations};
use super::super::vector::{Boxes, least, sum};
use super::Position;

/// Where deduction left a position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    Solved,
    Stuck,
    Dead,
}

impl<V: Boxes> Position<V> {
    /// Applies singles, pointing and claiming until nothing changes.
    #[inline(always)]
    pub(crate) fn propagate(&mut self) -> Outcome {
        let (zero, all) = (V::splat(0), V::splat(ALL_DIGITS));
        let mut before = zero;
        loop {
            let open = permuted(Triads::open_in(&self.0));
            if !(least(&self.0).equals(zero) | all.without(open.digits())).is_zero() {
                return Outcome::Dead;
            }
            // Triads that are as they were have nothing more to tell the cells.
            let ([a, b, c], [d, e, f]) = (open.rows, open.columns);
            let after = (a + b + c) + (d + e + f);
            if (before - after).is_zero() {
                let is_solved = (sum(&self.0) - all).is_zero();
                return if is_solved { Outcome::Solved } else { Outcome::Stuck };
            }
            (self.0, before) = (open.narrow(&self.0), after);
        }
    }
}

/// What the rest of its band and stack leave of each box's triads.
#[inline(always)]
fn permuted<V: Boxes>(Triads { rows, columns }: Triads<V>) -> Triads<V> {
    let [[a, d], [b, e], [c, f]] =
        [rows[0].other_stacks(), rows[1].other_stacks(), rows[2].other_stacks()];
    let rows = in_permutations(rows, [a, b, c], [d, e, f]);
    let [[a, d], [b, e], [c, f]] =
        [columns[0].other_bands(), columns[1].other_bands(), columns[2].other_bands()];
    Triads { rows, columns: in_permutations(columns, [a, b, c], [d, e, f]) }
}
