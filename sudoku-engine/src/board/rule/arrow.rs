//! The digits along an arrow add up to the number in its bulb.

use super::{About, Checked, Rule, Shape, ensure, no_repeats};
use crate::board::relation::Lowering;
use crate::board::{Clue, Filled, Frame};

pub(super) struct Arrow;

impl Rule for Arrow {
    fn about(&self) -> About {
        About::new(Shape::Cells(1), &["bulb"]).turning()
    }

    fn check(&self, clue: &Clue, _: Frame) -> Checked {
        ensure(clue.bulb.len() <= 3, || "its bulb has more than 3 cells".into())?;
        no_repeats(&[&clue.bulb[..], &clue.cells].concat())
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        let bulb = grid.along(&clue.bulb);
        bulb[1..].iter().all(|&digit| digit <= 9)
            && bulb.iter().fold(0, |number, digit| 10 * number + digit) == grid.sum(&clue.cells)
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        if out.frame.top() > 9 {
            out.among(&clue.bulb[1..], |digit| digit <= 9);
        }
        let bulb = clue.bulb.iter().rev().copied().zip([-1, -10, -100]);
        out.weighted_sum(clue.cells.iter().map(|&cell| (cell, 1)).chain(bulb), 0);
    }
}
