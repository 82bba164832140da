//! What a cage's total says about its cells.

use super::totals::Fit;
use crate::board::{Cage, CageTarget};
use crate::logic::board::Board;
use crate::logic::finds::{DONE, Finds, Flow};
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;
use crate::logic::step::Reason;
use crate::words::{Message, message, or};

/// A cage with one empty cell.
pub(in crate::logic) fn remainder<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    for (group, cage, open) in open_cages(board, finds.focus()) {
        if let Some(cell) = open.single()
            && let Some(fit) = fit(board, group, cage)
            && let Some(digit) = fit.last_digit()
        {
            finds.place(board, cell, digit, || {
                let words = match cage.cells() {
                    &[cell] => message!("cage-alone", cell, total = cage.target().value()),
                    _ => fit.opening(board, total(cage)),
                };
                Reason::new(words).cage(cage).colour(board, open, digit)
            })?;
        }
    }
    DONE
}

/// The candidates that are in no way of filling their cage. Under a what-if there may be no way at
/// all, and then one cell loses every candidate, which ends it.
pub(in crate::logic) fn combination<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    for (group, cage, open) in open_cages(board, finds.focus()) {
        match fit(board, group, cage) {
            Some(fit) => finds.remove_each(board, fit.misfits(board), || {
                fit.reason(board, total(cage)).cage(cage)
            })?,
            None => finds.remove(board, board.marks_in(open), G::Set::of(open.first()), || {
                Reason::new(message!("total-impossible", total = total(cage)))
                    .cage(cage)
                    .cells(board, open)
            })?,
        }
    }
    DONE
}

/// A digit that a cage cannot do without goes from the cells that see all its places there.
pub(in crate::logic) fn lock<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    for (group, cage, open) in open_cages(board, finds.focus()) {
        let Some(fit) = fit(board, group, cage) else { continue };
        for digit in fit.needed {
            let places = board.places(digit) & open;
            finds.remove(board, digit, board.geometry.seeing_all(places), || {
                let (total, ways) = (fit.opening(board, total(cage)), fit.combinations(board));
                let (cells, combinations) = (or(board.named(places)), fit.listed(&ways));
                let words = message!("cage_lock", total, combinations, digit, cells);
                Reason::new(words).combinations(ways).cage(cage).colour(board, places, digit)
            })?;
        }
    }
    DONE
}

/// The cages in `focus` that have empty cells, each with its number as a group and those cells.
fn open_cages<'a, G: Geometry>(
    board: &'a Board<G>,
    focus: G::Set,
) -> impl Iterator<Item = (usize, &'a Cage, G::Set)> {
    (board.geometry.houses().len()..)
        .zip(board.rules.cages())
        .filter(move |&(group, _)| board.geometry.groups()[group].meets(focus))
        .map(|(group, cage)| (group, cage, board.geometry.groups()[group] & board.open()))
        .filter(|(_, _, open)| !open.is_empty())
}

fn fit<'a, G: Geometry>(board: &'a Board<G>, group: usize, cage: &Cage) -> Option<Fit<'a>> {
    Fit::new(board, board.geometry.members(group), cage.target(), true)
}

fn total(cage: &Cage) -> Message {
    let cell = cage.cells()[0];
    match cage.target() {
        CageTarget::Sum(total) => message!("cage-sum", cell, total),
        CageTarget::Product(total) => message!("cage-product", cell, total),
    }
}
