//! The magic square.

use super::{Cell, Rules};

/// The eight magic squares, in reading order.
pub(crate) const MAGIC_SQUARES: [[u8; 9]; 8] = [
    [2, 7, 6, 9, 5, 1, 4, 3, 8],
    [2, 9, 4, 7, 5, 3, 6, 1, 8],
    [4, 3, 8, 9, 5, 1, 2, 7, 6],
    [4, 9, 2, 3, 5, 7, 8, 1, 6],
    [6, 1, 8, 7, 5, 3, 2, 9, 4],
    [6, 7, 2, 1, 5, 9, 8, 3, 4],
    [8, 1, 6, 3, 5, 7, 4, 9, 2],
    [8, 3, 4, 1, 5, 9, 6, 7, 2],
];

pub(super) fn magic_cells(top_left: Cell) -> [Cell; 9] {
    std::array::from_fn(|place| {
        Cell::new(top_left.row() + place as u8 / 3, top_left.column() + place as u8 % 3)
    })
}

impl Rules {
    /// What every line of a magic square adds up to.
    pub(crate) const MAGIC_SUM: u32 = 15;

    /// The magic square's cells, in reading order.
    pub(crate) fn magic_cells(&self) -> Option<[Cell; 9]> {
        self.magic_square().map(magic_cells)
    }

    /// The eight lines of the magic square, or none.
    pub(crate) fn magic_lines(&self) -> impl Iterator<Item = [Cell; 3]> + use<> {
        const LINES: [[usize; 3]; 8] = [
            [0, 1, 2],
            [3, 4, 5],
            [6, 7, 8],
            [0, 3, 6],
            [1, 4, 7],
            [2, 5, 8],
            [0, 4, 8],
            [2, 4, 6],
        ];
        self.magic_cells()
            .into_iter()
            .flat_map(|cells| LINES.map(|line| line.map(|place| cells[place])))
    }
}
