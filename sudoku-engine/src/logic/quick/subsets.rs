//! Naked and hidden subsets, and fish, in every house at once.
//!
//! All three are *n* of nine vectors that have only *n* bits between them, in some [view](super::views).
//! The views are laid side by side, so that the search has the use of all the processor's lanes.

use super::views::{by_columns, by_rows, swap_vectors_and_bits, swap_vectors_and_lanes};
use crate::solve::classic::boxes::Position;
use crate::solve::classic::triads::Block;
use crate::solve::classic::vector::{Backend, Boxes, Vector, each, in_any};

/// What a view's vectors are: the cells of each house, its digits, or the lines of each digit.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Naked,
    Hidden,
    Fish,
}

/// The house of each view, which is a box, a row or a column, and its kind.
const VIEWS: [(usize, Kind); 8] = {
    use Kind::{Fish, Hidden, Naked};
    [
        (0, Naked),
        (0, Hidden),
        (1, Naked),
        (1, Hidden),
        (1, Fish),
        (2, Naked),
        (2, Hidden),
        (2, Fish),
    ]
};
/// The lanes of one view. Its fourth band is only a repeat, so the next view overwrites that.
const STRIDE: usize = 12;
const ONE_VIEW: u128 = (1 << STRIDE) - 1;
const FISH: u128 = ONE_VIEW << (4 * STRIDE) | ONE_VIEW << (7 * STRIDE);

/// The lanes of every view, for one vector.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Shelf([u16; 128]);

/// Applies the `subsets` of `size` digits, which is 2 or 3, or the `fish` of as many lines, or both.
#[inline(always)]
pub(super) fn apply<B: Backend>(
    position: &mut Position<B::Boxes>,
    size: usize,
    subsets: bool,
    fish: bool,
) {
    let wanted = if subsets { !FISH } else { 0 } | if fish { FISH } else { 0 };
    let mut shelves = [Shelf([0; 128]); 9];
    for house in usize::from(!subsets)..3 {
        let (mut cube, view) = (by_house(&position.0, house), [0, 2, 5][house]);
        shelve(&mut shelves, view, &cube);
        cube = swap_vectors_and_bits(&cube);
        shelve(&mut shelves, view + 1, &cube);
        if fish && house > 0 {
            shelve(&mut shelves, view + 2, &swap_vectors_and_lanes(&cube));
        }
    }

    let (mut locked, mut useful) = (Shelf([0; 128]), 0);
    for start in (0..VIEWS.len() * STRIDE).step_by(B::Lanes::WIDTH) {
        let wanted = (wanted >> start) as u32 & u32::MAX >> (32 - B::Lanes::WIDTH);
        if wanted != 0 {
            let vectors = each!(at in 9 => B::Lanes::load(&shelves[at].0[start..]));
            let bits =
                if size == 2 { locked_by_pairs(vectors) } else { locked_by_triples(vectors) };
            bits.store(&mut locked.0[start..]);
            let lost = each!(at in 9 => (vectors[at] & bits).min(vectors[at].without(bits)));
            useful |= u128::from(wanted & !in_any(&lost).equal_lanes(Vector::splat(0))) << start;
        }
    }

    while useful != 0 {
        let view = useful.trailing_zeros() as usize / STRIDE;
        useful &= !(ONE_VIEW << (view * STRIDE));
        let bits = unshelve::<B::Boxes>(&locked, view);
        let mut cube = each!(at in 9 => unshelve::<B::Boxes>(&shelves[at], view).keep_single(bits));
        let (house, kind) = VIEWS[view];
        if kind == Kind::Fish {
            cube = swap_vectors_and_lanes(&cube);
        }
        if kind != Kind::Naked {
            cube = swap_vectors_and_bits(&cube);
        }
        cube = by_house(&cube, house);
        position.0 = each!(at in 9 => position.0[at] & cube[at]);
    }
}

#[inline(always)]
fn by_house<V: Boxes>(cube: &Block<V>, house: usize) -> Block<V> {
    match house {
        0 => *cube,
        1 => by_rows(cube),
        _ => by_columns(cube),
    }
}

#[inline(always)]
fn shelve<V: Boxes>(shelves: &mut [Shelf; 9], view: usize, cube: &Block<V>) {
    for at in 0..9 {
        cube[at].store(&mut shelves[at].0[view * STRIDE..]);
    }
}

/// Turning the bands there and back makes the fourth a repeat again.
#[inline(always)]
fn unshelve<V: Boxes>(shelf: &Shelf, view: usize) -> V {
    V::load(&shelf.0[view * STRIDE..]).other_bands()[0].other_bands()[1]
}

/// The bits that two of the vectors keep to themselves. Seen as a ring, any two are at most four apart.
#[inline(always)]
fn locked_by_pairs<V: Vector>(mut ring: [V; 9]) -> V {
    let mut locked = V::splat(0);
    for _ in 0..9 {
        let [a, b, c, d, e, f, g, h, i] = ring;
        locked = locked | if_locked(a, 2, [b, c, d, e]);
        ring = [b, c, d, e, f, g, h, i, a];
    }
    locked
}

/// The same for three, starting from the two that are nearest. Any two of a triple have all its
/// bits between them, or else they are a pair.
#[inline(always)]
fn locked_by_triples<V: Vector>(mut ring: [V; 9]) -> V {
    let mut locked = V::splat(0);
    for _ in 0..9 {
        let [a, b, c, d, e, f, g, h, i] = ring;
        locked = locked
            | if_locked(a | b, 3, [c, d, e, f, g, h])
            | if_locked(a | c, 3, [e, f, g])
            | if_locked(a | d, 3, [g]);
        ring = [b, c, d, e, f, g, h, i, a];
    }
    locked
}

/// `bits`, where there are at most `count` of them and one of the `others` has no more.
#[inline(always)]
fn if_locked<V: Vector, const N: usize>(bits: V, count: usize, others: [V; N]) -> V {
    let (mut excess, mut outside) = (bits, others[0].without(bits));
    for _ in 0..count {
        excess = excess.spare();
    }
    for other in 1..N {
        outside = outside.min(others[other].without(bits));
    }
    bits.where_none(excess | outside)
}
