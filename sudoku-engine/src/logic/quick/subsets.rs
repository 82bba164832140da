//! Naked and hidden subsets, and fish, by trying every `N` of nine vectors in all fields at once.
//!
//! A hidden subset is `N` digits that have only `N` cells of a house between them. A fish is the
//! same thing with lines in place of digits, and a digit's grid in place of a house.

use super::views::View;
use crate::solve::classic::planes::layout::{CELLS, FIELD};
use crate::solve::classic::planes::{Planes, filled_fields, without_lowest};
use crate::solve::classic::vector::Words;

/// Applies the naked and hidden subsets of `N` digits, which is 2 or 3.
#[inline(always)]
pub(super) fn in_houses<W: Words, const N: usize>(planes: &mut Planes<W>) {
    let mut groups =
        [halves_in(planes, View::Rows, View::Columns), halves_in(planes, View::Boxes, View::Boxes)];
    for digits in &mut groups {
        hidden::<W, N>(digits);
        naked::<W, N>(digits);
    }
    keep_only(planes, &groups[0], View::Rows, View::Columns);
    keep_only(planes, &groups[1], View::Boxes, View::Boxes);
}

/// Applies the fish of `N` lines, which is 2 or 3.
#[inline(always)]
pub(super) fn fish<W: Words, const N: usize>(planes: &mut Planes<W>) {
    let lines = swap_vectors_and_fields(&halves_in(planes, View::Rows, View::Columns));
    let mut narrowed = lines;
    hidden::<W, N>(&mut narrowed);
    let mut removed = W::splat(0);
    for line in 0..9 {
        removed = removed | (lines[line] - narrowed[line]);
    }
    if !removed.is_zero() {
        keep_only(planes, &swap_vectors_and_fields(&narrowed), View::Rows, View::Columns);
    }
}

/// Where `N` of the vectors have only `N` bits of a field between them, takes those from the rest.
#[inline(always)]
fn hidden<W: Words, const N: usize>(vectors: &mut [W; 9]) {
    let mut owned = [W::splat(0); 9];
    for a in 0..9 {
        for b in a + 1..9 {
            let pair = vectors[a] | vectors[b];
            let mut found = if N == 2 { at_most::<W, N>(pair) } else { W::splat(0) };
            for c in if N == 2 { 9 } else { b + 1 }..9 {
                let tight = at_most::<W, N>(pair | vectors[c]);
                owned[c] = owned[c] | tight;
                found = found | tight;
            }
            (owned[a], owned[b]) = (owned[a] | found, owned[b] | found);
        }
    }
    let mut taken = W::splat(0);
    for bits in owned {
        taken = taken | bits;
    }
    for (vector, bits) in vectors.iter_mut().zip(owned) {
        *vector = vector.without(taken.without(bits));
    }
}

/// Where `N` unsolved cells of a house have only `N` digits between them, takes those from the rest.
#[inline(always)]
fn naked<W: Words, const N: usize>(digits: &mut [W; 9]) {
    let [mut one, mut two, mut three, mut four] = [W::splat(0); 4];
    for digit in *digits {
        (four, three, two, one) =
            (four | three & digit, three | two & digit, two | one & digit, one | digit);
    }
    let (with_two, with_three) = (two.without(three), three.without(four));

    let mut lost = [W::splat(0); 9];
    for a in 0..9 {
        for b in a + 1..9 {
            let (both, either) = (digits[a] & digits[b], digits[a] | digits[b]);
            let (within_pair, lacking_one) =
                (both & with_two, either & with_two | both & with_three);
            let mut found = if N == 2 { beside_at_least::<W, N>(within_pair) } else { W::splat(0) };
            for c in if N == 2 { 9 } else { b + 1 }..9 {
                let others = beside_at_least::<W, N>(within_pair | lacking_one & digits[c]);
                lost[c] = lost[c] | others;
                found = found | others;
            }
            (lost[a], lost[b]) = (lost[a] | found, lost[b] | found);
        }
    }
    for (digit, cells) in digits.iter_mut().zip(lost) {
        *digit = digit.without(cells);
    }
}

/// `bits`, in the fields that have no more than `N` of them.
#[inline(always)]
pub(super) fn at_most<W: Words, const N: usize>(bits: W) -> W {
    let mut spare = bits;
    for _ in 0..N {
        spare = without_lowest(spare);
    }
    bits.without(filled_fields(spare))
}

/// The other cells of the fields that have at least `N` of `bits`.
#[inline(always)]
fn beside_at_least<W: Words, const N: usize>(bits: W) -> W {
    let mut last = bits;
    for _ in 1..N {
        last = without_lowest(last);
    }
    filled_fields(last).without(bits)
}

/// A vector for each digit, with its plane in one view and then in another.
#[inline(always)]
fn halves_in<W: Words>(planes: &Planes<W>, first: View, second: View) -> [W; 9] {
    let mut digits = [W::splat(0); 9];
    for (pair, vector) in digits.chunks_mut(2).zip(planes.0) {
        let (first, second) = (first.turn(vector), second.turn(vector));
        pair[0] = first.first_halves(second);
        if let [_, next] = pair {
            *next = first.swap_halves().first_halves(second.swap_halves());
        }
    }
    digits
}

/// The way back from [`halves_in`]: keeps the candidates that both halves still have.
#[inline(always)]
fn keep_only<W: Words>(planes: &mut Planes<W>, digits: &[W; 9], first: View, second: View) {
    for (vector, pair) in planes.0.iter_mut().zip(digits.chunks(2)) {
        let (low, high) = (pair[0], pair[pair.len() - 1]);
        let in_first = first.turn(low.first_halves(high));
        *vector =
            *vector & in_first & second.turn(low.swap_halves().first_halves(high.swap_halves()));
    }
}

/// In each half, moves field *j* of vector *i* to field *i* of vector *j*.
#[inline(always)]
fn swap_vectors_and_fields<W: Words>(vectors: &[W; 9]) -> [W; 9] {
    let field = CELLS & ((1 << FIELD) - 1);
    let [low, middle, high] =
        [W::splat(field), W::splat(field << FIELD), W::splat(field << (2 * FIELD))];
    let mut words = [[[0; 4]; 2]; 9];
    for (word, &[a, b, c]) in vectors.as_chunks::<3>().0.iter().enumerate() {
        let by_field = [
            (a & low | (b & low).shl(FIELD) | (c & low).shl(2 * FIELD)).store(),
            ((a & middle).shr(FIELD) | b & middle | (c & middle).shl(FIELD)).store(),
            (a.shr(2 * FIELD) | (b & high).shr(FIELD) | c & high).store(),
        ];
        for vector in 0..9 {
            for half in 0..2 {
                words[vector][half][word] = by_field[vector % 3][half][vector / 3];
            }
        }
    }
    let mut swapped = *vectors;
    for (vector, halves) in swapped.iter_mut().zip(words) {
        *vector = W::load(halves);
    }
    swapped
}
