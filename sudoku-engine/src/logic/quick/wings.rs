//! XY-wings and XYZ-wings. Each function returns the cells that each digit must leave.

use super::sweeps::Sets;
use crate::solve::classic::planes::layout::{Bits, PEERS};

#[inline(always)]
pub(super) fn xy(sets: &Sets, candidates: &[u16; 96]) -> [u128; 9] {
    let mut lost = [0; 9];
    for pivot in Bits(sets.with_two) {
        let [x, y] = lowest_two(candidates[pivot]);
        let wings = PEERS[pivot] & sets.with_two;
        let (with_x, with_y) =
            (wings & sets.places[x] & !sets.places[y], wings & sets.places[y] & !sets.places[x]);
        for wing in Bits(if with_y == 0 { 0 } else { with_x }) {
            let z = (candidates[wing] ^ 1 << x).trailing_zeros() as usize;
            for other in Bits(with_y & sets.places[z]) {
                lost[z] |= PEERS[wing] & PEERS[other];
            }
        }
    }
    lost
}

#[inline(always)]
pub(super) fn xyz(sets: &Sets, candidates: &[u16; 96]) -> [u128; 9] {
    let mut lost = [0; 9];
    for pivot in Bits(sets.with_three) {
        let [x, y] = lowest_two(candidates[pivot]);
        let z = candidates[pivot].ilog2() as usize;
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

#[inline(always)]
fn lowest_two(digits: u16) -> [usize; 2] {
    [digits.trailing_zeros() as usize, (digits & (digits - 1)).trailing_zeros() as usize]
}
