//! Naked and hidden pairs, triples and quads.

use super::combinations::Family;
use crate::board::DigitSet;
use crate::logic::board::Board;
use crate::logic::finds::{DONE, Finds, Flow};
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;
use crate::logic::step::Reason;
use crate::words::{and, message};

/// `count` cells with `count` digits between them. They clear every group that they share.
pub(super) fn naked<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>, count: usize) -> Flow {
    let geometry = board.geometry;
    for (group, &all) in geometry.groups().iter().enumerate() {
        if (all & board.open()).len() < count {
            continue;
        }
        let members = geometry.members(group);
        let mut marks = Family::EMPTY;
        for (place, &cell) in members.iter().enumerate() {
            marks.add(place, board.marks(cell.into()).bits());
        }
        marks.choose(count, count, &mut |places, digits| {
            let (cells, digits) = (cells_at::<G>(members, places), DigitSet::from_bits(digits));
            let holders = digits.iter().fold(G::Set::EMPTY, |all, digit| all | board.places(digit));
            let others = |group: usize| geometry.groups()[group] & holders & !cells;
            let cleared = geometry.groups_around(cells).filter(|&group| !others(group).is_empty());
            let targets = cleared.clone().fold(G::Set::EMPTY, |all, group| all | others(group));
            finds.remove(board, digits, targets, || {
                let houses = and(cleared.clone().map(|group| board.group_name(group)));
                let names = and(board.named(cells));
                Reason::new(message!("naked_subset", houses, cells = names, digits = and(digits)))
                    .groups(board, cleared)
                    .colour(board, cells, digits)
            })
        })?;
    }
    DONE
}

/// `count` digits with `count` places in a house between them.
pub(super) fn hidden<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>, count: usize) -> Flow {
    for (house, &all) in board.geometry.houses().iter().enumerate() {
        if (all & board.open()).len() <= count {
            continue;
        }
        let members = board.geometry.members(house);
        let mut places = Family::EMPTY;
        for (place, &cell) in members.iter().enumerate() {
            board.marks(cell.into()).iter().for_each(|digit| places.add(digit.index(), 1 << place));
        }
        places.choose(count, count, &mut |digits, places| {
            let (cells, digits) = (cells_at::<G>(members, places), DigitSet::from_bits(digits));
            finds.remove(board, board.marks_in(cells) - digits, cells, || {
                let (name, names) = (board.group_name(house), and(board.named(cells)));
                Reason::new(message!(
                    "hidden_subset",
                    house = name,
                    cells = names,
                    digits = and(digits)
                ))
                .groups(board, [house])
                .colour(board, cells, digits)
            })
        })?;
    }
    DONE
}

/// The cells at some `places` among the `members` of a group.
pub(super) fn cells_at<G: Geometry>(members: &[u16], places: u32) -> G::Set {
    G::Set::of(places.cells().map(|place| members[place].into()))
}
