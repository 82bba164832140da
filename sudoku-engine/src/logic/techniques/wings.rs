//! Wings: a few cells with two or three candidates, one of which must hold a digit.

use crate::logic::board::Board;
use crate::logic::finds::{DONE, Finds, Flow};
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;
use crate::logic::step::Reason;
use crate::words::{Join, and, message, or};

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
                let targets = board.geometry.seeing_all(holders);
                finds.remove(board, digit, targets, || {
                    let case = |wing: usize| {
                        let shared = (board.marks(wing) - digit.into()).single()?;
                        Some(message!("wing-case", shared, wing = board.cell(wing), digit))
                    };
                    let words = message!(
                        "wing",
                        pivot = board.cell(pivot),
                        choices = or(marks),
                        cases = Join::Clauses.of(tips.cells().filter_map(case)),
                        digit,
                        cells = or(board.named(holders)),
                        targets = board.targets(targets, digit),
                    );
                    let mut reason = Reason::new(words)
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

/// Two cells of *xy* that each see one end of a conjugate pair on *x*.
pub(super) fn w<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    let [_, mut pairs, _] = board.cells_by_count();
    while let Some(first) = pairs.pop() {
        let (marks, apart) = (board.marks(first), pairs & !board.geometry.peers(first));
        for second in apart.cells().filter(|&second| board.marks(second) == marks) {
            for (x, y) in marks.iter().flat_map(|x| Some((x, (marks - x.into()).single()?))) {
                let [near, far] = [first, second].map(|cell| board.geometry.peers(cell));
                let targets = near & far & board.places(y);
                if targets.is_empty() {
                    continue;
                }
                let bridge = (board.conjugate_pairs(x))
                    .flat_map(|(house, [a, b])| [(house, a, b), (house, b, a)])
                    .find(|&(_, a, b)| near.has(a) && far.has(b));
                let Some((house, a, b)) = bridge else { continue };
                finds.remove(board, y, targets, || {
                    let nodes = [(first, y), (first, x), (a, x), (b, x), (second, x), (second, y)];
                    Reason::new(message!(
                        "w_wing",
                        wings = and([board.cell(first), board.cell(second)]),
                        shared = x,
                        digit = y,
                        house = board.group_name(house),
                        bridge = or([board.cell(a), board.cell(b)]),
                        targets = board.targets(targets, y),
                    ))
                    .groups(board, [house])
                    .chain(&nodes.map(|(cell, digit)| board.candidate(cell, digit)))
                })?;
            }
        }
    }
    DONE
}
