//! A line can be cut into runs that each add up to a number.

use super::{About, Checked, Lie, Rule, value_in};
use crate::board::relation::{Lowering, Machine};
use crate::board::{Clue, Filled, Frame};

pub(super) struct SumLine;

impl Rule for SumLine {
    fn about(&self) -> About {
        About::new(Lie::Cells(1), &["value", "loop?"]).turning().inked(0xcfae87, "T")
    }

    fn usual_value(&self, _: Frame) -> Option<i32> {
        Some(10)
    }

    fn check(&self, clue: &Clue, frame: Frame) -> Checked {
        value_in(clue, 1..=clue.cells.len() as i32 * frame.top())
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        let digits = grid.along(&clue.cells);
        let is_cut_from = |start: usize| {
            let mut turned = digits[start..].iter().chain(&digits[..start]);
            let run = turned.try_fold(0, |run, digit| {
                (run + digit <= clue.number()).then_some((run + digit) % clue.number())
            });
            run == Some(0)
        };
        (0..if clue.is_loop { digits.len() } else { 1 }).any(is_cut_from)
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        out.automaton(&clue.cells, &Runs { total: clue.number(), is_loop: clue.is_loop });
    }
}

/// Its state is the sum of the run so far, and what that was at the start: a loop may start in the
/// middle of a run, and must end there.
struct Runs {
    total: i32,
    is_loop: bool,
}

impl Machine for Runs {
    type State = (i32, i32);

    fn starts(&self) -> Vec<(i32, i32)> {
        (0..if self.is_loop { self.total } else { 1 }).map(|run| (run, run)).collect()
    }

    fn next(
        &self,
        (start, run): (i32, i32),
        _: usize,
        digit: i32,
    ) -> impl IntoIterator<Item = (i32, i32)> {
        (run + digit <= self.total).then_some((start, (run + digit) % self.total))
    }

    fn accepts(&self, (start, run): (i32, i32)) -> bool {
        start == run
    }
}
