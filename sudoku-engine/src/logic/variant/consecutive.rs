//! Neighbours are consecutive where there is a mark between them, and nowhere else.

use super::arithmetic::digits_beside;
use super::totals::possible;
use crate::board::{Cell, DigitSet, RuleKind};
use crate::logic::board::Board;
use crate::logic::finds::{DONE, Finds, Flow};
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;
use crate::logic::step::Reason;
use crate::words::{message, or};

/// What a digit allows beside it.
pub(in crate::logic) fn mark<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    beside(board, finds, board.filled())
}

/// What an empty cell's candidates allow beside it.
pub(in crate::logic) fn pair<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    beside(board, finds, board.open())
}

fn beside<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>, sources: G::Set) -> Flow {
    if !board.rules.variant().has(RuleKind::Consecutive) {
        return DONE;
    }
    let side = board.side();
    for index in board.open().cells() {
        let cell = Cell::from_index(index, side);
        for source in cell.neighbours(side).filter(|source| sources.has(source.index(side))) {
            let (digits, marked) =
                (possible(board, source.index(side)), board.rules.is_marked(cell, source));
            let gone = board.marks(index) - DigitSet::from_bits(digits_beside(digits, marked));
            finds.remove(board, gone, G::Set::only(index), || {
                let digits = DigitSet::from_bits(digits);
                Reason::new(match marked {
                    true => message!("consecutive-marked", cell, source, digits = or(digits)),
                    false => message!("consecutive-unmarked", cell, source, digits = or(digits)),
                })
                .cells(board, G::Set::of([index, source.index(side)]))
                .digits(digits)
            })?;
        }
    }
    DONE
}
