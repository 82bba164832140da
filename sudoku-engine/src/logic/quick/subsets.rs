//! Naked and hidden subsets, and fish, by trying every `N` of nine vectors in all fields at once.
//!
//! A hidden subset is `N` digits that have only `N` cells of a house between them. A fish is the
//! same thing with lines in place of digits, and a digit's grid in place of a house.
//!
//! The loops only note, in each field's guard bit, which vectors are in some subset. That is enough,
//! because two subsets that overlap do so in a smaller one, which a lower rung has dealt with.

use super::views::View;
use crate::solve::classic::planes::layout::{CELLS, FIELD, GUARDS};
use crate::solve::classic::planes::{Depths, Planes, guarded_fields, without_lowest};
use crate::solve::classic::vector::Words;

/// Whether a choice of vectors can be left to its mirror image, which the other half tries.
const EVERY_CHOICE: bool = false;
const UP_TO_MIRRORING: bool = true;

/// The second vectors of the choices of `N` that start with `first`.
#[inline(always)]
fn seconds<const N: usize>(first: usize, mirrored: bool) -> std::ops::Range<usize> {
    match (mirrored, N) {
        (false, _) => first + 1..9,
        (true, 2) => first + 1..9 - first,
        (true, _) => first + 1..5,
    }
}

/// Applies the naked and hidden subsets of `N` digits, which is 2 or 3.
#[inline(always)]
pub(super) fn in_houses<W: Words, const N: usize>(planes: &mut Planes<W>) {
    let mut lines = by_digit(planes);
    hidden::<W, N>(&mut lines, EVERY_CHOICE);
    naked::<W, N>(&mut lines, EVERY_CHOICE);

    // Boxes would fill only one half, so the other has the digits backwards and shares the work.
    let words = planes.words();
    let mut boxes = lines;
    for digit in 0..9 {
        boxes[digit] = W::load([words[digit], words[8 - digit]]);
    }
    hidden::<W, N>(&mut boxes, UP_TO_MIRRORING);
    naked::<W, N>(&mut boxes, UP_TO_MIRRORING);

    keep_only(planes, &lines);
    for pair in 0..5 {
        let (low, high) = (2 * pair, (2 * pair + 1).min(8));
        let backwards = boxes[8 - low].swap_halves().first_halves(boxes[8 - high].swap_halves());
        planes.0[pair] = planes.0[pair] & boxes[low].first_halves(boxes[high]) & backwards;
    }
}

/// Applies the fish of `N` lines, which is 2 or 3.
#[inline(always)]
pub(super) fn fish<W: Words, const N: usize>(planes: &mut Planes<W>) {
    let lines = swap_vectors_and_fields(&by_digit(planes));
    let mut narrowed = lines;
    hidden::<W, N>(&mut narrowed, EVERY_CHOICE);
    let mut removed = W::splat(0);
    for line in 0..9 {
        removed = removed | (lines[line] - narrowed[line]);
    }
    if !removed.is_zero() {
        keep_only(planes, &swap_vectors_and_fields(&narrowed));
    }
}

/// Where `N` of the vectors have only `N` bits of a field between them, takes those from the rest.
#[inline(always)]
fn hidden<W: Words, const N: usize>(vectors: &mut [W; 9], mirrored: bool) {
    let mut free = [W::splat(GUARDS); 9];
    for a in 0..9 {
        for b in seconds::<N>(a, mirrored) {
            let pair = vectors[a] | vectors[b];
            let mut both_free = if N == 2 { more_than(pair, N) } else { W::splat(GUARDS) };
            for c in if N == 2 { 9 } else { b + 1 }..9 {
                let loose = more_than(pair | vectors[c], N);
                (free[c], both_free) = (free[c] & loose, both_free & loose);
            }
            (free[a], free[b]) = (free[a] & both_free, free[b] & both_free);
        }
    }
    let mut taken = W::splat(0);
    for index in 0..9 {
        free[index] = guarded_fields(free[index]);
        taken = taken | vectors[index].without(free[index]);
    }
    for index in 0..9 {
        vectors[index] = vectors[index].without(taken & free[index]);
    }
}

/// Where `N` unsolved cells of a house have only `N` digits between them, takes those from the rest.
#[inline(always)]
fn naked<W: Words, const N: usize>(digits: &mut [W; 9], mirrored: bool) {
    let Depths([_, two, three, four]) = Depths::within_halves(digits);
    let (with_two, with_three) = (two.without(three), three.without(four));

    let mut bound = [W::splat(0); 9];
    for a in 0..9 {
        for b in seconds::<N>(a, mirrored) {
            let (both, either) = (digits[a] & digits[b], digits[a] | digits[b]);
            let (within_pair, lacking_one) =
                (both & with_two, either & with_two | both & with_three);
            let mut both_bound = if N == 2 { more_than(within_pair, N - 1) } else { W::splat(0) };
            for c in if N == 2 { 9 } else { b + 1 }..9 {
                let full = more_than(within_pair | lacking_one & digits[c], N - 1);
                (bound[c], both_bound) = (bound[c] | full, both_bound | full);
            }
            (bound[a], bound[b]) = (bound[a] | both_bound, bound[b] | both_bound);
        }
    }
    let mut outside = W::splat(0);
    for index in 0..9 {
        bound[index] = guarded_fields(bound[index]);
        outside = outside | digits[index].without(bound[index]);
    }
    for index in 0..9 {
        digits[index] = digits[index].without(outside & bound[index]);
    }
}

/// The guard bit of each field that has more than `count` of `bits`. The other bits are junk.
#[inline(always)]
pub(super) fn more_than<W: Words>(mut bits: W, count: usize) -> W {
    for _ in 0..count {
        bits = without_lowest(bits);
    }
    bits + W::splat(CELLS)
}

/// A vector for each digit, with its plane by rows and then by columns.
#[inline(always)]
fn by_digit<W: Words>(planes: &Planes<W>) -> [W; 9] {
    let mut digits = [W::splat(0); 9];
    for (pair, vector) in digits.chunks_mut(2).zip(planes.0) {
        let (rows, columns) = (View::Rows.turn(vector), View::Columns.turn(vector));
        pair[0] = rows.first_halves(columns);
        if let [_, next] = pair {
            *next = rows.swap_halves().first_halves(columns.swap_halves());
        }
    }
    digits
}

/// The way back from [`by_digit`]: keeps the candidates that both halves still have.
#[inline(always)]
fn keep_only<W: Words>(planes: &mut Planes<W>, digits: &[W; 9]) {
    for (vector, pair) in planes.0.iter_mut().zip(digits.chunks(2)) {
        let (low, high) = (pair[0], pair[pair.len() - 1]);
        let by_rows = View::Rows.turn(low.first_halves(high));
        *vector = *vector
            & by_rows
            & View::Columns.turn(low.swap_halves().first_halves(high.swap_halves()));
    }
}

/// In each half, moves field *j* of vector *i* to field *i* of vector *j*.
#[inline(always)]
fn swap_vectors_and_fields<W: Words>(vectors: &[W; 9]) -> [W; 9] {
    let field = CELLS & ((1 << FIELD) - 1);
    let [low, middle, high] =
        [W::splat(field), W::splat(field << FIELD), W::splat(field << (2 * FIELD))];
    // Masks and turns, because moving single words compiles to a form of `vmovq` that valgrind 3.19
    // cannot run.
    let mut swapped = [W::splat(0); 9];
    for (word, &[a, b, c]) in vectors.as_chunks::<3>().0.iter().enumerate() {
        let by_field = [
            a & low | (b & low).shl(FIELD) | (c & low).shl(2 * FIELD),
            (a & middle).shr(FIELD) | b & middle | (c & middle).shl(FIELD),
            a.shr(2 * FIELD) | (b & high).shr(FIELD) | c & high,
        ];
        let mut only_word = [0; 4];
        only_word[word] = CELLS;
        let only_word = W::load([only_word; 2]);
        for (field, mut turned) in by_field.into_iter().enumerate() {
            for turn in 0..3 {
                let vector = 3 * ((word + turn) % 3) + field;
                swapped[vector] = swapped[vector] | turned & only_word;
                turned = turned.next_band();
            }
        }
    }
    swapped
}
