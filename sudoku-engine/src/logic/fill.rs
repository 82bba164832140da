//! Placing singles, with no explanations.

use super::board::Board;
use super::geometry::Geometry;
use super::mask::Mask;

/// Places singles until none is left or `goal` is filled, and returns the cells whose candidates
/// changed. Only houses with a `changed` cell can have a new one.
pub(super) fn fill_singles<G: Geometry>(
    board: &mut Board<G>,
    mut changed: G::Set,
    goal: G::Set,
) -> G::Set {
    let mut all_changed = G::Set::EMPTY;
    while !changed.is_empty() && board.open().meets(goal) {
        let mut unchecked = std::mem::replace(&mut changed, G::Set::EMPTY);
        let [naked, ..] = board.cells_by_count();
        for cell in naked.cells() {
            if let Some(digit) = board.marks(cell).single() {
                changed |= board.place(cell, digit);
            }
        }
        if changed.is_empty() {
            for (house, &cells) in board.geometry.houses().iter().enumerate() {
                if cells.meets(unchecked) {
                    for digit in board.lone_digits(house) {
                        if let Some(cell) = (board.places(digit) & cells).first() {
                            changed |= board.place(cell, digit);
                        }
                    }
                    unchecked |= changed;
                }
            }
        } else {
            // Naked singles are the cheaper to find, so the houses wait until those run out.
            changed |= unchecked;
        }
        all_changed |= changed;
    }
    all_changed
}
