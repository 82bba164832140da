//! Any so many cells in a row on a line leave different remainders.

use super::{About, Checked, Lie, Rule, value_in};
use crate::board::relation::{Lowering, Machine, Role};
use crate::board::{Cell, Clue, Filled, Frame};

/// With more classes, there are too many ways to order them.
const MOST_ORDERED: usize = 6;

pub(super) struct Modular;

impl Rule for Modular {
    fn about(&self) -> About {
        About::new(Lie::Cells(2), &["value", "loop?"]).turning().inked(0x62d3c8, "M")
    }

    fn usual_value(&self, _: Frame) -> Option<i32> {
        Some(3)
    }

    fn check(&self, clue: &Clue, frame: Frame) -> Checked {
        value_in(clue, 2..=frame.top())
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        remainders(clue).holds(clue, grid)
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        remainders(clue).lower(clue, out);
    }
}

fn remainders(clue: &Clue) -> Classes<impl Fn(i32) -> i32> {
    Classes { count: clue.number() as usize, of: |digit| digit % clue.number() }
}

/// Digits in classes, numbered from 0, of which a line has one each in any `count` cells in a row.
pub(super) struct Classes<F> {
    pub(super) count: usize,
    pub(super) of: F,
}

impl<F: Fn(i32) -> i32> Classes<F> {
    fn cells(&self, clue: &Clue) -> Vec<Cell> {
        clue.around(if clue.cells.len() > self.count { self.count - 1 } else { 0 })
    }

    pub(super) fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        let cells = self.cells(clue);
        let mut windows = cells.windows(self.count.min(cells.len()));
        windows.all(|window| grid.each_pair(window, |a, b| (self.of)(a) != (self.of)(b)))
    }

    pub(super) fn lower(&self, clue: &Clue, out: &mut Lowering) {
        let cells = self.cells(clue);
        let tables =
            [false, true].map(|same| out.table(|a, b| ((self.of)(a) == (self.of)(b)) == same));
        for (stride, start) in
            (1..=self.count).flat_map(|stride| (0..stride).map(move |start| (stride, start)))
        {
            let every: Vec<Cell> = cells.iter().skip(start).step_by(stride).copied().collect();
            out.chain(&every, &tables[usize::from(stride == self.count)]);
        }
        if (3..=MOST_ORDERED.min(cells.len())).contains(&self.count) {
            out.with_role(Role::Implied, |out| out.automaton(&cells[..self.count], self));
        }
    }
}

/// Its state has a bit for each class that it has met.
impl<F: Fn(i32) -> i32> Machine for Classes<F> {
    type State = u32;

    fn starts(&self) -> Vec<u32> {
        vec![0]
    }

    fn next(&self, met: u32, _: usize, digit: i32) -> impl IntoIterator<Item = u32> {
        let class = 1 << (self.of)(digit);
        (met & class == 0).then_some(met | class)
    }
}
