//! Cells equally far from the middle of a line make pairs with one sum.

use super::{About, Lie, Rule};
use crate::board::relation::Lowering;
use crate::board::{Cell, Clue, Filled};

pub(super) struct Zipper;

impl Rule for Zipper {
    fn about(&self) -> About {
        About::new(Lie::Cells(2), &[]).turning().inked(0xc5bcf7, "Z")
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        let groups = groups(clue);
        groups.iter().all(|group| grid.sum(group) == grid.sum(&groups[0]))
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        out.equal_sums(groups(clue));
    }
}

/// The pairs, and a middle cell alone.
fn groups(clue: &Clue) -> Vec<Vec<Cell>> {
    let middle = (clue.cells.len() % 2 == 1).then(|| vec![clue.cells[clue.cells.len() / 2]]);
    clue.mirrored_pairs().map(Vec::from).chain(middle).collect()
}
