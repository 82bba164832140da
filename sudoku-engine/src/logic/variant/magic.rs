//! The magic square.

use super::totals::{Fit, possible};
use crate::board::{CageTarget, DigitSet, Rules};
use crate::logic::board::Board;
use crate::logic::finds::{DONE, Finds, Flow};
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;
use crate::logic::step::Reason;
use crate::logic::words::and;
use crate::solve::arithmetic::magic_digits;

/// A line with one empty cell.
pub(in crate::logic) fn line<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    for line in board.rules.magic_lines() {
        let members = line.map(|cell| cell.index(board.size()) as u16);
        let cells = G::Set::of(members.map(usize::from));
        if let Some(cell) = (cells & board.open()).single()
            && let Some(fit) = Fit::new(board, &members, CageTarget::Sum(Rules::MAGIC_SUM), true)
            && let Some(digit) = fit.last_digit()
        {
            finds.place(board, cell, digit, || {
                Reason::new(format!(
                    "In the magic square, {} add up to {}",
                    and(line),
                    Rules::MAGIC_SUM
                ))
                .cells(board, cells)
                .colour(board, G::Set::only(cell), digit)
            })?;
        }
    }
    DONE
}

/// The candidates that are in none of the eight magic squares that still fit.
pub(in crate::logic) fn square<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    let Some(cells) = board.rules.magic_cells() else {
        return DONE;
    };
    let cells = cells.map(|cell| cell.index(board.size()));
    let kept = magic_digits(cells.map(|cell| possible(board, cell))).map(DigitSet::from_bits);
    let gone = cells.into_iter().zip(kept).flat_map(|(cell, kept)| {
        (board.marks(cell) - kept).iter().map(move |digit| (digit, G::Set::only(cell)))
    });
    finds.remove_each(board, gone, || {
        let text = "A magic square has 5 in the middle, even corners, and lines that add up to 15";
        Reason::new(text.into()).cells(board, G::Set::of(cells))
    })
}
