//! What a cage's total says about its cells.

use super::totals::Fit;
use crate::board::{Cage, CageTarget};
use crate::logic::board::Board;
use crate::logic::finds::{DONE, Finds, Flow};
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;
use crate::logic::step::Reason;
use crate::logic::words::or;

/// A cage with one empty cell.
pub(in crate::logic) fn remainder<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    for (group, cage, open) in open_cages(board, finds.focus()) {
        if let Some(cell) = open.single()
            && let Some(digit) = fit(board, group, cage).and_then(|fit| fit.last_digit())
        {
            finds.place(board, cell, digit, || {
                let ending = format!(" and only {} is empty", board.cell(cell));
                reason(cage, ending).colour(board, open, digit)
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
                reason(cage, format!(", which takes {}", fit.leaves(board)))
                    .cells(board, open)
                    .colour_each(fit.kept(board))
            })?,
            None => finds.remove(board, board.marks_in(open), G::Set::of(open.first()), || {
                reason(cage, ", which its candidates cannot make".into()).cells(board, open)
            })?,
        }
    }
    DONE
}

/// A digit that a cage cannot do without goes from the cells that see all its places there.
pub(in crate::logic) fn lock<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    for (group, cage, open) in open_cages(board, finds.focus()) {
        for digit in fit(board, group, cage).into_iter().flat_map(|fit| fit.needed) {
            let places = board.places(digit) & open;
            finds.remove(board, digit, board.geometry.seeing_all(places), || {
                let cells = or(board.named(places));
                let article = if "8AEFHILMNO".contains(digit.to_char()) { "an" } else { "a" };
                let ending = format!(", which takes {article} {digit} in {cells}");
                reason(cage, ending).colour(board, places, digit)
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

fn reason(cage: &Cage, ending: String) -> Reason {
    let verb = match cage.target() {
        CageTarget::Sum(_) => "adds up",
        CageTarget::Product(_) => "multiplies",
    };
    let (first, target) = (cage.cells()[0], cage.target().value());
    Reason::new(format!("The cage at {first} {verb} to {target}{ending}")).cage(cage)
}
