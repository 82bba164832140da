//! Where each cell's bit is in a *plane*, the 128 bits that hold a set of cells.
//!
//! A plane has a 32-bit word for each band. A word has a 10-bit *field* for each box: nine cells in
//! reading order, and a guard bit above them that lets one addition work on each box alone.

/// The distance between fields.
pub(crate) const FIELD: u32 = 10;
/// The first cell of each field.
pub(crate) const FIRSTS: u32 = 1 | 1 << FIELD | 1 << (2 * FIELD);
pub(crate) const GUARDS: u32 = FIRSTS << 9;
/// Every cell of a word.
pub(crate) const CELLS: u32 = GUARDS - FIRSTS;
/// The top row of each box.
pub(crate) const TOP_ROWS: u32 = 0o007 * FIRSTS;
/// The left column of each box.
pub(crate) const LEFT_COLUMNS: u32 = 0o111 * FIRSTS;

/// The bit of each cell, by its place in reading order.
pub(crate) const BIT_OF_CELL: [u8; 81] = {
    let mut bits = [0; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        bits[cell] =
            (32 * (row / 3) + FIELD as usize * (column / 3) + 3 * (row % 3) + column % 3) as u8;
        cell += 1;
    }
    bits
};

/// The other cells of each bit's row, column and box.
pub(crate) static HOUSE_MATES: [[u128; 3]; 128] = {
    let mut mates = [[0; 3]; 128];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (a, b) = (pair / 81, pair % 81);
        let shared = [a / 9 == b / 9, a % 9 == b % 9, a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3];
        let mut house = 0;
        while house < 3 {
            mates[BIT_OF_CELL[a] as usize][house] |=
                ((a != b && shared[house]) as u128) << BIT_OF_CELL[b];
            house += 1;
        }
        pair += 1;
    }
    mates
};

/// The cells that share a house with each bit's cell.
pub(crate) static PEERS: [u128; 128] = {
    let mut peers = [0; 128];
    let mut bit = 0;
    while bit < 128 {
        peers[bit] = HOUSE_MATES[bit][0] | HOUSE_MATES[bit][1] | HOUSE_MATES[bit][2];
        bit += 1;
    }
    peers
};

#[inline(always)]
pub(crate) fn join([first, second, third, _]: [u32; 4]) -> u128 {
    u128::from(first) | u128::from(second) << 32 | u128::from(third) << 64
}

#[inline(always)]
pub(crate) fn split(plane: u128) -> [u32; 4] {
    [plane as u32, (plane >> 32) as u32, (plane >> 64) as u32, 0]
}

/// The bits of a plane, lowest first.
pub(crate) struct Bits(pub(crate) u128);

impl Iterator for Bits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let bit = self.0.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Some(bit)
    }
}
