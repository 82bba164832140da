use super::{Cell, Grid};
use crate::names::named_enum;
use crate::sorting::Sorting;

named_enum! {
    /// A symmetry of the pattern that a puzzle's givens make.
    #[derive(Default)]
    pub enum Symmetry as "symmetry" {
        /// Any pattern.
        None = "none",
        /// The same after a half turn, as in newspapers.
        #[default]
        Rotate180 = "rotate180",
        /// The same after a quarter turn.
        Rotate90 = "rotate90",
        /// The top mirrors the bottom.
        Horizontal = "horizontal",
        /// The left mirrors the right.
        Vertical = "vertical",
        /// Mirrored in the diagonal from the top left.
        Diagonal = "diagonal",
        /// Mirrored in the diagonal from the top right.
        AntiDiagonal = "anti_diagonal",
        /// Both `Horizontal` and `Vertical`.
        BothAxes = "both_axes",
        /// Both `Diagonal` and `AntiDiagonal`.
        BothDiagonals = "both_diagonals",
        /// All eight turns and mirrors of the square.
        Full = "full",
    }
}

impl Symmetry {
    /// Whether the filled cells of `grid` have this symmetry.
    pub fn holds_for(self, grid: &Grid) -> bool {
        grid.digits()
            .all(|(cell, _)| self.images(cell, grid.size()).all(|image| grid.get(image).is_some()))
    }

    /// The groups of cells that are given or blank together, as places in reading order.
    pub(crate) fn orbits(self, size: usize) -> Vec<Vec<usize>> {
        let orbit = |cell: Cell| {
            let mut orbit: Vec<usize> =
                self.images(cell, size).map(|image| image.index(size)).collect();
            orbit.order();
            orbit.dedup();
            (orbit[0] == cell.index(size)).then_some(orbit)
        };
        Cell::all(size).filter_map(orbit).collect()
    }

    /// Where each of the symmetry's moves takes `cell`, staying put included.
    fn images(self, cell: Cell, size: usize) -> impl Iterator<Item = Cell> {
        let (row, column) = (cell.row(), cell.column());
        let (far_row, far_column) = (size as u8 - 1 - row, size as u8 - 1 - column);
        let moves = [
            (row, column),
            (far_row, far_column),
            (column, far_row),
            (far_column, row),
            (far_row, column),
            (row, far_column),
            (column, row),
            (far_column, far_row),
        ];
        let used: &[usize] = match self {
            Self::None => &[0],
            Self::Rotate180 => &[0, 1],
            Self::Rotate90 => &[0, 1, 2, 3],
            Self::Horizontal => &[0, 4],
            Self::Vertical => &[0, 5],
            Self::Diagonal => &[0, 6],
            Self::AntiDiagonal => &[0, 7],
            Self::BothAxes => &[0, 1, 4, 5],
            Self::BothDiagonals => &[0, 1, 6, 7],
            Self::Full => &[0, 1, 2, 3, 4, 5, 6, 7],
        };
        used.iter().map(move |&index| moves[index].into())
    }
}
