//! What shows at a glance that a position has no solution.

use super::Contradiction;
use super::board::Board;
use super::geometry::Geometry;
use super::mask::Mask;
use crate::board::{DigitSet, Grid};

impl<G: Geometry> Board<'_, G> {
    /// A contradiction in or around the `changed` cells.
    pub(super) fn contradiction(&self, changed: G::Set) -> Option<Contradiction> {
        self.broken_rule(changed)
            .or_else(|| self.no_digit(changed))
            .or_else(|| self.no_place(changed))
    }

    fn broken_rule(&self, changed: G::Set) -> Option<Contradiction> {
        let grid = (!self.rules.is_classic()).then(|| Grid::from_valid(self.side(), self.values()));
        let breaks = |&cell: &usize| {
            self.geometry.peers(cell).cells().any(|peer| self.value(peer) == self.value(cell))
                || grid.iter().any(|grid| self.rules.breaks_other_rule(grid, self.cell(cell)))
        };
        let cell = (changed & !self.open()).cells().find(breaks)?;
        Some(Contradiction::BrokenRule(self.cell(cell)))
    }

    fn no_digit(&self, changed: G::Set) -> Option<Contradiction> {
        let cell = (changed & self.open()).cells().find(|&cell| self.marks(cell).is_empty())?;
        Some(Contradiction::NoDigit(self.cell(cell)))
    }

    fn no_place(&self, changed: G::Set) -> Option<Contradiction> {
        let houses = self.rules.houses().iter().zip(self.geometry.houses());
        houses.filter(|(_, cells)| cells.meets(changed)).find_map(|(house, _)| {
            let present = house.indices().iter().fold(0, |present, &cell| {
                present
                    | self.marks(cell.into()).bits()
                    | 1 << self.values()[usize::from(cell)] >> 1
            });
            let digit =
                (DigitSet::full(self.size()) - DigitSet::from_bits(present)).iter().next()?;
            Some(Contradiction::NoPlace(house.clone(), digit))
        })
    }

    /// Every cell but the holes.
    pub(super) fn everywhere(&self) -> G::Set {
        self.geometry.live()
    }
}
