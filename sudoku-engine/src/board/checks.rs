//! Why a layout may be refused.

use super::magic::magic_cells;
use super::{
    Cage, Cell, CellSet, DigitSet, Frame, Limit, RuleKind, RulesBuilder, RulesError, VariantError,
    rule,
};

impl RulesBuilder {
    pub(super) fn check(&mut self) -> Result<(), RulesError> {
        self.check_amounts()?;
        self.check_regions()?;
        self.check_houses()?;
        self.check_cages()?;
        self.check_marks()?;
        self.check_limits()?;
        self.check_magic_square()?;
        self.check_clues()?;
        self.check_nothing_is_missing()
    }

    fn check_amounts(&self) -> Result<(), RulesError> {
        let amounts = [
            ("extra houses", self.houses.len(), Self::MAX_HOUSES),
            ("cages", self.cages.len(), Self::MAX_CAGES),
            ("limits", self.limits.len(), Self::MAX_LIMITS),
        ];
        match amounts.into_iter().find(|(_, amount, limit)| amount > limit) {
            Some((what, _, limit)) => Err(RulesError::TooMany { what, limit }),
            None => Ok(()),
        }
    }

    fn check_cells(&self, cells: &[Cell], part: impl Fn() -> String) -> Result<(), RulesError> {
        let (size, side) = (self.variant.size(), self.variant.side());
        let mut seen = CellSet::EMPTY;
        for &cell in cells {
            if cell.index_in(side).is_none() {
                return Err(RulesError::OffGrid { cell, part: part(), size: side });
            }
            if !self.variant.grids().iter().any(|&corner| cell.is_in_grid(corner, size)) {
                return Err(RulesError::Hole { cell, part: part() });
            }
            if seen.contains(cell) {
                return Err(RulesError::RepeatedCell { cell, part: part() });
            }
            seen.insert(cell);
        }
        Ok(())
    }

    fn check_regions(&self) -> Result<(), RulesError> {
        let size = self.variant.size();
        if self.variant.has_grids() {
            let conflict = VariantError::Conflict(RuleKind::Jigsaw, RuleKind::Grids);
            return self
                .regions
                .as_ref()
                .map_or(self.region_map().map(drop), |_| Err(conflict.into()));
        }
        let Some(regions) = &self.regions else {
            return self
                .variant
                .box_shape()
                .map(drop)
                .ok_or(RulesError::MissingLayout(RuleKind::Jigsaw));
        };
        if regions.len() != size * size {
            return Err(RulesError::RegionMap { cells: regions.len(), expected: size * size });
        }
        for region in 0..size as u8 {
            let cells = regions.iter().filter(|&&other| other == region).count();
            if cells != size {
                return Err(RulesError::PartSize {
                    part: format!("region {}", region + 1),
                    cells,
                    size,
                });
            }
        }
        Ok(())
    }

    fn check_houses(&self) -> Result<(), RulesError> {
        let size = self.variant.size();
        for (number, cells) in (1..).zip(&self.houses) {
            let part = || format!("extra house {number}");
            self.check_cells(cells, part)?;
            if cells.len() != size {
                return Err(RulesError::PartSize { part: part(), cells: cells.len(), size });
            }
        }
        Ok(())
    }

    fn check_cages(&self) -> Result<(), RulesError> {
        let size = self.variant.size();
        for (number, cage) in (1..).zip(&self.cages) {
            let (cells, target, part) =
                (cage.cells().len(), cage.target(), || format!("cage {number}"));
            self.check_cells(cage.cells(), part)?;
            if !(1..=size).contains(&cells) {
                return Err(RulesError::PartSize { part: part(), cells, size });
            }
            let digits = DigitSet::full(size).iter();
            let least = target.total(digits.clone().take(cells));
            let most = target.total(digits.skip(size - cells)).min(Cage::MAX_PRODUCT);
            if !(least..=most).contains(&target.value()) {
                return Err(RulesError::CageTarget {
                    cage: number,
                    target: target.value(),
                    least,
                    most,
                });
            }
        }
        Ok(())
    }

    fn check_marks(&self) -> Result<(), RulesError> {
        for &(a, b) in &self.marks {
            self.check_cells(&[a, b], || "a consecutive mark".into())?;
            if !a.neighbours(self.variant.side()).any(|cell| cell == b) {
                return Err(RulesError::NotNeighbours(a, b));
            }
        }
        Ok(())
    }

    fn check_limits(&self) -> Result<(), RulesError> {
        let size = self.variant.size();
        for &(cell, limit) in &self.limits {
            self.check_cells(&[cell], || "a limit".into())?;
            if let Limit::Digits(digits) = limit
                && let Some(digit) = (digits - DigitSet::full(size)).iter().next()
            {
                return Err(RulesError::LimitDigit { cell, digit, size });
            }
        }
        Ok(())
    }

    fn check_magic_square(&self) -> Result<(), RulesError> {
        let far_corner = self.magic_square.map(|top_left| {
            Cell::new(top_left.row().saturating_add(2), top_left.column().saturating_add(2))
        });
        let part = || "the magic square".into();
        self.check_cells(far_corner.as_slice(), part)?;
        self.magic_square.map_or(Ok(()), |top_left| self.check_cells(&magic_cells(top_left), part))
    }

    /// A rule with nothing to lay out needs only to be named in the variant.
    fn check_clues(&mut self) -> Result<(), RulesError> {
        if self.clues.is_empty() && self.variant.rules().all(|rule| !rule.has_clues()) {
            return Ok(());
        }
        let unstated = |&rule: &RuleKind| self.clues.iter().all(|clue| clue.rule != rule);
        let named: Vec<_> =
            self.variant.rules().filter(unstated).filter_map(RuleKind::bare_clue).collect();
        self.clues.extend(named);
        let regions = self.region_map()?;
        rule::check_clues(&mut self.clues, Frame::new(&self.variant, &regions))
    }

    fn check_nothing_is_missing(&self) -> Result<(), RulesError> {
        use RuleKind::{ColourGroups, Consecutive, Diagonal, Jigsaw, Windows};
        // Regions have a check of their own, and no marks at all is a layout too.
        let is_met = |rule| {
            matches!(rule, Jigsaw | Diagonal | Windows | ColourGroups | Consecutive)
                || rule.has_grids() && self.variant.has_grids()
                || self.kinds_laid_out().any(|kind| kind == rule)
        };
        let missing = self.variant.rules().find(|&rule| !is_met(rule));
        missing.map_or(Ok(()), |rule| Err(RulesError::MissingLayout(rule)))
    }
}
