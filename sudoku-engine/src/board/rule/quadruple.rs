//! Some digits each appear in some cells, at least as often as they are listed.

use super::{About, Checked, Rule, Shape, ensure};
use crate::board::relation::Lowering;
use crate::board::{Clue, Filled, Frame};

pub(super) struct Quadruple;

impl Rule for Quadruple {
    fn about(&self) -> About {
        About::new(Shape::Cells(1), &["digits"]).turning()
    }

    fn check(&self, clue: &Clue, _: Frame) -> Checked {
        let (digits, cells) = (clue.digits.len(), clue.cells.len());
        ensure(digits <= cells, || format!("it has {digits} digits for {cells} cells"))
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        grid.frame.each_digit().all(|digit| grid.times(&clue.cells, digit) >= listed(clue, digit))
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        out.count(&clue.cells, |digit, times| times >= listed(clue, digit));
    }
}

fn listed(clue: &Clue, digit: i32) -> i32 {
    clue.digits.iter().filter(|listed| i32::from(listed.get()) == digit).count() as i32
}
