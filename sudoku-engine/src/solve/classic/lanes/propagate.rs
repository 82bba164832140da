//! Deduction on *triads*, the three cells where a line crosses a box.
//!
//! A band's row triads make a 3×3 matrix, box by row, in which each digit takes one triad of each
//! box and one of each row: a permutation. So a digit stays in a triad only while one of the two
//! ways to complete that permutation is open. The same goes for the column triads of a stack. This
//! one rule clears a solved digit from its row and column, and does pointing and claiming too.

use super::super::vector::{Lanes, in_two};
use super::{ALL_DIGITS, if_solved, place};

/// Passes between looks at the lanes. With fewer, looking costs more than the idle passes saved.
const PASSES: usize = 3;

/// The digits open in the triads of one band or stack, by box and then by line.
type Matrix<V> = [[V; 3]; 3];

/// How a round left each lane, as masks with a bit for each.
pub(super) struct Round {
    pub(super) dead: u32,
    pub(super) solved: u32,
    /// Neither of those, and the last pass changed nothing.
    pub(super) stuck: u32,
}

/// Runs a round of deduction on the first 81 of `cells`.
#[inline(always)]
pub(super) fn round<V: Lanes>(cells: &mut [V; 88]) -> Round {
    let zero = V::splat(0);
    let mut triads = Triads { rows: [[[zero; 3]; 3]; 3], columns: [[[zero; 3]; 3]; 3] };
    for band in 0..3 {
        for stack in 0..3 {
            triads.read_box(band, stack, &load_box(cells, band, stack));
        }
    }
    let mut sum_before = zero;
    for _ in 1..PASSES {
        triads.keep_permutations();
        sum_before = zero;
        for band in 0..3 {
            for stack in 0..3 {
                let block = triads.narrow_box(band, stack, cells);
                sum_before = sum_before + sum(&block);
                triads.read_box(band, stack, &block);
            }
        }
    }
    triads.keep_permutations();

    // Candidates only ever go, so the sum of their masks changes exactly when they do.
    let (mut sum_after, mut least) = (zero, V::splat(ALL_DIGITS));
    for band in 0..3 {
        for stack in 0..3 {
            let block = triads.narrow_box(band, stack, cells);
            sum_after = sum_after + sum(&block);
            for [a, b, c] in block {
                least = least.min(a.min(b).min(c));
            }
        }
    }
    let dead =
        least.equal_lanes(zero) | !triads.digits_in_every_box().equal_lanes(V::splat(ALL_DIGITS));
    let still = sum_after.equal_lanes(sum_before) & !dead;
    let one_of_each = sum_after.equal_lanes(V::splat(9 * ALL_DIGITS));
    Round { dead, solved: still & one_of_each, stuck: still & !one_of_each }
}

struct Triads<V> {
    /// A matrix for each band.
    rows: [Matrix<V>; 3],
    /// A matrix for each stack.
    columns: [Matrix<V>; 3],
}

impl<V: Lanes> Triads<V> {
    /// Works out a box's triads. A solved cell's digit leaves the triads parallel to its own.
    #[inline(always)]
    fn read_box(&mut self, band: usize, stack: usize, block: &Matrix<V>) {
        let zero = V::splat(0);
        let (mut rows, mut solved_in_row) = ([zero; 3], [zero; 3]);
        let (mut columns, mut solved_in_column) = ([zero; 3], [zero; 3]);
        for row in 0..3 {
            for column in 0..3 {
                let cell = block[row][column];
                let solved = if_solved(cell);
                rows[row] = rows[row] | cell;
                columns[column] = columns[column] | cell;
                solved_in_row[row] = solved_in_row[row] | solved;
                solved_in_column[column] = solved_in_column[column] | solved;
            }
        }
        for line in 0..3 {
            let (next, last) = ((line + 1) % 3, (line + 2) % 3);
            self.rows[band][stack][line] =
                rows[line].without(solved_in_row[next] | solved_in_row[last]);
            self.columns[stack][band][line] =
                columns[line].without(solved_in_column[next] | solved_in_column[last]);
        }
    }

    #[inline(always)]
    fn keep_permutations(&mut self) {
        for index in 0..3 {
            keep_permutations(&mut self.rows[index]);
            keep_permutations(&mut self.columns[index]);
        }
    }

    /// Narrows a box's cells to their triads. A digit with one row and one column left in the box
    /// is a hidden single where they cross.
    #[inline(always)]
    fn narrow_box(&self, band: usize, stack: usize, cells: &mut [V; 88]) -> Matrix<V> {
        let (rows, columns) = (self.rows[band][stack], self.columns[stack][band]);
        let unplaced = in_two(rows) | in_two(columns);
        let mut block = load_box(cells, band, stack);
        for row in 0..3 {
            for column in 0..3 {
                let cell = block[row][column] & rows[row] & columns[column];
                block[row][column] = cell.without(unplaced.where_any(cell.without(unplaced)));
                cells[place(band, stack, row, column)] = block[row][column];
            }
        }
        block
    }

    /// A digit with no permutation leaves its whole band or stack, so one box speaks for three.
    #[inline(always)]
    fn digits_in_every_box(&self) -> V {
        let mut digits = V::splat(ALL_DIGITS);
        for index in 0..3 {
            let ([a, b, c], [d, e, f]) = (self.rows[index][0], self.columns[index][0]);
            digits = digits & (a | b | c) & (d | e | f);
        }
        digits
    }
}

#[inline(always)]
fn keep_permutations<V: Lanes>(matrix: &mut Matrix<V>) {
    let open = *matrix;
    for block in 0..3 {
        let (one, other) = (open[(block + 1) % 3], open[(block + 2) % 3]);
        for line in 0..3 {
            let (next, last) = ((line + 1) % 3, (line + 2) % 3);
            matrix[block][line] =
                open[block][line] & (one[next] & other[last] | one[last] & other[next]);
        }
    }
}

#[inline(always)]
pub(super) fn load_box<V: Lanes>(cells: &[V; 88], band: usize, stack: usize) -> Matrix<V> {
    let at = place(band, stack, 0, 0);
    [
        [cells[at], cells[at + 1], cells[at + 2]],
        [cells[at + 9], cells[at + 10], cells[at + 11]],
        [cells[at + 18], cells[at + 19], cells[at + 20]],
    ]
}

#[inline(always)]
fn sum<V: Lanes>(&[[a, b, c], [d, e, f], [g, h, i]]: &Matrix<V>) -> V {
    (a + b + c) + (d + e + f) + (g + h + i)
}
