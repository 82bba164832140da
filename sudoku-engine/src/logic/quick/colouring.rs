//! Simple colouring, with one chain of every digit growing at once.

use super::houses::Houses;
use crate::solve::classic::boxes::{Position, in_any_box};
use crate::solve::classic::triads::{Block, Triads};
use crate::solve::classic::vector::{Boxes, each, in_any, in_two};

/// Pointing and claiming must have nothing left to do.
#[inline(always)]
pub(super) fn apply<V: Boxes>(position: &mut Position<V>) {
    let (places, cells) = (position.open(), &mut position.0);
    let crowded = Houses::with::<3>(&places);
    let mut starts = starts(&places, crowded);
    while !in_any(&starts).is_zero() {
        // A cell's colour is whether it was outside the chain for an odd number of steps.
        let (mut edge, mut outside, mut odd) = (first_of_each_digit(&starts), places, places);
        while !in_any(&edge).is_zero() {
            let linked = Houses::with::<1>(&edge).without(&crowded);
            for at in 0..9 {
                outside[at] = outside[at].without(edge[at]);
                odd[at] = odd[at].without(outside[at]) | outside[at].without(odd[at]);
                edge[at] = outside[at] & linked.any(at);
            }
        }
        let mut trapped = outside;
        for _ in 0..2 {
            let colour = each!(at in 9 => odd[at].without(outside[at]));
            let (seen, twice) = (Houses::with::<1>(&colour), Houses::with::<2>(&colour));
            let wrong = in_any_box(twice.any(0) | twice.any(4) | twice.any(8));
            for at in 0..9 {
                cells[at] = cells[at].without(colour[at] & wrong);
                trapped[at] = trapped[at] & seen.any(at);
                odd[at] = places[at].without(odd[at]);
            }
        }
        *cells = each!(at in 9 => cells[at].without(trapped[at]));
        starts = each!(at in 9 => starts[at] & outside[at]);
    }
}

/// Cells on every chain of three links or more. A shorter one only repeats pointing or claiming.
#[inline(always)]
fn starts<V: Boxes>(places: &Block<V>, mut crowded: Houses<V>) -> Block<V> {
    // A pair in one triad is one link, not two.
    let Triads { rows, columns } = Triads::of(places);
    crowded.block = crowded.block | V::splat(!0).without(in_two(rows) & in_two(columns));
    let joints = each!(at in 9 => places[at].without(in_two(crowded.of(at))));
    let between_joints = Houses::with::<2>(&joints).without(&crowded);
    each!(at in 9 => joints[at] & between_joints.any(at))
}

/// Keeps each digit in only one of its cells.
#[inline(always)]
fn first_of_each_digit<V: Boxes>(cells: &Block<V>) -> Block<V> {
    let in_box = in_any(cells);
    let [next, last] = in_box.other_stacks();
    let [below, above] = (in_box | next | last).other_bands();
    let mut taken = last.without(V::in_stack(0))
        | next & V::in_stack(2)
        | above.without(V::in_band(0))
        | below & V::in_band(2);
    each!(at in 9 => {
        let first = cells[at].without(taken);
        taken = taken | first;
        first
    })
}
