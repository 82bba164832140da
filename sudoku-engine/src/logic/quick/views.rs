//! Rearranging a position, so that one search finds subsets of every kind.
//!
//! A position is a cube: its vectors are the cells of a box, its lanes the boxes, and its bits the
//! digits. Each side is three times three, and swapping such thirds shows the cube from another
//! side. Each rearrangement here is its own inverse.

use crate::solve::classic::triads::Block;
use crate::solve::classic::vector::{Boxes, each};

/// Makes the lanes rows, from boxes.
#[inline(always)]
pub(super) fn by_rows<V: Boxes>(cube: &Block<V>) -> Block<V> {
    swap::<V, 3, STACKS>(cube)
}

/// Makes the lanes columns, from boxes.
#[inline(always)]
pub(super) fn by_columns<V: Boxes>(cube: &Block<V>) -> Block<V> {
    swap::<V, 1, BANDS>(cube)
}

#[inline(always)]
pub(super) fn swap_vectors_and_lanes<V: Boxes>(cube: &Block<V>) -> Block<V> {
    by_rows(&by_columns(cube))
}

#[inline(always)]
pub(super) fn swap_vectors_and_bits<V: Boxes>(cube: &Block<V>) -> Block<V> {
    swap::<V, 3, BIT_TRIPLES>(&swap::<V, 1, BITS>(cube))
}

/// The ways to cut a vector into thirds.
const STACKS: usize = 0;
const BANDS: usize = 1;
const BITS: usize = 2;
const BIT_TRIPLES: usize = 3;

/// Among each three vectors that are `STEP` apart, moves third *i* of vector *j* to third *j* of
/// vector *i*.
#[inline(always)]
fn swap<V: Boxes, const STEP: usize, const CUT: usize>(cube: &Block<V>) -> Block<V> {
    let mut swapped = *cube;
    for group in 0..3 {
        let first = 3 / STEP * group;
        for i in 0..3 {
            let thirds = each!(j in 3 => moved::<V, CUT>(cube[first + STEP * j], i, j));
            swapped[first + STEP * i] = thirds[0] | thirds[1] | thirds[2];
        }
    }
    swapped
}

/// One third of a vector, in the place of another.
#[inline(always)]
fn moved<V: Boxes, const CUT: usize>(vector: V, from: usize, to: usize) -> V {
    let turned = match CUT {
        _ if from == to => vector,
        STACKS => vector.other_stacks()[(2 + from - to) % 3],
        BANDS => vector.other_bands()[(2 + from - to) % 3],
        _ => {
            let bits = from.abs_diff(to) as u32 * if CUT == BITS { 1 } else { 3 };
            if from < to { vector.shl(bits) } else { vector.shr(bits) }
        }
    };
    turned & third::<V, CUT>(to)
}

#[inline(always)]
fn third<V: Boxes, const CUT: usize>(index: usize) -> V {
    match CUT {
        STACKS => V::in_stack(index),
        BANDS => V::in_band(index),
        BITS => V::splat(0o111 << index),
        _ => V::splat(0o7 << (3 * index)),
    }
}
