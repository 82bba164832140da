//! Houses that are not drawn. They are kept out of the other techniques, so that no easy step
//! rests on something that the player cannot see.

use crate::logic::board::Board;
use crate::logic::finds::{DONE, Finds, Flow};
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;
use crate::logic::step::Reason;
use crate::logic::words::and;

pub(in crate::logic) fn find<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    for (house, &cells) in board.rules.implied_houses().iter().zip(board.geometry.implied_houses())
    {
        let reason = |ending: String| {
            let cells = and(board.named(cells));
            Reason::new(format!("The other houses leave every digit once to {cells}, and {ending}"))
                .house(house)
        };
        let mut missing = board.marks_in(cells);
        for (cell, digit) in cells.cells().filter_map(|cell| Some((cell, board.value(cell)?))) {
            missing.remove(digit);
            finds.remove(board, digit, cells, || {
                reason(format!("{} is {digit}", board.cell(cell)))
                    .cells(board, G::Set::only(cell))
                    .digits(digit)
            })?;
        }
        for digit in missing {
            if let Some(cell) = (board.places(digit) & cells).single() {
                finds.place(board, cell, digit, || {
                    reason(format!("only {} can hold {digit}", board.cell(cell))).colour(
                        board,
                        G::Set::only(cell),
                        digit,
                    )
                })?;
            }
        }
    }
    DONE
}
