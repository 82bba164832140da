//! The steps that place a digit at once: singles, and the patterns that uncover one.

use std::ops::Range;

use super::board::{
    BOXES, Board, Group, MEMBERS, SCAN, Step, count, digit_in, is_single, lowest, places_where,
};
use super::locks::{self, Subsets};

pub(super) fn last_cell(board: &Board) -> Option<Step> {
    SCAN.into_iter().find_map(|house| {
        let places = board.by_digit(house);
        let is_last = is_single(places.iter().fold(0, |open, places| open | places));
        is_last.then(|| single(board, digit_in(house, 0)..digit_in(house, 9), 10))?
    })
}

pub(super) fn hidden_single(board: &Board) -> Option<Step> {
    SCAN.into_iter().step_by(9).find_map(|first| {
        let rating = if first == BOXES { 12 } else { 15 };
        single(board, digit_in(first, 0)..digit_in(first + 9, 0), rating)
    })
}

pub(super) fn naked_single(board: &Board) -> Option<Step> {
    single(board, 0..81, 23)
}

fn single(board: &Board, groups: Range<Group>, rating: u8) -> Option<Step> {
    let group = first_single(board, groups)?;
    Some(Step::placing(rating, MEMBERS[group][lowest(board.0[group])]))
}

fn first_single(board: &Board, groups: Range<Group>) -> Option<Group> {
    let masks = &board.0[groups.clone()];
    // Most searches fail, and one that cannot stop early is compiled to vector instructions.
    let has_one = masks.iter().fold(false, |found, &mask| found | is_single(mask));
    Some(groups.start + has_one.then(|| masks.iter().position(|&mask| is_single(mask)))??)
}

/// Places all the singles that rate at most `rating`. Their order cannot change what follows.
pub(super) fn place_singles(board: &mut Board, rating: u8) {
    let groups = match rating {
        ..12 => return,
        12..15 => digit_in(BOXES, 0)..digit_in(BOXES + 9, 0),
        15..23 => 81..board.0.len(),
        23.. => 0..board.0.len(),
    };
    while let Some(first) = first_single(board, groups.clone()) {
        for group in first..groups.end {
            if is_single(board.0[group]) {
                board.place(MEMBERS[group][lowest(board.0[group])]);
            }
        }
    }
}

/// Pointing or claiming that leaves its digit one place in a house beside the source.
pub(super) fn intersection(board: &Board) -> Option<Step> {
    locks::intersections(board, |found| {
        found.neighbours().find_map(|(group, crossed)| {
            let (places, rating) = (board.0[group], if found.is_pointing() { 17 } else { 19 });
            (count(places) > 1 && is_single(places & !crossed))
                .then(|| Step::placing(rating, MEMBERS[group][lowest(places & !crossed)]))
        })
    })
}

/// A hidden set that leaves another digit one place in its house.
pub(super) fn hidden_set(board: &Board, size: usize, rating: u8) -> Option<Step> {
    SCAN.into_iter().find_map(|house| {
        let places = board.by_digit(house);
        Subsets::locked(places, size, size + 1)?.find(&mut |digits, cells| {
            let uncovered = |places| count(places) > 1 && is_single(places & !cells);
            let others = places_where(places, uncovered) & !digits;
            let digit = (others != 0).then(|| lowest(others))?;
            let place = lowest(places[digit] & !cells);
            Some(Step::placing(rating, MEMBERS[digit_in(house, digit)][place]))
        })
    })
}
