//! Some cells, each times a weight, add up to a number.

use super::{About, Checked, Lie, Rule, ensure, in_range, value_in};
use crate::board::glyph::Sketch;
use crate::board::relation::Lowering;
use crate::board::{Cell, Clue, Filled, Frame};

const MOST_WEIGHT: i32 = 1000;

pub(super) struct Sum;

impl Rule for Sum {
    fn about(&self) -> About {
        About::new(Lie::Path(1), &["value", "weights?"]).turning().worded()
    }

    fn check(&self, clue: &Clue, frame: Frame) -> Checked {
        let (weights, cells) = (clue.weights.len(), clue.cells.len());
        ensure(weights == 0 || weights == cells, || {
            format!("it has {weights} `weights` for {cells} cells")
        })?;
        for &weight in &clue.weights {
            in_range("weights", weight, -MOST_WEIGHT..=MOST_WEIGHT)?;
        }
        let bound = |pick: fn(i32, i32) -> i32| {
            terms(clue).map(|(_, weight)| pick(weight, weight * frame.top())).sum()
        };
        value_in(clue, bound(i32::min)..=bound(i32::max))
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        terms(clue).map(|(cell, weight)| grid.at(cell) * weight).sum::<i32>() == clue.number()
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        out.weighted_sum(terms(clue), clue.number());
    }

    fn glyphs(&self, clue: &Clue, out: &mut Sketch) {
        out.trace(&clue.cells);
    }
}

fn terms(clue: &Clue) -> impl Iterator<Item = (Cell, i32)> {
    clue.cells.iter().copied().zip(clue.weights.iter().copied().chain(std::iter::repeat(1)))
}
