//! A digit from the solution, where no argument is short enough to follow.

use crate::board::Digit;
use crate::logic::Technique;
use crate::logic::board::Board;
use crate::logic::fill::fill_singles;
use crate::logic::finds::{DONE, Finds, Flow, Want};
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;
use crate::logic::step::Reason;
use crate::words::message;

pub(super) fn find<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    // Whoever turns what-ifs off wants no trial and error.
    if finds.want() == Want::Changes || finds.any() || !finds.allowed().contains(Technique::WhatIf)
    {
        return DONE;
    }
    let Some(solution) = finds.solution(board)? else { return DONE };
    let digits =
        board.open().cells().filter_map(|cell| Some((cell, Digit::new(solution.values()[cell])?)));
    let Some((cell, digit)) =
        digits.min_by_key(|&(cell, digit)| candidates_after(board, cell, digit))
    else {
        return DONE;
    };
    finds.place(board, cell, digit, || {
        Reason::new(message!("search", cell = board.cell(cell), digit)).colour(
            board,
            G::Set::only(cell),
            digit,
        )
    })
}

/// The digit that settles the most is given, so that few are.
fn candidates_after<G: Geometry>(board: &Board<G>, cell: usize, digit: Digit) -> usize {
    let mut board = board.clone();
    let (changed, goal) = (board.place(cell, digit), board.open());
    fill_singles(&mut board, changed, goal);
    board.digits().map(|digit| board.places(digit).len()).sum()
}
