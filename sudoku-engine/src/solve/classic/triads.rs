//! Deduction on *triads*, the three cells where a line crosses a box.
//!
//! A band's row triads make a 3×3 matrix, box by row, in which each digit takes one triad of each
//! box and one of each row: a permutation. So a digit stays in a triad only while one of the two
//! ways to complete that permutation is open. The same goes for the column triads of a stack. This
//! one rule clears a solved digit from its row and column, and does pointing and claiming too.

use super::vector::{Vector, each, in_two};

/// The cells of a box, in reading order.
pub(crate) type Block<V> = [V; 9];

/// A set of digits for each triad of a box.
#[derive(Clone, Copy)]
pub(crate) struct Triads<V> {
    pub(crate) rows: [V; 3],
    pub(crate) columns: [V; 3],
}

impl<V: Vector> Triads<V> {
    /// The digits that are in any cell of each triad.
    #[inline(always)]
    pub(crate) fn of(&[a, b, c, d, e, f, g, h, i]: &Block<V>) -> Self {
        Self { rows: [a | b | c, d | e | f, g | h | i], columns: [a | d | g, b | e | h, c | f | i] }
    }

    /// The digits open in each triad. A solved cell's digit leaves the triads parallel to its own.
    #[inline(always)]
    pub(super) fn open_in(block: &Block<V>) -> Self {
        let (any, solved) = (Self::of(block), Self::of(&each!(at in 9 => block[at].if_solved())));
        Self {
            rows: each!(line in 3 => any.rows[line].without(in_others(solved.rows, line))),
            columns: each!(line in 3 => any.columns[line].without(in_others(solved.columns, line))),
        }
    }

    /// Narrows the cells to their triads. A digit with one row and one column left in the box is a
    /// hidden single where they cross.
    #[inline(always)]
    pub(super) fn narrow(&self, block: &Block<V>) -> Block<V> {
        let unplaced = in_two(self.rows) | in_two(self.columns);
        each!(at in 9 => (block[at] & self.rows[at / 3] & self.columns[at % 3]).keep_single(unplaced))
    }

    /// The digits that have a place in the box.
    #[inline(always)]
    pub(super) fn digits(&self) -> V {
        let ([a, b, c], [d, e, f]) = (self.rows, self.columns);
        (a | b | c) & (d | e | f)
    }
}

/// The digits of a box's three triads whose permutation the other two boxes can complete.
#[inline(always)]
pub(super) fn in_permutations<V: Vector>(open: [V; 3], one: [V; 3], other: [V; 3]) -> [V; 3] {
    each!(line in 3 => {
        let (next, last) = ((line + 1) % 3, (line + 2) % 3);
        open[line] & (one[next] & other[last] | one[last] & other[next])
    })
}

/// The bits of the two that are not at `index`.
#[inline(always)]
pub(crate) fn in_others<V: Vector>(three: [V; 3], index: usize) -> V {
    three[(index + 1) % 3] | three[(index + 2) % 3]
}
