//! Where the grids of a board lie.

use std::fmt;

use super::{BoxShape, Cell, MAX_SIZE, RuleKind, Variant, VariantError};
use crate::names::excerpt;
use crate::sorting::Sorting;

/// The top left cells of some grids of one size, in reading order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Corners {
    count: u8,
    /// The side of the smallest square from `r1c1` that holds the grids.
    side: u8,
    cells: [Cell; Variant::MAX_GRIDS],
}

impl Corners {
    pub(super) const fn one(size: usize) -> Self {
        Self { count: 1, side: size as u8, cells: [Cell::new(0, 0); Variant::MAX_GRIDS] }
    }

    pub(super) fn new(size: usize, given: &[Cell]) -> Result<Self, VariantError> {
        if !(1..=Variant::MAX_GRIDS).contains(&given.len()) {
            return Err(VariantError::GridCount(given.len()));
        }
        let mut corners = Self { count: given.len() as u8, ..Self::one(size) };
        for (place, &corner) in given.iter().enumerate() {
            let reach = usize::from(corner.row().max(corner.column())) + size;
            if reach > MAX_SIZE {
                return Err(VariantError::GridOffBoard { corner, size });
            }
            if given[..place].contains(&corner) {
                return Err(VariantError::RepeatedGrid(corner));
            }
            corners.cells[place] = corner;
            corners.side = corners.side.max(reach as u8);
        }
        corners.cells[..given.len()].order();
        Ok(corners)
    }

    /// Reads `r1c1:r7c7`.
    pub(super) fn parse(text: &str) -> Result<Vec<Cell>, VariantError> {
        let line = |number: &str| number.parse::<u8>().ok()?.checked_sub(1);
        let cell = |name: &str| {
            let (row, column) = name.trim().strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
            Some(Cell::new(line(row)?, line(column)?))
        };
        text.split(':')
            .map(|it| cell(it).ok_or_else(|| VariantError::Corner(excerpt(it))))
            .collect()
    }

    #[inline]
    pub(super) const fn side(&self) -> usize {
        self.side as usize
    }

    #[inline]
    pub(super) fn cells(&self) -> &[Cell] {
        &self.cells[..self.count.into()]
    }
}

/// Writes `r1c1:r7c7`.
impl fmt::Display for Corners {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let colons = std::iter::once("").chain(std::iter::repeat(":"));
        colons.zip(self.cells()).try_for_each(|(colon, cell)| write!(f, "{colon}{cell}"))
    }
}

impl RuleKind {
    /// The rules that make a board of several grids: those with a name, and then any other.
    pub(crate) const OF_GRIDS: [Self; 5] =
        [Self::Samurai, Self::Butterfly, Self::Twins, Self::Flower, Self::Grids];

    /// Whether it makes a board of several grids, as [`RuleKind::Samurai`] does.
    pub fn has_grids(self) -> bool {
        Self::OF_GRIDS.contains(&self)
    }

    /// The corners that it names for grids with these boxes, in reading order, or none.
    pub(super) fn corners(self, shape: BoxShape) -> Vec<Cell> {
        let one_box = [shape.rows(), shape.columns()];
        let all_but_one_box = one_box.map(|lines| shape.size() - lines);
        let ([down, right], steps): (_, &[(usize, usize)]) = match self {
            Self::Samurai => (all_but_one_box, &[(0, 0), (0, 2), (1, 1), (2, 0), (2, 2)]),
            Self::Twins => (all_but_one_box, &[(0, 0), (1, 1)]),
            Self::Butterfly => (one_box, &[(0, 0), (0, 1), (1, 0), (1, 1)]),
            Self::Flower => (one_box, &[(0, 1), (1, 0), (1, 1), (1, 2), (2, 1)]),
            _ => (one_box, &[]),
        };
        steps
            .iter()
            .map(|(row, column)| Cell::new((row * down) as u8, (column * right) as u8))
            .collect()
    }
}
