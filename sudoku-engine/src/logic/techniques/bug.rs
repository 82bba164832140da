//! BUG+1. Where every empty cell has two candidates and every digit has two places in each house
//! that lacks it, solutions come in pairs. A unique puzzle must avoid that *bivalue universal grave*.

use crate::logic::board::Board;
use crate::logic::finds::{DONE, Finds, Flow};
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;
use crate::logic::step::Reason;
use crate::words::message;

pub(super) fn find<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    let [_, pairs, triples] = board.cells_by_count();
    let odd_one = board.open() & !pairs;
    let Some(cell) = odd_one.single().filter(|&cell| board.unique && triples.has(cell)) else {
        return DONE;
    };
    for extra in board.marks(cell) {
        let is_grave = board.digits().all(|digit| {
            let places = board.places(digit) & if digit == extra { pairs } else { board.open() };
            board.geometry.houses().iter().all(|&house| matches!((house & places).len(), 0 | 2))
        });
        if is_grave {
            finds.remove(board, board.marks(cell) - extra.into(), odd_one, || {
                Reason::new(message!("bug", cell = board.cell(cell), digit = extra))
                    .groups(board, board.geometry.groups_around(odd_one))
                    .colour(board, odd_one, extra)
            })?;
        }
    }
    DONE
}
