//! Random full classic grids. This is not one of the solvers, so tuning them cannot change a deal.

use crate::board::classic_row_column_box;
use crate::random::Random;
use crate::solve::classic::Row;

/// Puts a random digit that fits in each cell in reading order, and backs up at a dead end.
pub(in crate::deal) fn random_grid(random: &mut Random) -> Row {
    // Bits for the digits in each row, column and box; and for each cell, its digit and those untried.
    let mut used = [0_u16; 27];
    let (mut chosen, mut untried) = ([0_u16; 81], [0x1ff_u16; 81]);
    let houses = |cell| {
        let [row, column, block] = classic_row_column_box(cell);
        [row, 9 + column, 18 + block]
    };
    let mut cell = 0;
    while cell < 81 {
        let open = houses(cell).iter().fold(untried[cell], |open, &house| open & !used[house]);
        let filling = open != 0;
        if filling {
            chosen[cell] = random_bit(open, random);
            untried[cell] ^= chosen[cell];
        } else {
            untried[cell] = 0x1ff;
            cell -= 1;
        }
        houses(cell).iter().for_each(|&house| used[house] ^= chosen[cell]);
        cell += usize::from(filling);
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
