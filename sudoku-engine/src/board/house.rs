use std::fmt;

use super::whereabouts::Whereabouts;
use super::{BoxShape, Cell, CellSet, Places, RuleKind, Variant};
use crate::names::named_enum;

named_enum! {
    /// Why a set of cells holds every digit once.
    pub enum HouseKind as "kind of house" {
        /// A row.
        Row = "row",
        /// A column.
        Column = "column",
        /// A rectangular box.
        Box = "box",
        /// A jigsaw's irregular region, which takes the place of a box.
        Region = "region",
        /// One of the two long diagonals.
        Diagonal = "diagonal",
        /// A shaded box-sized window.
        Window = "window",
        /// The cells at one position in every box.
        ColourGroup = "colour_group",
        /// Any other house that a puzzle states.
        Extra = "extra",
        /// A house that is not drawn, but follows from the others.
        Implied = "implied",
    }
}

/// A set of cells that holds every digit once.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct House {
    kind: HouseKind,
    number: u8,
    pub(super) grid: Option<Whereabouts>,
    cells: CellSet,
    indices: Places,
}

impl House {
    pub(super) fn new(kind: HouseKind, number: usize, cells: CellSet, side: usize) -> Self {
        let indices = cells.iter().map(|cell| cell.index(side) as u16).collect();
        Self { kind, number: number as u8, grid: None, cells, indices }
    }

    /// The same as a house of the grid at `corner`, which is worth saying only if there are others.
    pub(super) fn of_grid(self, corner: Cell, variant: &Variant) -> Self {
        Self {
            grid: variant.has_grids().then(|| Whereabouts::new(corner, variant.grids())),
            ..self
        }
    }

    /// What kind of house it is.
    pub fn kind(&self) -> HouseKind {
        self.kind
    }

    /// Its place among the houses of its kind, and of its [grid](House::grid), from 0.
    pub fn number(&self) -> usize {
        self.number.into()
    }

    /// Among overlapping grids, the top left cell of the one that it belongs to: the first, if
    /// several share it. An extra house belongs to none.
    pub fn grid(&self) -> Option<Cell> {
        self.grid.map(|grid| grid.corner)
    }

    /// Its cells.
    pub fn cells(&self) -> &CellSet {
        &self.cells
    }

    /// Whether `cell` is in it.
    pub fn contains(&self, cell: Cell) -> bool {
        self.cells.contains(cell)
    }

    /// Its cells as places in reading order, ascending.
    #[inline]
    pub(crate) fn indices(&self) -> &[u16] {
        &self.indices
    }
}

/// As a player says it, from 1: `row 3`, or `row 3 of the centre grid`.
impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun = match self.kind {
            HouseKind::ColourGroup => "colour group",
            HouseKind::Extra => "extra house",
            HouseKind::Implied => "implied house",
            kind => kind.name(),
        };
        write!(f, "{noun} {}", self.number() + 1)?;
        self.grid.map_or(Ok(()), |grid| write!(f, " of {}", grid.words()))
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The rules whose houses follow from the variant alone.
pub(super) const PATTERNS: [(RuleKind, HouseKind); 3] = [
    (RuleKind::Diagonal, HouseKind::Diagonal),
    (RuleKind::Windows, HouseKind::Window),
    (RuleKind::ColourGroups, HouseKind::ColourGroup),
];

/// The row, the column and the box of a classic cell, each from 0, for tables built at compile time.
#[inline]
pub(crate) const fn classic_row_column_box(cell: usize) -> [usize; 3] {
    [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3]
}

/// The number of each cell's box, in reading order.
pub(super) fn box_map(shape: BoxShape) -> Vec<u8> {
    let (rows, columns) = (shape.rows() as u8, shape.columns() as u8);
    Cell::all(shape.size()).map(|cell| cell.row() / rows * rows + cell.column() / columns).collect()
}

/// The houses of `kind` that follow from the variant alone, in a grid at `r1c1`.
pub(super) fn pattern(kind: HouseKind, variant: Variant) -> Vec<CellSet> {
    let size = variant.size();
    let group = |count: usize, belongs: &dyn Fn(usize, usize, usize) -> bool| {
        let house = |number| {
            Cell::all(size)
                .filter(|cell| belongs(number, cell.row().into(), cell.column().into()))
                .collect()
        };
        (0..count).map(house).collect()
    };
    match (kind, variant.tile().map(|tile| (tile.rows(), tile.columns()))) {
        (HouseKind::Row, _) => group(size, &|number, row, _| row == number),
        (HouseKind::Column, _) => group(size, &|number, _, column| column == number),
        (HouseKind::Box, Some((rows, columns))) => {
            group(size, &|number, row, column| row / rows * rows + column / columns == number)
        }
        (HouseKind::Diagonal, _) => {
            group(2, &|number, row, column| column == [row, size - 1 - row][number])
        }
        (HouseKind::ColourGroup, Some((rows, columns))) => {
            group(size, &|number, row, column| row % rows * columns + column % columns == number)
        }
        (HouseKind::Window, Some((rows, columns))) => {
            let (down, across) = ((size - 1) / (rows + 1), (size - 1) / (columns + 1));
            let inside = |place: usize, side: usize, window| {
                !place.is_multiple_of(side + 1) && place / (side + 1) == window
            };
            group(down * across, &|number, row, column| {
                inside(row, rows, number / across) && inside(column, columns, number % across)
            })
        }
        _ => Vec::new(),
    }
}
