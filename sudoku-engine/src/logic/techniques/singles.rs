//! A digit with one place, or a cell with one digit.

use crate::board::Digit;
use crate::logic::board::Board;
use crate::logic::finds::{DONE, Finds, Flow};
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;
use crate::logic::step::Reason;

pub(super) fn hidden<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    // Boxes come first, because that is where people see them first.
    let (lines, houses) = (2 * board.size(), board.geometry.houses().len());
    for house in (lines..houses).chain(0..lines) {
        for digit in board.lone_digits(house) {
            for cell in board.places_in(house, digit).cells() {
                finds.place(board, cell, digit, || hidden_reason(board, house, cell, digit))?;
            }
        }
    }
    DONE
}

pub(super) fn hidden_reason<G: Geometry>(
    board: &Board<G>,
    house: usize,
    cell: usize,
    digit: Digit,
) -> Reason {
    let (name, place) = (board.group_name(house), board.cell(cell));
    Reason::new(format!("In {name}, only {place} can hold {digit}")).groups(board, [house]).colour(
        board,
        G::Set::only(cell),
        digit,
    )
}

pub(super) fn naked<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    let [singles, ..] = board.cells_by_count();
    for cell in singles.cells() {
        for digit in board.marks(cell) {
            finds.place(board, cell, digit, || naked_reason(board, cell, digit))?;
        }
    }
    DONE
}

pub(super) fn naked_reason<G: Geometry>(board: &Board<G>, cell: usize, digit: Digit) -> Reason {
    Reason::new(format!("Every digit but {digit} is ruled out of {}", board.cell(cell))).colour(
        board,
        G::Set::only(cell),
        digit,
    )
}
