//! The sum of a house, less its cages: the "innies" and "outies" of killer sudoku.

use super::totals::Fit;
use crate::board::{CageTarget, Leftover};
use crate::logic::board::Board;
use crate::logic::finds::{DONE, Finds, Flow};
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;
use crate::logic::step::Reason;
use crate::words::{Join, Message, Value, and, message};

/// The most empty cells that a person is asked to treat as a cage.
const MOST_OPEN_CELLS: usize = 4;
/// The most cages whose totals a step adds up one by one.
const MOST_TERMS: usize = 16;

/// Left-over cells of which one is empty.
pub(in crate::logic) fn single<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    for (leftover, open) in leftovers(board, finds.focus()) {
        if let Some(cell) = open.single()
            && let Some(fit) = fit(board, leftover)
            && let Some(digit) = fit.last_digit()
        {
            finds.place(board, cell, digit, || {
                reason(board, leftover, |total| Reason::new(fit.opening(board, total)))
                    .colour(board, open, digit)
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
                reason(board, leftover, |total| fit.reason(board, total))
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

/// Works out the leftover's sum, for `argue` to go on from.
fn reason<G: Geometry>(
    board: &Board<G>,
    leftover: &Leftover,
    argue: impl FnOnce(Message) -> Reason,
) -> Reason {
    let (rules, size, set) = (board.rules, board.size(), cells_of::<G>(leftover));
    let houses = &rules.houses()[leftover.houses.clone()];
    let used: Vec<_> = leftover.cages(rules).into_iter().map(|cage| &rules.cages()[cage]).collect();
    let terms = used.iter().map(|cage| cage.target().value());
    let caged = match terms.clone().sum::<u64>() {
        total if (2..=MOST_TERMS).contains(&used.len()) => {
            message!("sum", terms = Join::Plus.of(terms), total).into()
        }
        total => Value::from(total),
    };
    let (total, count) = (houses.len() * size * (size + 1) / 2, used.len());
    let (houses, cells, rest) = (and(houses), and(board.named(set)), leftover.sum);
    let reason = argue(match leftover.outside {
        true => message!("house_sum-outside", houses, total, count, caged, rest, cells),
        false => message!("house_sum-inside", houses, total, count, caged, rest, cells),
    });
    used.into_iter()
        .fold(reason, Reason::cage)
        .groups(board, leftover.houses.clone())
        .cells(board, set)
}
