//! Singles alone. The solver's own propagation would do pointing and claiming too.

use super::views::View;
use crate::solve::classic::Row;
use crate::solve::classic::planes::layout::{CELLS, FIELD, FIRSTS, LEFT_COLUMNS, TOP_ROWS};
use crate::solve::classic::planes::{
    Depths, Outcome, Planes, Stored, filled_fields, fold_triads, without_lowest,
};
use crate::solve::classic::vector::{Backend, Task, Words, in_two};

/// Writes to `position` where singles take `row`.
pub(super) struct Fill<'a> {
    pub(super) row: &'a Row,
    pub(super) position: &'a mut Stored,
}

impl Task for Fill<'_> {
    type Output = Outcome;

    #[inline(always)]
    fn run<B: Backend>(self) -> Outcome {
        let mut planes = Planes::<B::Words>::new(self.row);
        let outcome = fill(&mut planes);
        *self.position = planes.words();
        outcome
    }
}

/// Places naked and hidden singles until there are no more. A contradiction may come out as
/// `Stuck`, but never as `Solved`.
#[inline(always)]
fn fill<W: Words>(planes: &mut Planes<W>) -> Outcome {
    loop {
        let before = planes.checksum();
        let Depths([filled, unsolved, ..]) = planes.depths();
        if unsolved.is_zero() {
            return if is_solution(planes, filled) { Outcome::Solved } else { Outcome::Dead };
        }
        for vector in &mut planes.0 {
            *vector = vector.without(unsolved & houses_of(vector.without(unsolved)));
        }
        let mut singles = planes.0;
        for cells in &mut singles {
            *cells = cells.without(filled_fields(without_lowest(*cells)) & crowded_lines(*cells));
        }
        planes.place(singles);
        if (before - planes.checksum()).is_zero() {
            return Outcome::Stuck;
        }
    }
}

/// The cells whose row and column both have more than one of `cells`.
#[inline(always)]
fn crowded_lines<W: Words>(cells: W) -> W {
    let rows = crowded([cells, cells.shr(FIELD), cells.shr(2 * FIELD)], 1) & W::splat(0o111);
    let columns =
        crowded([cells, cells.next_band(), cells.next_band().next_band()], 3) & W::splat(TOP_ROWS);
    rows.times(0o7 * FIRSTS) & columns.times(0o111)
}

/// Marks the first cell of each line that has two bits in its three triads, of cells `step` apart.
#[inline(always)]
fn crowded<W: Words>(triads: [W; 3], step: u32) -> W {
    let any = triads[0] | triads[1] | triads[2];
    in_two([any, any.shr(step), any.shr(2 * step)]) | fold_triads(in_two(triads), step, 0)
}

/// All the cells of the houses that have any of `cells`.
#[inline(always)]
fn houses_of<W: Words>(cells: W) -> W {
    let rows = fold_triads(cells, 1, 0) & W::splat(LEFT_COLUMNS);
    let rows = (rows | rows.shr(FIELD) | rows.shr(2 * FIELD)) & W::splat(0o111);
    let columns = cells | cells.next_band() | cells.next_band().next_band();
    let columns = fold_triads(columns, 3, 0) & W::splat(TOP_ROWS);
    rows.times(0o7 * FIRSTS) | columns.times(0o111) | filled_fields(cells)
}

/// For a position with no unsolved cell: whether all are `filled` and no house has a digit twice.
#[inline(always)]
fn is_solution<W: Words>(planes: &Planes<W>, filled: W) -> bool {
    let mut faults = W::splat(CELLS).without(filled);
    for vector in planes.0 {
        let (rows, columns) = (View::Rows.turn(vector), View::Columns.turn(vector));
        faults = faults | without_lowest(vector) | without_lowest(rows) | without_lowest(columns);
    }
    faults.is_zero()
}
