//! Singles alone. The solver's own propagation is faster, but it does pointing and claiming too.

use super::views::View;
use crate::solve::classic::planes::layout::CELLS;
use crate::solve::classic::planes::{Depths, Outcome, Planes};
use crate::solve::classic::vector::Words;

/// Places naked and hidden singles until there are no more.
#[inline(always)]
pub(super) fn fill<W: Words>(planes: &mut Planes<W>) -> Outcome {
    loop {
        let before = planes.checksum();
        let Depths([filled, unsolved, ..]) = planes.depths();
        let repeated = fill_in(View::Boxes, planes)
            | fill_in(View::Rows, planes)
            | fill_in(View::Columns, planes);
        if !(repeated | W::splat(CELLS).without(filled)).is_zero() {
            return Outcome::Dead;
        }
        if unsolved.is_zero() {
            return Outcome::Solved;
        }
        if (before - planes.checksum()).is_zero() {
            return Outcome::Stuck;
        }
    }
}

/// One step in one kind of house. Not zero if one of them has a digit twice.
#[inline(always)]
fn fill_in<W: Words>(view: View, planes: &mut Planes<W>) -> W {
    for vector in &mut planes.0 {
        *vector = view.turn(*vector);
    }
    let Depths([_, unsolved, ..]) = planes.depths();
    let repeated = planes.clear_fields_of_solved(unsolved);
    planes.place_hidden_singles();
    for vector in &mut planes.0 {
        *vector = view.turn(*vector);
    }
    repeated
}
