//! Counting each digit's places in every row, column and box.

use crate::solve::classic::triads::Block;
use crate::solve::classic::vector::{Boxes, each};

/// A set of digits for each house of each box.
#[derive(Clone, Copy)]
pub(super) struct Houses<V> {
    pub(super) rows: [V; 3],
    pub(super) columns: [V; 3],
    pub(super) block: V,
}

impl<V: Boxes> Houses<V> {
    /// The digits that each house has in at least `N` of `cells`.
    #[inline(always)]
    pub(super) fn with<const N: usize>(cells: &Block<V>) -> Self {
        let zero = V::splat(0);
        let mut houses = Self { rows: [zero; 3], columns: [zero; 3], block: zero };
        let mut in_rows = [[zero; N]; 3];
        for line in 0..3 {
            in_rows[line] = count([cells[3 * line], cells[3 * line + 1], cells[3 * line + 2]]);
            let in_column: [V; N] = count([cells[line], cells[line + 3], cells[line + 6]]);
            let (mut along, mut down) = ([in_rows[line]; 3], [in_column; 3]);
            for depth in 0..N {
                [along[1][depth], along[2][depth]] = in_rows[line][depth].other_stacks();
                [down[1][depth], down[2][depth]] = in_column[depth].other_bands();
            }
            (houses.rows[line], houses.columns[line]) = (total(along), total(down));
        }
        Self { block: total(in_rows), ..houses }
    }

    /// The sets of a cell's row, column and box.
    #[inline(always)]
    pub(super) fn of(&self, at: usize) -> [V; 3] {
        [self.rows[at / 3], self.columns[at % 3], self.block]
    }

    /// The digits in any of a cell's three sets.
    #[inline(always)]
    pub(super) fn any(&self, at: usize) -> V {
        self.block | self.rows[at / 3] | self.columns[at % 3]
    }

    /// The digits in all of a cell's three sets.
    #[inline(always)]
    pub(super) fn all(&self, at: usize) -> V {
        self.block & self.rows[at / 3] & self.columns[at % 3]
    }

    /// These sets without the digits of `other`'s.
    #[inline(always)]
    pub(super) fn without(&self, other: &Self) -> Self {
        Self {
            rows: each!(line in 3 => self.rows[line].without(other.rows[line])),
            columns: each!(line in 3 => self.columns[line].without(other.columns[line])),
            block: self.block.without(other.block),
        }
    }
}

/// The digits that are in at least one of the cells, in at least two, and so on.
#[inline(always)]
fn count<V: Boxes, const N: usize>([a, b, c]: [V; 3]) -> [V; N] {
    let counts = [a | b | c, a & b | c & (a | b), a & b & c];
    each!(depth in N => counts[depth])
}

/// The digits whose three counts come to at least `N`.
#[inline(always)]
fn total<V: Boxes, const N: usize>([a, b, c]: [[V; N]; 3]) -> V {
    let in_one = a[N - 1] | b[N - 1] | c[N - 1];
    let [_, in_two, in_three] = count([a[0], b[0], c[0]]);
    match N {
        1 => in_one,
        2 => in_one | in_two,
        _ => in_one | in_three | in_two & (a[1] | b[1] | c[1]),
    }
}
