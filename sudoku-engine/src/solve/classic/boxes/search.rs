//! Searching one puzzle, for as long as it looks easy.

use super::super::lanes::Node;
use super::super::vector::{Backend, Task};
use super::super::{Ledger, Row};
use super::stack::{Stack, room};
use super::{Outcome, Position};

/// When the branches ended, times those still open, come to this, the rest of the tree is likely to
/// be wide enough to fill the lanes. A small build leaves the lanes out.
const HAND_OVER: usize = 60;

/// Searches `row` as job 0, and reports to `ledger`. Its output is the branches left for the lanes.
pub(crate) struct Search<'a, L> {
    pub(crate) row: &'a Row,
    pub(crate) ledger: &'a mut L,
}

impl<L: Ledger> Task for Search<'_, L> {
    type Output = Vec<Node>;

    #[inline(always)]
    fn run<B: Backend>(self) -> Vec<Node> {
        let mut position = Position::<B::Boxes>::new(self.row);
        let mut room = room();
        let (mut stack, mut ends) = (Stack::new(&mut room), 0);
        loop {
            match position.propagate() {
                Outcome::Stuck if self.ledger.guessed(0).is_break() => return Vec::new(),
                Outcome::Stuck => stack.push(position.guess()),
                Outcome::Solved if self.ledger.found(0, &position.solution()).is_break() => {
                    return Vec::new();
                }
                Outcome::Solved | Outcome::Dead => {
                    ends += 1;
                    if !crate::IS_SMALL && ends * stack.len() >= HAND_OVER {
                        break;
                    }
                    let Some(branch) = stack.pop() else { return Vec::new() };
                    position = branch;
                }
            }
        }
        let mut nodes = Vec::with_capacity(stack.len());
        while let Some(branch) = stack.pop() {
            nodes.push(branch.to_node());
        }
        nodes
    }
}
