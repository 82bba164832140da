use super::{Cell, Grid, Variant};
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
        self.holds_within([Cell::new(0, 0); 2], grid.size(), grid)
    }

    /// Whether the grids of `variant` have this symmetry, and the filled cells of `grid` too.
    pub(crate) fn holds_on(self, variant: Variant, grid: &Grid) -> bool {
        self.suits(variant) && self.holds_within(extremes(variant), variant.size(), grid)
    }

    /// The greatest symmetry that [holds on](Symmetry::holds_on) `variant` and `grid`.
    pub(crate) fn of(variant: Variant, grid: &Grid) -> Self {
        let (extremes, mut kept) = (extremes(variant), [true; 8]);
        for (cell, _) in grid.digits() {
            for (kept, image) in
                kept.iter_mut().zip(Self::Full.images(cell, extremes, variant.size()))
            {
                *kept &= grid.get(image).is_some();
            }
        }
        let holding =
            |kind: &Self| kind.moves().iter().all(|&index| kept[index]) && kind.suits(variant);
        Self::ALL
            .iter()
            .copied()
            .filter(holding)
            .max_by_key(|kind| kind.moves().len())
            .unwrap_or(Self::None)
    }

    fn holds_within(self, extremes: [Cell; 2], size: usize, grid: &Grid) -> bool {
        let is_filled = |image| grid.get(image).is_some();
        grid.digits().all(|(cell, _)| self.images(cell, extremes, size).all(is_filled))
    }

    /// Whether it takes each grid of `variant` to one of them.
    pub(crate) fn suits(self, variant: Variant) -> bool {
        // The top left cells move as would grids of one cell.
        let (grids, extremes) = (variant.grids(), extremes(variant));
        grids.iter().all(|&at| self.images(at, extremes, 1).all(|image| grids.contains(&image)))
    }

    /// The groups of live cells that are given or blank together, as places in reading order. It
    /// must [suit](Symmetry::suits) the variant.
    pub(crate) fn orbits(self, variant: Variant) -> Vec<Vec<usize>> {
        let (extremes, size, side) = (extremes(variant), variant.size(), variant.side());
        let orbit = |cell: Cell| {
            let images = || self.images(cell, extremes, size).map(|image| image.index(side));
            images().all(|image| image >= cell.index(side)).then(|| {
                let mut orbit: Vec<usize> = images().collect();
                orbit.order();
                orbit.dedup();
                orbit
            })
        };
        let is_live = |cell: &Cell| variant.grids().iter().any(|&at| cell.is_in_grid(at, size));
        Cell::all(side).filter(is_live).filter_map(orbit).collect()
    }

    /// Where each of the symmetry's moves takes `cell`, staying put included, in the rectangle
    /// around two grids of side `size` at `first` and `last`.
    fn images(
        self,
        cell: Cell,
        [first, last]: [Cell; 2],
        size: usize,
    ) -> impl Iterator<Item = Cell> {
        let (cell, last) = (cell.in_grid(first), last.in_grid(first));
        let (row, column) = (cell.row(), cell.column());
        let far_row = last.row() + size as u8 - 1 - row;
        let far_column = last.column() + size as u8 - 1 - column;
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
        self.moves().iter().map(move |&index| Cell::from(moves[index]).on_board(first))
    }

    /// Its moves, by their places among those of `Full`.
    fn moves(self) -> &'static [usize] {
        match self {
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
        }
    }
}

/// The least row and column of the top left cells of its grids, and the greatest.
fn extremes(variant: Variant) -> [Cell; 2] {
    [u8::min, u8::max].map(|pick| {
        let of_two =
            |a: Cell, b: &Cell| Cell::new(pick(a.row(), b.row()), pick(a.column(), b.column()));
        variant.grids().iter().fold(variant.grids()[0], of_two)
    })
}
