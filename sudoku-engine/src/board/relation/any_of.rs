//! A choice between cases.

use super::{Candidates, Narrowed, Relation};

/// Tries each case alone, and keeps what any of them keeps. `cells` are those of all the cases.
pub(super) fn narrow(cases: &[Vec<Relation>], cells: &[u16], of: &mut Candidates) -> Narrowed {
    let (start, changes) = (of.masks.len(), of.changes.len());
    of.masks.resize(start + cells.len(), 0);
    for case in cases {
        let fits = case.iter().try_for_each(|relation| relation.narrow(of, None)).is_ok();
        if fits {
            for (kept, &cell) in of.masks[start..].iter_mut().zip(cells) {
                *kept |= of.cells[usize::from(cell)];
            }
        }
        let keeps_all = fits && of.changes.len() == changes;
        of.undo_to(changes);
        if keeps_all {
            break;
        }
    }
    let narrowed = (start..).zip(cells).try_for_each(|(at, &cell)| of.keep(cell, of.masks[at]));
    of.masks.truncate(start);
    narrowed
}
