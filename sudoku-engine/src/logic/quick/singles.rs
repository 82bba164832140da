//! Singles alone. The solver's own propagation would do pointing and claiming too.

use super::houses::Houses;
use crate::solve::classic::boxes::{Outcome, Position, Stored};
use crate::solve::classic::vector::{Backend, Boxes, Task, each, in_any, sum};
use crate::solve::classic::{ALL_DIGITS, Row};

/// Writes to `position` where singles take `row`.
pub(super) struct Fill<'a> {
    pub(super) row: &'a Row,
    pub(super) position: &'a mut Stored,
}

impl Task for Fill<'_> {
    type Output = Outcome;

    #[inline(always)]
    fn run<B: Backend>(self) -> Outcome {
        let mut position = Position::<B::Boxes>::new(self.row);
        let outcome = fill(&mut position);
        *self.position = position.store();
        outcome
    }
}

/// Places naked and hidden singles until there are no more. A contradiction may come out as
/// `Stuck`, but never as `Solved`.
#[inline(always)]
fn fill<V: Boxes>(Position(cells): &mut Position<V>) -> Outcome {
    loop {
        let (before, spare) = (sum(cells), each!(at in 9 => cells[at].spare()));
        let placed = Houses::with::<1>(&each!(at in 9 => cells[at].if_solved()));
        if in_any(&spare).is_zero() {
            let everywhere = placed.all(0) & placed.all(4) & placed.all(8);
            let is_solved = V::splat(ALL_DIGITS).without(everywhere).is_zero();
            return if is_solved { Outcome::Solved } else { Outcome::Dead };
        }
        *cells = each!(at in 9 => cells[at].without(placed.any(at).where_any(spare[at])));
        let several = Houses::with::<2>(cells);
        *cells = each!(at in 9 => cells[at].keep_single(several.all(at)));
        if (before - sum(cells)).is_zero() {
            return Outcome::Stuck;
        }
    }
}
