//! Choosing where to guess, in every lane at once.

use super::super::vector::{Lanes, least, sum};
use super::place;

/// The bits of a key that hold its cell.
pub(super) const CELL_MASK: u16 = 0x7f;

/// What a look at the unsolved cells found.
pub(super) struct Choice<V> {
    pub(super) key: V,
    /// The lanes with four unsolved cells. If one is stuck, they are the corners of a rectangle in
    /// two boxes, with the same two candidates, so it has exactly two solutions.
    pub(super) four_left: u32,
}

/// For each lane, the key of an unsolved cell with the fewest candidates and, among those, the most
/// unsolved peers. A guess there has the most consequences, which halves the work on hard puzzles.
///
/// A key is the count of candidates, then the count of solved peers, then the cell. The least wins.
#[inline(always)]
pub(super) fn choose<V: Lanes>(cells: &[V; 88]) -> Choice<V> {
    let zero = V::splat(0);
    let mut keys = [zero; 81];
    let (mut row_triads, mut column_triads) = ([[zero; 3]; 9], [[zero; 9]; 3]);
    let (mut rows, mut columns) = ([zero; 9], [zero; 9]);
    for band in 0..3 {
        for stack in 0..3 {
            let (mut in_row, mut in_column) = ([zero; 3], [zero; 3]);
            for row in 0..3 {
                for column in 0..3 {
                    let at = place(band, stack, row, column);
                    let spare = cells[at].spare();
                    // A solved cell has no spare candidates, and wraps round to the highest count.
                    // Only a cell with all nine ties with it, and then some other has fewer.
                    keys[at] = (spare.shr(1).count_ones() - V::splat(1)).shl(12) & V::splat(0x7000);
                    let unsolved = V::splat(CELL_MASK + 1).where_any(spare);
                    in_row[row] = in_row[row] + unsolved;
                    in_column[column] = in_column[column] + unsolved;
                }
            }
            for line in 0..3 {
                row_triads[3 * band + line][stack] = in_row[line];
                column_triads[band][3 * stack + line] = in_column[line];
                rows[3 * band + line] = rows[3 * band + line] + in_row[line];
                columns[3 * stack + line] = columns[3 * stack + line] + in_column[line];
            }
        }
    }

    let mut best = [zero; 9];
    for band in 0..3 {
        for stack in 0..3 {
            let in_box = row_triads[3 * band][stack]
                + row_triads[3 * band + 1][stack]
                + row_triads[3 * band + 2][stack];
            let base = V::splat(21 * (CELL_MASK + 1) + place(band, stack, 0, 0) as u16) - in_box;
            let mut by_column = [zero; 3];
            for (column, term) in by_column.iter_mut().enumerate() {
                let outside = columns[3 * stack + column] - column_triads[band][3 * stack + column];
                *term = V::splat(column as u16) - outside;
            }
            let mut in_order = [zero; 9];
            for row in 0..3 {
                let outside = rows[3 * band + row] - row_triads[3 * band + row][stack];
                let by_row = base + V::splat(9 * row as u16) - outside;
                for (column, &term) in by_column.iter().enumerate() {
                    in_order[3 * row + column] =
                        keys[place(band, stack, row, column)] + by_row + term;
                }
            }
            best[3 * band + stack] = least(&in_order);
        }
    }
    let four_left = sum(&rows).equal_lanes(V::splat(4 * (CELL_MASK + 1)));
    Choice { key: least(&best), four_left }
}
