//! No neighbours, but for some, have certain differences, ratios or sums.

use std::collections::BTreeSet;

use super::{About, Checked, Lie, Rule, ensure, in_range};
use crate::board::relation::Lowering;
use crate::board::{Cell, Clue, Filled, Frame};
use crate::sorting::inserted;

pub(super) struct Negative;

impl Rule for Negative {
    fn about(&self) -> About {
        About::new(Lie::Free, &["difference?", "ratio?", "sum?", "except?"]).turning().worded()
    }

    fn check(&self, clue: &Clue, frame: Frame) -> Checked {
        let top = frame.top();
        let lists = [
            ("difference", &clue.difference, 1..=top - 1),
            ("ratio", &clue.ratio, 2..=top),
            ("sum", &clue.sum, 2..=2 * top),
        ];
        ensure(lists.iter().any(|(_, list, _)| !list.is_empty()), || {
            "it needs `difference`, `ratio` or `sum`".into()
        })?;
        for (field, list, range) in lists {
            ensure(list.len() <= range.clone().count(), || {
                format!("its `{field}` has a number twice")
            })?;
            list.iter().try_for_each(|&number| in_range(field, number, range.clone()))?;
        }
        clue.except.iter().try_for_each(|&[a, b]| {
            ensure(a.neighbours(frame.side()).any(|cell| cell == b), || {
                format!("{a} and {b}, in `except`, are not neighbours")
            })
        })
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        bound(clue, grid.frame).all(|pair| grid.each_link(&pair, allows(clue)))
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        let table = out.table(allows(clue));
        bound(clue, out.frame).for_each(|pair| out.chain(&pair, &table));
    }
}

fn allows(clue: &Clue) -> impl Fn(i32, i32) -> bool {
    |a, b| {
        !clue.difference.contains(&(a - b).abs())
            && !clue.sum.contains(&(a + b))
            && !clue.ratio.iter().any(|ratio| a == b * ratio || b == a * ratio)
    }
}

/// The neighbours that it is about.
fn bound(clue: &Clue, frame: Frame) -> impl Iterator<Item = [Cell; 2]> {
    let free: BTreeSet<[Cell; 2]> =
        inserted(clue.except.iter().map(|&[a, b]| [a.min(b), a.max(b)]));
    frame.edges().filter(move |pair| !free.contains(pair))
}
