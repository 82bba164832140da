//! Houses that are not drawn. They are kept out of the other techniques, so that no easy step
//! rests on something that the player cannot see.

use crate::board::House;
use crate::logic::board::Board;
use crate::logic::finds::{DONE, Finds, Flow};
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;
use crate::logic::step::Reason;
use crate::words::{Message, and, message};

pub(in crate::logic) fn find<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    for (house, &cells) in board.rules.implied_houses().iter().zip(board.geometry.implied_houses())
    {
        let reason = |ending: Message| {
            let [added, taken] = derivation(board, house.number());
            let words = message!(
                "implied_house",
                added = and(added.iter().copied()),
                taken = and(taken.iter().copied()),
                cells = and(board.named(cells)),
                ending,
            );
            Reason::new(words).house(house).derived(&added, &taken)
        };
        let mut missing = board.marks_in(cells);
        for (cell, digit) in cells.cells().filter_map(|cell| Some((cell, board.value(cell)?))) {
            missing.remove(digit);
            finds.remove(board, digit, cells, || {
                reason(message!("implied_house-has", cell = board.cell(cell), digit))
                    .cells(board, G::Set::only(cell))
                    .digits(digit)
                    .blocker(board, cell, digit, cells & board.places(digit))
            })?;
        }
        for digit in missing {
            if let Some(cell) = (board.places(digit) & cells).single() {
                finds.place(board, cell, digit, || {
                    let ending = message!("implied_house-only", cell = board.cell(cell), digit);
                    reason(ending).colour(board, G::Set::only(cell), digit)
                })?;
            }
        }
    }
    DONE
}

/// How many times each stated house counts: once if it is added, and minus once if it is taken away.
type Terms = Vec<i32>;

/// The stated houses to add, and those to take away, to be left with the implied house `number`.
fn derivation<'a, G: Geometry>(board: &Board<'a, G>, number: usize) -> [Vec<&'a House>; 2] {
    let (size, stated) = (board.size(), board.geometry.houses());
    let alone = |house| (0..stated.len()).map(|other| i32::from(other == house)).collect();
    let mut pieces: Vec<(G::Set, Terms)> =
        (2 * size..stated.len()).map(|house| (stated[house], alone(house))).collect();
    // Each is what some pieces leave of a run of lines, and is then a piece for those after it.
    for &cells in &board.geometry.implied_houses()[..=number] {
        let starts = |length| (0..=size - length).flat_map(|start| [start, size + start]);
        let mut runs = (2..=size).flat_map(|length| starts(length).map(move |at| at..at + length));
        let terms = runs.find_map(|run| {
            let area = stated[run.clone()].iter().fold(G::Set::EMPTY, |area, &line| area | line);
            let lines = || (0..stated.len()).map(|house| i32::from(run.contains(&house))).collect();
            cells.is_within(area).then(|| take_away(lines(), area & !cells, &pieces))?
        });
        pieces.push((cells, terms.unwrap_or_default()));
    }
    let terms = pieces.pop().map(|(_, terms)| terms).unwrap_or_default();
    [1, -1].map(|sign| {
        let times =
            |(house, count): (_, &i32)| std::iter::repeat_n(house, (count * sign).max(0) as usize);
        board.rules.houses().iter().zip(&terms).flat_map(times).collect()
    })
}

/// `terms`, less those of some `pieces` that exactly cover `area`.
fn take_away<Set: Mask>(terms: Terms, area: Set, pieces: &[(Set, Terms)]) -> Option<Terms> {
    let Some(first) = area.first() else { return Some(terms) };
    let mut fitting = pieces.iter().filter(|(cells, _)| cells.has(first) && cells.is_within(area));
    fitting.find_map(|(cells, taken)| {
        take_away(terms.iter().zip(taken).map(|(a, b)| a - b).collect(), area & !*cells, pieces)
    })
}
