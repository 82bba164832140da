use super::{Cell, Digit, RuleKind};
use crate::sorting::Sorting;

/// What the digits of a cage come to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum CageTarget {
    /// They add up to this.
    Sum(u32),
    /// They multiply to this.
    Product(u64),
}

impl CageTarget {
    pub(super) fn rule(self) -> RuleKind {
        match self {
            Self::Sum(_) => RuleKind::Killer,
            Self::Product(_) => RuleKind::Product,
        }
    }

    /// The number written in the cage's corner.
    pub fn value(self) -> u64 {
        match self {
            Self::Sum(sum) => sum.into(),
            Self::Product(product) => product,
        }
    }

    /// The sum or product of `digits`, whichever this target is about.
    pub(crate) fn total(self, digits: impl Iterator<Item = Digit>) -> u64 {
        let values = digits.map(|digit| u64::from(digit.get()));
        match self {
            Self::Sum(_) => values.sum(),
            Self::Product(_) => values.fold(1, u64::saturating_mul),
        }
    }
}

/// Cells that hold no digit twice, and whose digits come to a target.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cage {
    cells: Vec<Cell>,
    target: CageTarget,
}

impl Cage {
    /// The largest product, so that it survives a JSON reader that has only floats.
    pub const MAX_PRODUCT: u64 = (1 << 53) - 1;

    /// A cage, to be checked by [`RulesBuilder::build`](super::RulesBuilder::build).
    pub fn new(cells: impl IntoIterator<Item = Cell>, target: CageTarget) -> Self {
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        cells.order();
        Self { cells, target }
    }

    /// Its cells, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// What its digits come to.
    pub fn target(&self) -> CageTarget {
        self.target
    }
}
