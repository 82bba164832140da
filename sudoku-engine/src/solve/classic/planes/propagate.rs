//! Singles, pointing and claiming, on all the digits at once.

use super::super::vector::Words;
use super::layout::{CELLS, FIELD, FIRSTS, GUARDS, LEFT_COLUMNS, TOP_ROWS};
use super::{Depths, Planes};

/// Where deduction left a position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    Solved,
    Stuck,
    Dead,
}

impl<W: Words> Planes<W> {
    /// Applies singles, pointing and claiming until nothing changes.
    #[inline(always)]
    pub(crate) fn propagate(&mut self) -> Outcome {
        let mut planes = *self;
        let outcome = loop {
            let before = planes.checksum();
            let Depths([filled, unsolved, ..]) = planes.depths();
            let repeated = planes.clear_boxes_of_solved(unsolved);
            planes.keep_permutations();
            let missing = planes.missing_digits();
            // A digit with one place in a line has now been left with one in its box.
            planes.place_hidden_singles();
            if !(repeated | missing | W::splat(CELLS).without(filled)).is_zero() {
                break Outcome::Dead;
            }
            if unsolved.is_zero() {
                break Outcome::Solved;
            }
            if (before - planes.checksum()).is_zero() {
                break Outcome::Stuck;
            }
        };
        *self = planes;
        outcome
    }

    /// Candidates only ever go, so this changes when they do. Five words of 29 bits cannot overflow.
    #[inline(always)]
    pub(crate) fn checksum(&self) -> W {
        let [a, b, c, d, e] = self.0;
        (a + b) + (c + d) + e
    }

    /// Not zero if some box has no place for some digit.
    #[inline(always)]
    fn missing_digits(&self) -> W {
        let [a, b, c, d, e] = self.0;
        let all = W::splat(CELLS);
        let ninth = (e + all) | W::load([[0; 4], [GUARDS; 4]]);
        W::splat(GUARDS).without((a + all) & (b + all) & (c + all) & (d + all) & ninth)
    }

    /// Takes each solved cell's digit from the rest of its box. Not zero if a box has one twice.
    #[inline(always)]
    fn clear_boxes_of_solved(&mut self, unsolved: W) -> W {
        let mut repeated = W::splat(0);
        for vector in &mut self.0 {
            let solved = vector.without(unsolved);
            repeated = repeated | without_lowest(solved);
            *vector = vector.without(unsolved & filled_fields(solved));
        }
        repeated
    }

    /// Gives a cell to the digit that has no other place in its box.
    #[inline(always)]
    fn place_hidden_singles(&mut self) {
        let mut singles = self.0;
        for cells in &mut singles {
            *cells = cells.without(filled_fields(without_lowest(*cells)));
        }
        self.place(singles);
    }

    /// Takes each digit's `singles` from all the other digits.
    #[inline(always)]
    pub(crate) fn place(&mut self, singles: [W; 5]) {
        let mut taken = singles[0] | singles[1] | singles[2] | singles[3] | singles[4];
        taken = taken | taken.swap_halves();
        for (vector, single) in self.0.iter_mut().zip(singles) {
            *vector = vector.without(taken) | single;
        }
    }

    /// The permutation rule. A triad needs one bit where its cells need three, so the triads of up
    /// to three vectors are packed into one, and the rule is worked out once for all of them.
    #[inline(always)]
    fn keep_permutations(&mut self) {
        let (three, two) = self.0.split_at_mut(3);
        keep_permutations_of(three);
        keep_permutations_of(two);
    }
}

#[inline(always)]
fn keep_permutations_of<W: Words>(vectors: &mut [W]) {
    let (mut rows, mut columns) = (W::splat(0), W::splat(0));
    for (slot, &vector) in (0..).zip(&*vectors) {
        rows = rows | fold_triads(vector, 1, slot) & W::splat(LEFT_COLUMNS << slot);
        columns = columns | fold_triads(vector, 3, slot) & W::splat(TOP_ROWS << (3 * slot));
    }

    // `pairs` marks where two neighbouring boxes can share two neighbouring lines. That is what
    // the third box needs in order to take the third line.
    let below = next_row(rows);
    let pairs = rows & next_box(below) | below & next_box(rows);
    let rows = next_box(next_row(pairs) & W::splat(CELLS));
    let right = next_column(columns);
    let pairs = columns & right.next_band() | right & columns.next_band();
    let columns = next_column(pairs).next_band();

    for (slot, vector) in (0..).zip(vectors) {
        let open_rows = (rows.shr(slot) & W::splat(LEFT_COLUMNS)).times(0o7);
        let open_columns = (columns.shr(3 * slot) & W::splat(TOP_ROWS)).times(0o111);
        *vector = *vector & open_rows & open_columns;
    }
}

/// ORs each triad, whose cells are `step` bits apart, into its cell number `slot`.
#[inline(always)]
pub(crate) fn fold_triads<W: Words>(cells: W, step: u32, slot: u32) -> W {
    match slot {
        0 => cells | cells.shr(step) | cells.shr(2 * step),
        1 => cells.shl(step) | cells | cells.shr(step),
        _ => cells.shl(2 * step) | cells.shl(step) | cells,
    }
}

/// Gives each cell the bit of the cell below it in its box, wrapping round.
#[inline(always)]
fn next_row<W: Words>(cells: W) -> W {
    cells.shr(3) & W::splat(0o077 * FIRSTS) | cells.shl(6) & W::splat(0o700 * FIRSTS)
}

/// Gives each cell the bit of the cell to its right in its box, wrapping round.
#[inline(always)]
fn next_column<W: Words>(cells: W) -> W {
    cells.shr(1) & W::splat(0o333 * FIRSTS) | cells.shl(2) & W::splat(0o444 * FIRSTS)
}

/// Gives each box the field of the box to its right, wrapping round. The top two bits are junk.
#[inline(always)]
fn next_box<W: Words>(cells: W) -> W {
    cells.shr(FIELD) | cells.shl(2 * FIELD)
}

/// All the cells of each field that has any of `cells`. Any of them carries into the guard bit.
#[inline(always)]
pub(crate) fn filled_fields<W: Words>(cells: W) -> W {
    guarded_fields(cells + W::splat(CELLS))
}

/// All the cells of each field whose guard bit is set.
#[inline(always)]
pub(crate) fn guarded_fields<W: Words>(bits: W) -> W {
    let guards = bits & W::splat(GUARDS);
    guards - guards.shr(9)
}

/// `cells` without the lowest of each field.
#[inline(always)]
pub(crate) fn without_lowest<W: Words>(cells: W) -> W {
    cells & (cells + W::splat(CELLS))
}
