//! Random full classic grids. This is not one of the solvers, so tuning them cannot change a deal.

use crate::random::Random;
use crate::solve::classic::{ALL_DIGITS, Row};

/// Puts a random digit that fits in each cell in reading order, and backs up at a dead end.
pub(in crate::deal) fn random_grid(random: &mut Random) -> Row {
    // Bits for digits. For each cell: those that the rows above leave it, its own, and those untried.
    let (mut allowed, mut chosen, mut untried) = ([ALL_DIGITS; 90], [0; 81], [0; 81]);
    // The digits of each column, down to the row above each cell.
    let mut above = [0; 90];
    let (mut top, mut column, mut in_row, mut open) = (0, 0, 0, ALL_DIGITS);
    while top < 81 {
        while open == 0 {
            if column == 0 {
                (top, column, in_row) = (top - 9, 9, ALL_DIGITS);
            }
            column -= 1;
            (in_row, open) = (in_row ^ chosen[top + column], untried[top + column]);
        }
        let digit = random_bit(open, random);
        (chosen[top + column], untried[top + column]) = (digit, open ^ digit);
        (column, in_row) = (column + 1, in_row | digit);
        if column == 9 {
            (top, column, in_row) = (top + 9, 0, 0);
            for cell in top..top + 9 {
                above[cell] = above[cell - 9] | chosen[cell - 9];
            }
            for first in [top, top + 3, top + 6] {
                let in_band = |cell: usize| above[cell] ^ above[cell - top % 27];
                let in_box = in_band(first) | in_band(first + 1) | in_band(first + 2);
                for cell in first..first + 3 {
                    allowed[cell] = ALL_DIGITS & !(above[cell] | in_box);
                }
            }
        }
        open = allowed[top + column] & !in_row;
    }
    chosen.map(|bit| bit.trailing_zeros() as u8 + 1)
}

fn random_bit(bits: u16, random: &mut Random) -> u16 {
    /// For each set of digits, its size and then its members.
    static MEMBERS: [[u8; 10]; 512] = {
        let mut members = [[0; 10]; 512];
        let mut entry = 0;
        while entry < 512 * 9 {
            let (set, bit) = (entry / 9, entry % 9);
            if set >> bit & 1 == 1 {
                members[set][0] += 1;
                members[set][members[set][0] as usize] = bit as u8;
            }
            entry += 1;
        }
        members
    };
    let members = &MEMBERS[usize::from(bits)];
    1 << members[1 + random.below(members[0].into())]
}
