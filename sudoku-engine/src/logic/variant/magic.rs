//! The magic square.

use super::arithmetic::magic_digits;
use super::totals::{Fit, possible};
use crate::board::MAGIC_SQUARES;
use crate::board::{CageTarget, DigitSet, Rules};
use crate::logic::board::Board;
use crate::logic::finds::{DONE, Finds, Flow};
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;
use crate::logic::step::Reason;
use crate::words::{and, message, or};

/// A line with one empty cell.
pub(in crate::logic) fn line<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    for line in board.rules.magic_lines() {
        let members = line.map(|cell| cell.index(board.side()) as u16);
        let cells = G::Set::of(members.map(usize::from));
        if let Some(cell) = (cells & board.open()).single()
            && let Some(fit) = Fit::new(board, &members, CageTarget::Sum(Rules::MAGIC_SUM), true)
            && let Some(digit) = fit.last_digit()
        {
            finds.place(board, cell, digit, || {
                let total = message!("magic_line", cells = and(line), total = Rules::MAGIC_SUM);
                Reason::new(fit.opening(board, total)).cells(board, cells).colour(
                    board,
                    G::Set::only(cell),
                    digit,
                )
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
    let cells = cells.map(|cell| cell.index(board.side()));
    let kept = magic_digits(cells.map(|cell| possible(board, cell))).map(DigitSet::from_bits);
    let gone = cells.into_iter().zip(kept).flat_map(|(cell, kept)| {
        (board.marks(cell) - kept).iter().map(move |digit| (digit, G::Set::only(cell)))
    });
    finds.remove_each(board, gone, || {
        let fits = |square: &&[u8; 9]| {
            square.iter().zip(kept).all(|(digit, kept)| kept.bits() >> (digit - 1) & 1 == 1)
        };
        let rows = |square: &[u8; 9]| {
            let row = |at: usize| {
                square[at..at + 3].iter().fold(0, |row, &digit| 10 * row + u32::from(digit))
            };
            message!("magic_square-rows", top = row(0), middle = row(3), bottom = row(6))
        };
        let squares: Vec<_> = MAGIC_SQUARES.iter().filter(fits).map(rows).collect();
        let words = match squares.len() {
            0 => message!("magic_square-none"),
            8 => message!("magic_square-any"),
            _ => message!("magic_square-some", squares = or(squares)),
        };
        let kept = cells
            .into_iter()
            .zip(kept)
            .flat_map(|(cell, kept)| board.candidates(G::Set::only(cell), kept));
        Reason::new(words).cells(board, G::Set::of(cells)).colour_each(kept.collect())
    })
}
