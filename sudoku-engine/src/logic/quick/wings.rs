//! XY-wings and XYZ-wings. Those within one house are naked triples, and may be left to that sweep.

use super::houses::Houses;
use crate::solve::classic::boxes::{CELLS, Position};
use crate::solve::classic::triads::{Block, Triads, in_others};
use crate::solve::classic::vector::{Boxes, each};

/// Finds the pivots all at once, and then follows each to its wings.
#[inline(always)]
pub(super) fn xy<V: Boxes>(position: &mut Position<V>) {
    let (stored, cells) = (position.store(), &mut position.0);
    let pairs = each!(at in 9 => cells[at].where_any(cells[at].spare().if_solved()));
    let mut pivots = pivots(&pairs);
    while pivots != 0 {
        let bit = pivots.trailing_zeros() as usize;
        pivots &= pivots - 1;
        // Each band of three boxes has four lanes.
        let (at, lane) = (bit % 9, bit / 9 + bit / 27);
        let (digits, pivot) = (V::splat(stored.0[at][lane]), V::splat(CELLS.0[at][lane]));
        let near = Houses::with::<1>(&each!(at in 9 => V::load(&CELLS.0[at]).equals(pivot)));
        let thirds = each!(at in 9 => (pairs[at] & near.any(at)).without(digits));
        let mut lost = [V::splat(!0); 9];
        for digit in [digits.spare(), digits.without(digits.spare())] {
            let wings = each!(at in 9 => thirds[at].where_any(pairs[at] & digit));
            let seen = Houses::with::<1>(&wings);
            lost = each!(at in 9 => lost[at] & seen.any(at).without(wings[at]));
        }
        *cells = each!(at in 9 => cells[at].without(lost[at]));
    }
}

/// The `pairs` whose digits are each paired with the same third digit in some peer. There are nine
/// bits for each box.
#[inline(always)]
fn pivots<V: Boxes>(pairs: &Block<V>) -> u128 {
    let mut thirds = each!(at in 9 => V::splat(0x1ff).without(pairs[at]).where_any(pairs[at]));
    for digit in 0..9 {
        let holding = holding(pairs, V::splat(1 << digit));
        let partners = Houses::with::<1>(&holding);
        for at in 0..9 {
            thirds[at] =
                thirds[at].without(thirds[at].without(partners.any(at)).where_any(holding[at]));
        }
    }
    let (mut in_box, mut lanes) = (V::splat(0), [0; 16]);
    for at in 0..9 {
        in_box = in_box | V::splat(1 << at).where_any(thirds[at]);
    }
    in_box.store(&mut lanes);
    (0..9).fold(0, |pivots, block| pivots | u128::from(lanes[block + block / 3]) << (9 * block))
}

/// The wings are in the pivot's box and in one of its lines, so only that triad loses the digit.
#[inline(always)]
pub(super) fn xyz<V: Boxes>(Position(cells): &mut Position<V>) {
    let pairs = each!(at in 9 => cells[at].where_any(cells[at].spare().if_solved()));
    let pivots = each!(at in 9 => cells[at].where_any(cells[at].spare().spare().if_solved()));
    // The digits of each pivot that are paired with both of its others, along its row or its column.
    let (mut along, mut down) = (pivots, pivots);
    for digit in 0..9 {
        let digit = V::splat(1 << digit);
        let Triads { rows, columns } = Triads::of(&holding(&pairs, digit));
        let others = V::splat(!0).without(digit);
        let not_along = each!(line in 3 => {
            let [next, last] = rows[line].other_stacks();
            others.without(next | last | in_others(rows, line))
        });
        let not_down = each!(line in 3 => {
            let [next, last] = columns[line].other_bands();
            others.without(next | last | in_others(columns, line))
        });
        for at in 0..9 {
            along[at] = along[at].without(not_along[at / 3].where_any(pivots[at] & digit));
            down[at] = down[at].without(not_down[at % 3].where_any(pivots[at] & digit));
        }
    }
    for at in 0..9 {
        let (row, column) = (at / 3, at % 3);
        let in_row = [along[3 * row], along[3 * row + 1], along[3 * row + 2]];
        let in_column = [down[column], down[column + 3], down[column + 6]];
        cells[at] = cells[at].without(in_others(in_row, column) | in_others(in_column, row));
    }
}

/// The `cells` that have `digit`.
#[inline(always)]
fn holding<V: Boxes>(cells: &Block<V>, digit: V) -> Block<V> {
    each!(at in 9 => cells[at].where_any(cells[at] & digit))
}
