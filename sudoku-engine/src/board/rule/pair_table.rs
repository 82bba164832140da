//! Pairs of some cells hold only the pairs of digits that are listed.

use std::collections::BTreeSet;

use super::{About, Lie, Rule};
use crate::board::glyph::Sketch;
use crate::board::relation::Lowering;
use crate::board::{Clue, Filled, Pairs};
use crate::sorting::inserted;

pub(super) struct PairTable;

impl Rule for PairTable {
    fn about(&self) -> About {
        About::new(Lie::Path(2), &["pairs", "allowed"]).turning().worded()
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        match clue.pairs {
            Some(Pairs::All) => grid.each_pair(&clue.cells, allows(clue)),
            _ => grid.each_link(&clue.cells, allows(clue)),
        }
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        let table = out.table(allows(clue));
        match clue.pairs {
            Some(Pairs::All) => out.every_pair(&clue.cells, &table),
            _ => out.chain(&clue.cells, &table),
        }
    }

    fn glyphs(&self, clue: &Clue, out: &mut Sketch) {
        out.trace(&clue.cells);
    }
}

fn allows(clue: &Clue) -> impl Fn(i32, i32) -> bool {
    let pairs = clue.allowed.iter().map(|pair| pair.map(|digit| i32::from(digit.get())));
    let pairs: BTreeSet<[i32; 2]> = inserted(pairs);
    move |a, b| pairs.contains(&[a, b])
}
