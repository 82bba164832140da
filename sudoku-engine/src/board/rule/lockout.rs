//! The ends of a line are far apart, and its other digits lie outside their range.

use super::between::Ends;
use super::{About, Checked, Rule, Shape, value_in};
use crate::board::relation::Lowering;
use crate::board::{Clue, Filled, Frame};

pub(super) struct Lockout;

impl Rule for Lockout {
    fn about(&self) -> About {
        About::new(Shape::Cells(2), &["value"]).turning()
    }

    fn usual_value(&self, frame: Frame) -> Option<i32> {
        Some(frame.top() / 2)
    }

    fn check(&self, clue: &Clue, frame: Frame) -> Checked {
        value_in(clue, 1..=frame.top() - 1)
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        let ([a, b], inner) = clue.ends_and_inner();
        let (low, high) = (grid.at(a).min(grid.at(b)), grid.at(a).max(grid.at(b)));
        high - low >= clue.number()
            && grid.along(inner).iter().all(|digit| !(low..=high).contains(digit))
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        let (ends, inner) = clue.ends_and_inner();
        let machine =
            Ends { gap: clue.number(), allows: |digit, low, high| digit < low || high < digit };
        out.automaton(&[&ends, inner].concat(), &machine);
    }
}
