//! XY-wings and XYZ-wings. Each function returns the cells that each digit must leave.

use super::Sets;
use crate::solve::classic::planes::layout::{Bits, PEERS};

#[inline(always)]
pub(super) fn xy(sets: &Sets) -> [u128; 9] {
    let cells = Candidates::of(sets, sets.with_two);
    let mut lost = [0; 9];
    for pivot in Bits(sets.with_two) {
        let [x, y] = cells.lowest_two(pivot);
        let wings = PEERS[pivot] & sets.with_two;
        let (with_x, with_y) =
            (wings & sets.places[x] & !sets.places[y], wings & sets.places[y] & !sets.places[x]);
        for wing in Bits(if with_y == 0 { 0 } else { with_x }) {
            let z = (cells.0[wing] ^ 1 << x).trailing_zeros() as usize;
            for other in Bits(with_y & sets.places[z]) {
                lost[z] |= PEERS[wing] & PEERS[other];
            }
        }
    }
    lost
}

#[inline(always)]
pub(super) fn xyz(sets: &Sets) -> [u128; 9] {
    let cells = Candidates::of(sets, sets.with_two | sets.with_three);
    let mut lost = [0; 9];
    for pivot in Bits(sets.with_three) {
        let [x, y] = cells.lowest_two(pivot);
        let z = cells.0[pivot].ilog2() as usize;
        let wings = PEERS[pivot] & sets.with_two;
        let [with_x, with_y, with_z] =
            [wings & sets.places[x], wings & sets.places[y], wings & sets.places[z]];
        let (xy, xz, yz) = (with_x & with_y, with_x & with_z, with_y & with_z);
        for (shared, some, others) in [(x, xy, xz), (y, xy, yz), (z, xz, yz)] {
            for wing in Bits(if others == 0 { 0 } else { some }) {
                for other in Bits(others) {
                    lost[shared] |= PEERS[pivot] & PEERS[wing] & PEERS[other];
                }
            }
        }
    }
    lost
}

/// Some cells' candidates, by their bit in a plane.
struct Candidates([u16; 128]);

impl Candidates {
    #[inline(always)]
    fn of(sets: &Sets, cells: u128) -> Self {
        let mut candidates = [0; 128];
        for bit in Bits(cells) {
            for places in sets.places.iter().rev() {
                let byte = places.to_le_bytes()[bit / 8];
                candidates[bit] = 2 * candidates[bit] + u16::from(byte >> (bit % 8) & 1);
            }
        }
        Self(candidates)
    }

    #[inline(always)]
    fn lowest_two(&self, bit: usize) -> [usize; 2] {
        let digits = self.0[bit];
        [digits.trailing_zeros() as usize, (digits & (digits - 1)).trailing_zeros() as usize]
    }
}
