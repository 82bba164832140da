//! A puzzle as a network of cells, houses and digits, in which none of them has a name or a place.
//!
//! Each node takes a colour from those of its neighbours, over and over, until the colours tell no
//! more cells apart. If some are still alike, each is singled out in turn and the colouring goes
//! on. Once every cell has a colour of its own, the colours describe the whole network.

use crate::board::{Digit, Puzzle, RuleKind, Variant};

/// The most ways of singling out cells that are tried. A puzzle with one solution needs few. One
/// that needs more, such as an empty grid, may get another fingerprint than its equivalents.
const MOST_WAYS: usize = 1024;

/// Whether the network has all the rules of `variant`.
pub(super) fn describes(variant: Variant) -> bool {
    use RuleKind::*;
    let houses = [Jigsaw, Diagonal, Windows, ColourGroups, ExtraHouses];
    variant.on_one_grid().has_only(&[&houses[..], &[OddEven, PencilMarks, Segments]].concat())
}

/// A hash that two puzzles share if their networks are the same.
pub(super) fn fingerprint(puzzle: &Puzzle) -> u64 {
    const BLANK: u64 = 0;
    const GIVEN: u64 = 1;
    const LIMITED: u64 = 2;
    let (rules, side) = (puzzle.rules(), puzzle.side());
    let mut cells = vec![BLANK; rules.cell_count()];
    // Holes are linked to nothing, so a colour for each saves singling them out.
    (LIMITED + 1..).zip(rules.holes()).for_each(|(colour, hole)| cells[hole.index(side)] = colour);
    // Holes touch nothing, so it does not matter which has which colour, and none need be singled out.
    let holes = (0..cells.len()).filter(|&cell| rules.is_hole_at(cell));
    holes.zip(LIMITED + 1..).for_each(|(cell, colour)| cells[cell] = colour);
    let mut digits = vec![Vec::new(); puzzle.size()];
    let mut link = |cell: usize, colour, digit: Digit| {
        cells[cell] = colour;
        digits[digit.index()].push(cell);
    };
    puzzle.givens().digits().for_each(|(cell, digit)| link(cell.index(side), GIVEN, digit));
    for &(cell, _) in rules.limits().iter().filter(|(at, _)| puzzle.givens().get(*at).is_none()) {
        rules.allowed(cell).iter().for_each(|digit| link(cell.index(side), LIMITED, digit));
    }
    let houses = rules.houses().iter();
    let houses = houses.map(|house| house.cells().iter().map(|cell| cell.index(side)).collect());
    Network { groups: [houses.collect(), digits], ways_left: MOST_WAYS }.least_fingerprint(cells)
}

struct Network {
    /// The cells of each house, and of each digit.
    groups: [Vec<Vec<usize>>; 2],
    ways_left: usize,
}

impl Network {
    fn least_fingerprint(&mut self, mut colours: Vec<u64>) -> u64 {
        let sorted = self.refine(&mut colours);
        let ties = sorted.chunk_by(u64::eq).filter(|alike| alike.len() > 1);
        let Some(&[tied, ..]) = ties.min_by_key(|alike| alike.len()) else {
            self.ways_left -= 1;
            return sorted.into_iter().fold(0, |all, colour| scatter(all ^ colour));
        };
        let mut least = u64::MAX;
        for cell in (0..colours.len()).filter(|&cell| colours[cell] == tied) {
            if self.ways_left > 0 {
                let mut singled_out = colours.clone();
                singled_out[cell] = scatter(tied);
                least = least.min(self.least_fingerprint(singled_out));
            }
        }
        least
    }

    /// Colours the cells afresh until that tells no more apart, and returns their colours in order.
    fn refine(&self, colours: &mut Vec<u64>) -> Vec<u64> {
        let mut kinds = 0;
        loop {
            let before = std::mem::take(colours);
            colours.extend(before.iter().map(|&colour| scatter(colour)));
            for (salt, groups) in (1..).zip(&self.groups) {
                for group in groups {
                    let members = group.iter().map(|&cell| scatter(before[cell]));
                    let colour = scatter(members.fold(salt, u64::wrapping_add));
                    group.iter().for_each(|&at| colours[at] = colours[at].wrapping_add(colour));
                }
            }
            let mut sorted = colours.clone();
            sorted.sort_unstable();
            let now = sorted.chunk_by(u64::eq).count();
            if std::mem::replace(&mut kinds, now) >= now {
                return sorted;
            }
        }
    }
}

/// Spreads the bits of a colour, so that a sum of them names a collection of colours.
fn scatter(colour: u64) -> u64 {
    let mixed = (!colour ^ colour >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed ^ mixed >> 32
}
