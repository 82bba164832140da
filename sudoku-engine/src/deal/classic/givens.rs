//! The givens of a classic puzzle while it is being dug.

use crate::board::classic_row_column_box;
use crate::logic::Level;
use crate::logic::quick::{self, Reach};
use crate::solve::classic::{self, Row, Supported};

pub(super) struct Givens<'a> {
    solution: &'a Row,
    kernel: Supported,
    row: Row,
    count: usize,
    /// For each row, column and box, a bit for each digit that is given there.
    digits_in: [[u16; 9]; 3],
    /// For each digit, a bit for each row, and for each column, where it is given.
    lines_with: [[u16; 2]; 9],
    /// For each box, a bit for each cell that is blank.
    blanks_in: [u16; 9],
    /// For each row, and each column, the cell where the solution has each digit.
    cell_of: [[[u8; 10]; 9]; 2],
}

/// A cell's row, column and box, and its place in that box.
const PLACES: [[usize; 4]; 81] = {
    let mut places = [[0; 4]; 81];
    let mut cell = 0;
    while cell < 81 {
        let [row, column, block] = classic_row_column_box(cell);
        places[cell] = [row, column, block, row % 3 * 3 + column % 3];
        cell += 1;
    }
    places
};

impl<'a> Givens<'a> {
    pub(super) fn all_of(solution: &'a Row, kernel: Supported) -> Self {
        let (digits_in, lines_with) = ([[0x1ff; 9]; 3], [[0x1ff; 2]; 9]);
        let mut cell_of = [[[0; 10]; 9]; 2];
        for (cell, (&digit, [row, column, ..])) in (0..).zip(solution.iter().zip(PLACES)) {
            cell_of[0][row][usize::from(digit)] = cell;
            cell_of[1][column][usize::from(digit)] = cell;
        }
        Self {
            cell_of,
            solution,
            kernel,
            row: *solution,
            count: 81,
            digits_in,
            lines_with,
            blanks_in: [0; 9],
        }
    }

    pub(super) fn row(&self) -> &Row {
        &self.row
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    pub(super) fn reach(&self, ceiling: Level) -> Reach {
        quick::reach(self.kernel, &self.row, ceiling)
    }

    pub(super) fn is_within(&self, ceiling: Level) -> bool {
        matches!(self.reach(ceiling), Reach::Finished(_))
    }

    /// Whether the puzzle is still unique, now that `orbit` has been taken.
    pub(super) fn is_unique_without(&self, orbit: &[usize]) -> bool {
        !orbit.iter().any(|&cell| self.can_swap(cell))
            && !classic::has_other_solution(self.kernel, &self.row, self.solution, orbit)
    }

    /// Takes each of the given `orbits` that leaves the puzzle `fit`. It must be fit to begin with,
    /// and so is not asked about an orbit that singles put straight back.
    pub(super) fn dig(&mut self, orbits: &[&[usize]], fit: impl Fn(&Self, &[usize]) -> bool) {
        for orbit in orbits {
            if self.row[orbit[0]] != 0 {
                self.take(orbit);
                if !orbit.iter().all(|&cell| self.is_single(cell)) && !fit(self, orbit) {
                    self.give(orbit);
                }
            }
        }
    }

    pub(super) fn take(&mut self, orbit: &[usize]) {
        orbit.iter().for_each(|&cell| self.toggle(cell));
        self.count -= orbit.len();
    }

    pub(super) fn give(&mut self, orbit: &[usize]) {
        orbit.iter().for_each(|&cell| self.toggle(cell));
        self.count += orbit.len();
    }

    fn toggle(&mut self, cell: usize) {
        let ([row, column, block, place], digit) =
            (PLACES[cell], usize::from(self.solution[cell] - 1));
        self.row[cell] ^= self.solution[cell];
        for (digits, house) in self.digits_in.iter_mut().zip([row, column, block]) {
            digits[house] ^= 1 << digit;
        }
        self.lines_with[digit][0] ^= 1 << row;
        self.lines_with[digit][1] ^= 1 << column;
        self.blanks_in[block] ^= 1 << place;
    }

    /// Whether a blank cell is among a few blanks that two lines of a band or stack could exchange.
    /// That is about half of the second solutions that digging meets, and far cheaper than a search.
    fn can_swap(&self, cell: usize) -> bool {
        const LONGEST_CYCLE: usize = 4;
        const OTHER_LINES: [[usize; 2]; 9] =
            [[1, 2], [0, 2], [0, 1], [4, 5], [3, 5], [3, 4], [7, 8], [6, 8], [6, 7]];
        let (digit, mut can_swap) = (self.solution[cell], false);
        for (kind, step) in [9, 1].into_iter().enumerate() {
            let line = PLACES[cell][kind];
            for other in OTHER_LINES[line] {
                let (mut next, mut cycle) = (digit, 0);
                for _ in 0..LONGEST_CYCLE {
                    let here = usize::from(self.cell_of[kind][line][usize::from(next)]);
                    next = self.solution[here + step * other - step * line];
                    cycle |= 1 << (next - 1);
                }
                let given = self.digits_in[kind][line] | self.digits_in[kind][other];
                can_swap |= (cycle & given == 0) & (cycle >> (digit - 1) & 1 == 1);
            }
        }
        can_swap
    }

    /// Whether the givens alone make a blank cell a naked single, or a hidden single in its box.
    fn is_single(&self, cell: usize) -> bool {
        const ROWS_OF_BOX: [u16; 8] = [0, 0o7, 0o70, 0o77, 0o700, 0o707, 0o770, 0o777];
        let ([row, column, block, place], digit) =
            (PLACES[cell], usize::from(self.solution[cell] - 1));
        let seen = self.digits_in[0][row] | self.digits_in[1][column] | self.digits_in[2][block];
        let [rows, columns] = self.lines_with[digit];
        let blocked = ROWS_OF_BOX[usize::from(rows >> (row / 3 * 3) & 7)]
            | ((columns >> (column / 3 * 3) & 7) * 0o111);
        seen | 1 << digit == 0x1ff || self.blanks_in[block] & !blocked == 1 << place
    }
}
