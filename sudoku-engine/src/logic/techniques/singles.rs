//! A digit with one place, or a cell with one digit.

use crate::board::{Digit, DigitSet};
use crate::logic::board::Board;
use crate::logic::finds::{DONE, Finds, Flow, Want};
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;
use crate::logic::step::Reason;
use crate::sorting::Sorting;
use crate::words::{Join, Message, and, message, or};

pub(super) fn hidden<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    // Boxes come first, because that is where people see them first.
    let (lines, houses) = (board.geometry.boxes().start, board.geometry.houses());
    let in_order = (lines..houses.len()).chain(0..lines);
    // The last cell of a house is easier still.
    let is_for_reading = finds.want() != Want::Changes;
    for house in in_order.clone().filter(|_| is_for_reading) {
        if let Some(cell) = (houses[house] & board.open()).single()
            && let Some(digit) = board.marks(cell).single()
        {
            finds.place(board, cell, digit, || hidden_reason(board, house, cell, digit))?;
        }
    }
    for house in in_order {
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
    group: usize,
    place: usize,
    digit: Digit,
) -> Reason {
    let others = (board.geometry.houses()[group] & board.open()).without(place);
    let blockers = cross_hatch(board, others, digit);
    let blocked = blockers.iter().fold(G::Set::EMPTY, |all, &(_, cells)| all | cells);
    let (house, cell) = (board.group_name(group), board.cell(place));
    let holders = || and(blockers.iter().map(|&(at, _)| board.cell(at)));
    let words = if others.is_empty() {
        message!("hidden_single-last", house, cell, digit)
    } else if blocked == others {
        message!("hidden_single", house, cell, digit, blockers = holders())
    } else {
        let is_barred = |&cell: &usize| !board.rules.allowed_at(cell).contains(digit);
        let barred = G::Set::of((others & !blocked).cells().filter(is_barred));
        let (earlier, cells) = (others & !(blocked | barred), |set| and(board.named(set)));
        let causes = [
            (
                blocked,
                message!("cause-blocked", digit, blockers = holders(), cells = cells(blocked)),
            ),
            (barred, message!("cause-barred", cells = cells(barred), digits = or([digit]))),
            (earlier, message!("cause-earlier", cells = cells(earlier), digits = or([digit]))),
        ];
        let causes = causes.into_iter().filter(|(cells, _)| !cells.is_empty()).map(|(_, it)| it);
        message!("hidden_single-causes", house, cell, digit, causes = Join::Clauses.of(causes))
    };
    let reason =
        Reason::new(words).groups(board, [group]).colour(board, G::Set::only(place), digit);
    blockers.iter().fold(reason, |reason, &(at, cells)| reason.blocker(board, at, digit, cells))
}

/// A few of the cells that hold `digit`, each with those of `cells` that it is the first to block.
fn cross_hatch<G: Geometry>(
    board: &Board<G>,
    mut cells: G::Set,
    digit: Digit,
) -> Vec<(usize, G::Set)> {
    let mut blockers = Vec::new();
    let holders = if cells.is_empty() { G::Set::EMPTY } else { board.holders(digit) };
    let sight = |holder: usize, cells: G::Set| (holder, board.geometry.peers(holder) & cells);
    while !cells.is_empty()
        && let Some((holder, seen)) =
            holders.cells().map(|holder| sight(holder, cells)).max_by_key(|(_, seen)| seen.len())
        && !seen.is_empty()
    {
        blockers.push((holder, seen));
        cells &= !seen;
    }
    blockers.order_by_key(|&(holder, _)| holder);
    blockers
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

pub(super) fn naked_reason<G: Geometry>(board: &Board<G>, place: usize, digit: Digit) -> Reason {
    let others = DigitSet::full(board.size()) - digit.into();
    let (mut blockers, mut groups, mut seen) = (Vec::new(), Vec::new(), DigitSet::EMPTY);
    for group in board.geometry.groups_at(place).iter().map(|&group| usize::from(group)) {
        for peer in (board.geometry.groups()[group] & !board.open()).cells() {
            if let Some(held) = board.value(peer).filter(|&held| (others - seen).contains(held)) {
                seen.insert(held);
                blockers.push((peer, held));
                groups.push(group);
            }
        }
    }
    groups.dedup();
    let in_groups = seen;
    // A clue may keep the cell apart from others that share no group with it.
    let mut kept_apart = Vec::new();
    for peer in (board.geometry.peers(place) & !board.open()).cells() {
        if let Some(held) = board.value(peer).filter(|&held| (others - seen).contains(held)) {
            seen.insert(held);
            kept_apart.push((peer, held));
        }
    }
    let (cell, houses) = (board.cell(place), or(groups.iter().map(|&it| board.group_name(it))));
    let words = if in_groups == others {
        message!("naked_single", cell, digit, houses)
    } else {
        let barred = others - seen - board.rules.allowed_at(place);
        let earlier = others - seen - barred;
        let causes: [(DigitSet, Message); 3] = [
            (in_groups, message!("cause-seen", digits = and(in_groups), houses)),
            (barred, message!("cause-barred", cells = and([cell]), digits = or(barred))),
            (earlier, message!("cause-earlier", cells = and([cell]), digits = or(earlier))),
        ];
        let causes = causes.into_iter().filter(|(digits, _)| !digits.is_empty()).map(|(_, it)| it);
        let blocks = kept_apart.iter().map(|&(at, digit)| {
            message!("cause-blocked", digit, blockers = and([board.cell(at)]), cells = and([cell]))
        });
        let causes = Join::Clauses.of(causes.chain(blocks));
        message!("naked_single-causes", cell, digit, causes)
    };
    let reason = Reason::new(words).colour(board, G::Set::only(place), digit);
    let block = |reason: Reason, (at, held)| reason.blocker(board, at, held, G::Set::only(place));
    blockers.into_iter().chain(kept_apart).fold(reason, block)
}
