//! Moving positions into and out of the lanes.

use super::super::vector::{Lanes, Piece};
use super::super::{ALL_DIGITS, Row};

const PIECES: usize = 11;

/// One position: each cell's candidates in reading order, padded to whole pieces.
pub(crate) type Node = [Piece; PIECES];

/// Every lane's position. It has a vector for each cell while they propagate. Transposed, each
/// lane's position is eleven whole pieces, which are cheap to push, pop and load.
pub(super) struct Board<V>(pub(super) [V; 8 * PIECES]);

impl<V: Lanes> Board<V> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self([V::splat(0); 8 * PIECES])
    }

    #[inline(always)]
    pub(super) fn transpose(&mut self) {
        for block in self.0.as_chunks_mut().0 {
            V::transpose(block);
        }
    }

    #[inline(always)]
    fn piece(&mut self, lane: usize, piece: usize) -> &mut Piece {
        let groups = V::WIDTH / 8;
        &mut V::pieces(&mut self.0)[(8 * piece + lane % 8) * groups + lane / 8 % groups]
    }

    #[inline(always)]
    pub(super) fn cell(&mut self, lane: usize, cell: usize) -> &mut u16 {
        &mut self.piece(lane, cell / 8)[cell % 8]
    }

    #[inline(always)]
    pub(super) fn read(&mut self, lane: usize) -> Node {
        let mut node = [[0; 8]; PIECES];
        for (index, piece) in node.iter_mut().enumerate() {
            *piece = *self.piece(lane, index);
        }
        node
    }

    #[inline(always)]
    pub(super) fn write(&mut self, lane: usize, node: &Node) {
        for (index, piece) in node.iter().enumerate() {
            *self.piece(lane, index) = *piece;
        }
    }
}

/// A row's starting position. A value above 9 leaves its cell with no candidates.
#[inline(always)]
pub(super) fn candidates(row: &Row) -> Node {
    let mut node = [[0; 8]; PIECES];
    for (cell, &value) in node.as_flattened_mut().iter_mut().zip(row) {
        let bit = (1_u32 << value.min(10) >> 1) as u16;
        *cell = if value == 0 { ALL_DIGITS } else { bit & ALL_DIGITS };
    }
    node
}

/// The digit in each solved cell, and 0 in the rest.
#[inline(always)]
pub(super) fn digits(node: &Node) -> Row {
    let mut row = [0; 81];
    for (digit, &cell) in row.iter_mut().zip(node.as_flattened()) {
        // Counting the bits of a byte vectorises well, and the ninth digit's bit is never counted.
        let below = cell.wrapping_sub(1);
        *digit = if cell ^ below > below { (below as u8).count_ones() as u8 + 1 } else { 0 };
    }
    row
}
