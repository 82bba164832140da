//! Wings: a few cells with two or three candidates, one of which must hold a digit.

use crate::logic::board::Board;
use crate::logic::finds::{DONE, Finds, Flow};
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;
use crate::logic::step::Reason;
use crate::logic::words::or;

pub(super) fn xy<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    let [_, pairs, _] = board.cells_by_count();
    pivoted(board, finds, pairs, pairs)
}

pub(super) fn xyz<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    let [_, pairs, triples] = board.cells_by_count();
    pivoted(board, finds, triples, pairs)
}

/// A pivot of *xy* or *xyz* that sees wings of *xz* and *yz*.
fn pivoted<G: Geometry>(
    board: &Board<G>,
    finds: &mut Finds<G>,
    pivots: G::Set,
    pairs: G::Set,
) -> Flow {
    for pivot in pivots.cells() {
        let marks = board.marks(pivot);
        let mut wings = pairs & board.geometry.peers(pivot);
        while let Some(first) = wings.pop() {
            for second in wings.cells() {
                let (a, b) = (board.marks(first), board.marks(second));
                let Some(digit) = (a & b).single().filter(|&z| marks | z.into() == a | b) else {
                    continue;
                };
                let tips = G::Set::of([first, second]);
                let holders = (tips | G::Set::only(pivot)) & board.places(digit);
                finds.remove(board, digit, board.geometry.seeing_all(holders), || {
                    let text = format!(
                        "Whether {} is {}, one of {} is {digit}",
                        board.cell(pivot),
                        or(marks),
                        or(board.named(holders)),
                    );
                    let mut reason = Reason::new(text)
                        .colour(board, tips | G::Set::only(pivot), (a | b) - digit.into())
                        .colour(board, holders, digit);
                    for wing in tips.cells() {
                        for shared in board.marks(wing) - digit.into() {
                            let [from, to] = [pivot, wing].map(|at| board.candidate(at, shared));
                            reason = reason.link(from, to, false);
                        }
                    }
                    reason
                })?;
            }
        }
    }
    DONE
}
