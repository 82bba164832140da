//! Choosing where to guess, and splitting a position there.

use super::super::triads::Block;
use super::super::vector::{Boxes, each, least};
use super::{CELLS, Position};

/// A cell's key is its rank, then its place in these low bits. The least key wins.
const CELL_BITS: u32 = 7;
/// Above the key of any cell that may be chosen.
const PASSED_OVER: u16 = 1 << 14;

impl<V: Boxes> Position<V> {
    /// Gives a cell its lowest candidate, and returns the position in which it has the others.
    ///
    /// Of the cells with the fewest candidates it takes the one with the most unsolved peers, where
    /// a guess has the most consequences. A peer with two candidates counts for half as much again.
    #[inline(always)]
    pub(super) fn guess(&mut self) -> Self {
        let spare = each!(at in 9 => self.0[at].spare());
        let (three, one) = (V::splat(3 << CELL_BITS), V::splat(1 << CELL_BITS));
        let weights =
            each!(at in 9 => three.where_any(spare[at]) - one.where_any(spare[at].spare()));
        let peers = among_peers(&weights);
        let keys = each!(at in 9 => V::load(&CELLS.0[at]) + V::splat(63 << CELL_BITS) - peers[at]);
        let chosen = with_fewest(spare, &keys);
        let rest = each!(at in 9 => self.0[at].without(chosen[at].without(spare[at])));
        self.0 = each!(at in 9 => self.0[at].without(chosen[at] & rest[at]));
        Self(rest)
    }
}

/// Marks the cell with the least key among those with the fewest `spare` candidates, but some.
#[inline(always)]
fn with_fewest<V: Boxes>(mut spare: Block<V>, keys: &Block<V>) -> Block<V> {
    let passed_over = V::splat(PASSED_OVER);
    loop {
        let keys = each!(at in 9 => keys[at] | passed_over.where_none(spare[at].if_solved()));
        let best = least_of_all(&keys);
        if (best & passed_over).is_zero() {
            return each!(at in 9 => keys[at].equals(best));
        }
        spare = each!(at in 9 => spare[at].spare());
    }
}

/// Gives every lane the least key of all 81.
#[inline(always)]
fn least_of_all<V: Boxes>(keys: &Block<V>) -> V {
    let in_box = least(keys);
    let [next, last] = in_box.other_stacks();
    let in_band = in_box.min(next).min(last);
    let [next, last] = in_band.other_bands();
    in_band.min(next).min(last)
}

/// For each cell, the sum of `weights` over its row, column and box.
#[inline(always)]
fn among_peers<V: Boxes>(weights: &Block<V>) -> Block<V> {
    let rows = each!(row in 3 => weights[3 * row] + weights[3 * row + 1] + weights[3 * row + 2]);
    let in_box = rows[0] + rows[1] + rows[2];
    let in_box_or_row = each!(row in 3 => {
        let [next, last] = rows[row].other_stacks();
        in_box + next + last
    });
    let down_column = each!(column in 3 => {
        let [next, last] = (weights[column] + weights[column + 3] + weights[column + 6]).other_bands();
        next + last
    });
    each!(at in 9 => in_box_or_row[at / 3] + down_column[at % 3])
}
