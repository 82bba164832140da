//! Singles and nothing else, which is how a batch of puzzles starts to be graded.

use super::super::vector::{Backend, Lanes, Task, Vector};
use super::super::{ALL_DIGITS, Row};
use super::board::{Board, candidates, digits};
use super::place;
use super::propagate::load_box;
use crate::board::classic_row_column_box;

/// Writes in `rows` the digits that singles place. Its output says which rows that solved.
pub(crate) struct FillSingles<'a> {
    pub(crate) rows: &'a mut [Row],
}

impl Task for FillSingles<'_> {
    type Output = Vec<bool>;

    #[inline(always)]
    fn run<B: Backend>(self) -> Vec<bool> {
        let mut finished = Vec::with_capacity(self.rows.len());
        for rows in self.rows.chunks_mut(B::Lanes::WIDTH) {
            let mut board = Board::<B::Lanes>::new();
            for (lane, row) in rows.iter().enumerate() {
                board.write(lane, &candidates(row));
            }
            board.transpose();
            let solved = fill(&mut board.0);
            board.transpose();
            for (lane, row) in rows.iter_mut().enumerate() {
                *row = digits(&board.read(lane));
                finished.push(solved >> lane & 1 == 1);
            }
        }
        finished
    }
}

/// Places singles until no lane has one, and returns the lanes that are solved.
#[inline(always)]
fn fill<V: Lanes>(cells: &mut [V; 88]) -> u32 {
    let zero = V::splat(0);
    // The digits solved in each row, column and box.
    let mut placed = [[zero; 9]; 3];
    for (cell, &candidates) in cells[..81].iter().enumerate() {
        for (placed, house) in placed.iter_mut().zip(classic_row_column_box(cell)) {
            placed[house] = placed[house] | candidates.if_solved();
        }
    }
    loop {
        // Lines cost more to look at than boxes, and seldom have more to say.
        let before = sweep::<V>(cells, &mut placed, None);
        let crowded = crowded_in_lines(cells);
        let after = sweep::<V>(cells, &mut placed, Some(&crowded));
        if after.equal_lanes(before).count_ones() as usize == V::WIDTH {
            break;
        }
    }
    let mut everywhere = V::splat(ALL_DIGITS);
    for &digits in placed.as_flattened() {
        everywhere = everywhere & digits;
    }
    everywhere.equal_lanes(V::splat(ALL_DIGITS))
}

/// One pass over the boxes, each of which sees what the ones before it placed. It returns the sum
/// of all the candidate masks, which changes exactly when they do.
#[inline(always)]
fn sweep<V: Lanes>(
    cells: &mut [V; 88],
    [in_row, in_column, in_box]: &mut [[V; 9]; 3],
    lines: Option<&[[V; 9]; 2]>,
) -> V {
    let mut sum = V::splat(0);
    for band in 0..3 {
        for stack in 0..3 {
            let mut block = load_box(cells, band, stack);
            let block = block.as_chunks_mut::<3>().0;
            let (number, top, left) = (3 * band + stack, 3 * band, 3 * stack);
            for row in 0..3 {
                for column in 0..3 {
                    let (cell, taken) = (
                        block[row][column],
                        in_box[number] | in_row[top + row] | in_column[left + column],
                    );
                    block[row][column] = cell.without(taken.where_any(cell.spare()));
                }
            }
            let in_this_box = crowded(block.as_flattened());
            for row in 0..3 {
                for column in 0..3 {
                    let crowded = match lines {
                        Some([rows, columns]) => {
                            in_this_box & rows[top + row] & columns[left + column]
                        }
                        None => in_this_box,
                    };
                    let cell = block[row][column]
                        .without(crowded.where_any(block[row][column].without(crowded)));
                    cells[place(band, stack, row, column)] = cell;
                    sum = sum + cell;
                    block[row][column] = cell.if_solved();
                }
            }
            for line in 0..3 {
                let across = block[line][0] | block[line][1] | block[line][2];
                in_row[top + line] = in_row[top + line] | across;
                in_column[left + line] =
                    in_column[left + line] | block[0][line] | block[1][line] | block[2][line];
                in_box[number] = in_box[number] | across;
            }
        }
    }
    sum
}

/// The digits with more than one place in each row, and in each column.
#[inline(always)]
fn crowded_in_lines<V: Lanes>(cells: &[V; 88]) -> [[V; 9]; 2] {
    let mut lines = [[V::splat(0); 9]; 2];
    for line in 0..9 {
        lines[0][line] = crowded(&cells[9 * line..][..9]);
        lines[1][line] = crowded(cells[line..].iter().step_by(9).take(9));
    }
    lines
}

/// The digits that are in more than one of `cells`.
#[inline(always)]
fn crowded<'a, V: Lanes + 'a>(cells: impl IntoIterator<Item = &'a V>) -> V {
    let (mut once, mut twice) = (V::splat(0), V::splat(0));
    for &cell in cells {
        (once, twice) = (once | cell, twice | once & cell);
    }
    twice
}
