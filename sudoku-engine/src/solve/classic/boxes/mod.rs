//! One position, with a box in each lane.
//!
//! There is a vector for each of a box's nine cells, so a whole position stays in registers. The
//! deductions are those of [`lanes`](super::lanes), but one pass does all nine boxes, which hear
//! from each other by turning the lanes ([`propagate`]). None of it waits for other puzzles, so it
//! is the faster way to answer one ([`search`]).

mod guess;
mod propagate;
mod rival;
mod search;
mod stack;

pub(crate) use propagate::Outcome;
pub(super) use rival::Rival;
pub(super) use search::Search;

use super::Row;
use super::lanes::Node;
use super::triads::Block;
use super::vector::{Boxes, each};

/// Each cell's candidates. The kernels call a cell's place in its box `at`.
#[derive(Clone, Copy)]
pub(crate) struct Position<V>(pub(crate) Block<V>);

/// A position outside any kernel.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(crate) struct Stored(pub(crate) [[u16; 16]; 9]);

/// The cell of each lane of each vector, by its place in reading order.
pub(crate) const CELLS: Stored = {
    let mut cells = [[0; 16]; 9];
    let mut index = 0;
    while index < 9 * 16 {
        let (at, lane) = (index / 16, index % 16);
        cells[at][lane] = (27 * (lane / 4 % 3) + 9 * (at / 3) + 3 * (lane % 4 % 3) + at % 3) as u16;
        index += 1;
    }
    Stored(cells)
};

impl Stored {
    /// The candidates of the cell at this place in reading order.
    #[inline(always)]
    pub(crate) fn cell(&self, cell: usize) -> u16 {
        self.0[cell / 9 % 3 * 3 + cell % 3][cell / 27 * 4 + cell % 9 / 3]
    }
}

impl<V: Boxes> Position<V> {
    /// The starting position of a row whose values are at most 9.
    #[inline(always)]
    pub(crate) fn new(row: &Row) -> Self {
        // The low and the high byte of each value's candidates.
        const LOW: [u8; 16] = [0xff, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];
        const HIGH: [u8; 16] = [1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0];
        const EVERY_THIRD: [u16; 16] = [0, 3, 6, 0, 8, 11, 14, 8, 0, 3, 6, 0, 8, 11, 14, 8];
        let mut cells = [V::splat(0); 9];
        for (line, cells) in cells.as_chunks_mut::<3>().0.iter_mut().enumerate() {
            for (column, cell) in cells.iter_mut().enumerate() {
                // Eight values of each band's row. The last column's start early, to end with it.
                let (start, skip) = (9 * line + column / 2, column.min(1) as u16);
                let mut tables = [[0; 16]; 2];
                for (band, values) in tables.as_flattened_mut().chunks_mut(8).enumerate() {
                    values.copy_from_slice(&row[27 * (band % 3) + start..][..8]);
                }
                let values = V::look_up(tables, V::load(&EVERY_THIRD) + V::splat(skip));
                *cell = V::look_up([LOW; 2], values) | V::look_up([HIGH; 2], values).shl(8);
            }
        }
        Self(cells)
    }

    /// The candidates of the unsolved cells, and none for the rest.
    #[inline(always)]
    pub(crate) fn open(&self) -> Block<V> {
        each!(at in 9 => self.0[at].where_any(self.0[at].spare()))
    }

    #[inline(always)]
    pub(crate) fn load(stored: &Stored) -> Self {
        Self(each!(at in 9 => V::load(&stored.0[at])))
    }

    #[inline(always)]
    pub(crate) fn store(&self) -> Stored {
        let mut stored = Stored::default();
        for at in 0..9 {
            self.0[at].store(&mut stored.0[at]);
        }
        stored
    }

    /// The digits of a solved position.
    #[inline(always)]
    fn solution(&self) -> Row {
        let one = V::splat(1);
        let digits = Self(each!(at in 9 => (self.0[at] - one).count_ones() + one)).store();
        let mut row = [0; 81];
        for band in 0..3 {
            for at in 0..9 {
                for lane in 4 * band..4 * band + 3 {
                    row[27 * band + 9 * (at / 3) + 3 * (lane % 4) + at % 3] =
                        digits.0[at][lane] as u8;
                }
            }
        }
        row
    }

    /// The position as the lanes hold one.
    #[inline(always)]
    fn to_node(self) -> Node {
        let (stored, mut node) = (self.store(), Node::default());
        for cell in 0..81 {
            node.as_flattened_mut()[cell] = stored.cell(cell);
        }
        node
    }
}

/// Gives every box the bits that any of the nine has.
#[inline(always)]
pub(crate) fn in_any_box<V: Boxes>(lanes: V) -> V {
    let [next, last] = lanes.other_stacks();
    let in_band = lanes | next | last;
    let [next, last] = in_band.other_bands();
    in_band | next | last
}
