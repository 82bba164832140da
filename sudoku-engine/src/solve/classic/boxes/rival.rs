//! Looking for a second solution, beside one that is known.

use super::super::Row;
use super::super::vector::{Backend, Boxes, Task, each};
use super::stack::{Stack, room};
use super::{CELLS, Outcome, Position};

/// Whether `row` has a solution that differs from `known` in one of the blank cells of `orbit`.
pub(crate) struct Rival<'a> {
    pub(crate) row: &'a Row,
    pub(crate) known: &'a Row,
    pub(crate) orbit: &'a [usize],
}

impl Task for Rival<'_> {
    type Output = bool;

    #[inline(always)]
    fn run<B: Backend>(self) -> bool {
        let mut room = room();
        let mut stack = Stack::new(&mut room);
        let mut alike = Position::<B::Boxes>::new(self.row);
        for &cell in self.orbit {
            let mut position = alike.split_at(cell, self.known[cell]);
            loop {
                match position.propagate() {
                    Outcome::Solved => return true,
                    Outcome::Stuck => stack.push(position.guess()),
                    Outcome::Dead => match stack.pop() {
                        Some(branch) => position = branch,
                        None => break,
                    },
                }
            }
        }
        false
    }
}

impl<V: Boxes> Position<V> {
    /// Gives a cell one digit, and returns the position in which it has the others.
    #[inline(always)]
    fn split_at(&mut self, cell: usize, digit: u8) -> Self {
        let chosen = each!(at in 9 => V::load(&CELLS.0[at]).equals(V::splat(cell as u16)));
        let digit = V::splat(1 << (digit - 1));
        let rest = each!(at in 9 => self.0[at].without(chosen[at] & digit));
        self.0 = each!(at in 9 => self.0[at].without(chosen[at].without(digit)));
        Self(rest)
    }
}
