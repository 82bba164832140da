//! The sum of a house, less its cages: the "innies" and "outies" of killer sudoku.

use super::totals::Fit;
use crate::board::{CageTarget, Leftover};
use crate::logic::board::Board;
use crate::logic::finds::{DONE, Finds, Flow};
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;
use crate::logic::step::Reason;
use crate::logic::words::and;

/// The most empty cells that a person is asked to treat as a cage.
const MOST_OPEN_CELLS: usize = 4;

/// Left-over cells of which one is empty.
pub(in crate::logic) fn single<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    for (leftover, open) in leftovers(board, finds.focus()) {
        if let Some(cell) = open.single()
            && let Some(digit) = fit(board, leftover).and_then(|fit| fit.last_digit())
        {
            finds.place(board, cell, digit, || {
                reason(board, leftover, "").colour(board, open, digit)
            })?;
        }
    }
    DONE
}

/// Left-over cells of which a few are empty. They are a cage that is not drawn. A `wide` one is
/// left over from a run of lines, and any other from one house.
pub(in crate::logic) fn hidden_cage<G: Geometry>(
    board: &Board<G>,
    finds: &mut Finds<G>,
    wide: bool,
) -> Flow {
    for (leftover, open) in leftovers(board, finds.focus()) {
        if (leftover.houses.len() > 1) == wide
            && (2..=MOST_OPEN_CELLS).contains(&open.len())
            && let Some(fit) = fit(board, leftover)
        {
            finds.remove_each(board, fit.misfits(board), || {
                let ending = format!("; that takes {}", fit.leaves(board));
                reason(board, leftover, &ending).colour_each(fit.kept(board))
            })?;
        }
    }
    DONE
}

/// The leftovers of stated houses that are in `focus`, each with its empty cells.
fn leftovers<'a, G: Geometry>(
    board: &'a Board<G>,
    focus: G::Set,
) -> impl Iterator<Item = (&'a Leftover, G::Set)> {
    (board.rules.leftovers().iter())
        .filter(|leftover| leftover.houses.start < board.geometry.houses().len())
        .map(|leftover| (leftover, cells_of::<G>(leftover)))
        .filter(move |(_, cells)| cells.meets(focus))
        .map(|(leftover, cells)| (leftover, cells & board.open()))
}

fn cells_of<G: Geometry>(leftover: &Leftover) -> G::Set {
    G::Set::of(leftover.cells.iter().map(|&cell| cell.into()))
}

fn fit<'a, G: Geometry>(board: &Board<G>, leftover: &'a Leftover) -> Option<Fit<'a>> {
    Fit::new(board, &leftover.cells, CageTarget::Sum(leftover.sum), leftover.distinct)
}

fn reason<G: Geometry>(board: &Board<G>, leftover: &Leftover, ending: &str) -> Reason {
    let (rules, size, cells) = (board.rules, board.size(), cells_of::<G>(leftover));
    let houses = &rules.houses()[leftover.houses.clone()];
    let area = match houses {
        [first, .., last] => {
            format!("{}s {} to {}", first.kind(), first.number() + 1, last.number() + 1)
        }
        _ => and(houses),
    };
    let total = (houses.len() * size * (size + 1) / 2) as u32;
    let (names, sum) = (and(board.named(cells)), leftover.sum);
    let cages = if leftover.outside {
        format!(
            "the cages that cover them to {}, which leaves {sum} for {names} outside",
            total + sum
        )
    } else {
        format!("the cages wholly inside to {}, which leaves {sum} for {names}", total - sum)
    };
    let reason = Reason::new(format!("The digits of {area} add up to {total} and {cages}{ending}"));
    let used = leftover.cages(rules).into_iter().map(|cage| &rules.cages()[cage]);
    used.fold(reason, Reason::cage).groups(board, leftover.houses.clone()).cells(board, cells)
}
