//! Simple colouring.

use super::subsets::more_than;
use super::sweeps::Sets;
use super::views::View;
use crate::solve::classic::planes::layout::{HOUSE_MATES, PEERS, join};
use crate::solve::classic::planes::{Planes, Stored, guarded_fields};
use crate::solve::classic::vector::Words;

/// The cells that each digit must leave. A digit whose places are as they were in `done` is skipped.
#[inline(always)]
pub(super) fn simple<W: Words>(planes: &Planes<W>, sets: &Sets, done: &mut [u128; 9]) -> [u128; 9] {
    let paired = [
        in_pairs(planes, View::Rows),
        in_pairs(planes, View::Columns),
        in_pairs(planes, View::Boxes),
    ];
    let mut lost = [0; 9];
    for (digit, places) in sets.places.into_iter().enumerate() {
        if std::mem::replace(&mut done[digit], places) == places {
            continue;
        }
        let [in_row, in_column, in_box] =
            [join(paired[0][digit]), join(paired[1][digit]), join(paired[2][digit])];
        // A chain of one pair only repeats pointing or claiming, so start where two pairs meet.
        let mut starts = places & (in_row & in_column | in_box & (in_row | in_column));
        while starts != 0 {
            let mut colours = [starts & starts.wrapping_neg(), 0];
            let (mut seeing, mut waiting) = ([0; 2], colours[0]);
            while waiting != 0 {
                let bit = waiting.trailing_zeros() as usize;
                let side = (colours[1] >> bit & 1) as usize;
                let [row, column, block] = HOUSE_MATES[bit];
                let partners = (row & in_row | column & in_column | block & in_box)
                    & !(colours[0] | colours[1]);
                colours[1 - side] |= partners;
                seeing[side] |= PEERS[bit];
                waiting = waiting & (waiting - 1) | partners;
            }
            let chain = colours[0] | colours[1];
            starts &= !chain;
            lost[digit] |= seeing[0] & seeing[1] & !chain;
            for side in 0..2 {
                lost[digit] |= if colours[side] & seeing[side] == 0 { 0 } else { colours[side] };
            }
        }
    }
    lost
}

/// Each digit's cells in the houses of one kind where it has two places at most.
#[inline(always)]
fn in_pairs<W: Words>(planes: &Planes<W>, view: View) -> Stored {
    let mut paired = *planes;
    for vector in &mut paired.0 {
        *vector = vector.without(view.turn(guarded_fields(more_than(view.turn(*vector), 2))));
    }
    paired.words()
}
