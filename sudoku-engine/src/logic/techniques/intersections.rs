//! A digit whose places in one house all lie in another group.

use std::ops::Range;

use crate::logic::board::Board;
use crate::logic::finds::{DONE, Finds, Flow};
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;
use crate::logic::step::Reason;
use crate::words::{message, or};

/// From a box, or from any other house that is not a line.
pub(super) fn pointing<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    locked(board, finds, board.geometry.boxes().start..board.geometry.houses().len())
}

/// From a row or a column.
pub(super) fn claiming<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    locked(board, finds, 0..board.geometry.boxes().start)
}

fn locked<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>, houses: Range<usize>) -> Flow {
    let groups = board.geometry.groups();
    for digit in board.digits().filter(|&digit| !board.places(digit).is_empty()) {
        for house in houses.clone() {
            let places = board.places_in(house, digit);
            if places.single().is_some() {
                continue;
            }
            for other in board.geometry.groups_around(places).filter(|&other| other != house) {
                finds.remove(board, digit, groups[other] & !places, || {
                    let (inside, across) = (board.group_name(house), board.group_name(other));
                    let cells = or(board.named(places));
                    Reason::new(message!("locked", house = inside, digit, cells, across))
                        .groups(board, [house, other])
                        .colour(board, places, digit)
                })?;
            }
        }
    }
    DONE
}
