//! The one form of a layout, in which equal rules compare equal.

use super::{
    Cell, HouseKind, RuleKind, RulesBuilder, RulesError, Variant, VariantError, house, houses,
};
use crate::sorting::Sorting;

impl RulesBuilder {
    /// The kind of rule of each house, cage, mark, limit and clue.
    pub(super) fn kinds_laid_out(&self) -> impl Iterator<Item = RuleKind> {
        let cages = self.cages.iter().map(|cage| cage.target().rule());
        let limits = self.limits.iter().map(|(_, limit)| limit.rule());
        (cages.chain(limits))
            .chain(self.houses.first().map(|_| RuleKind::ExtraHouses))
            .chain(self.marks.first().map(|_| RuleKind::Consecutive))
            .chain(self.magic_square.map(|_| RuleKind::MagicSquare))
            .chain(self.clues.iter().map(|clue| clue.rule))
    }

    pub(super) fn normalise(&mut self) -> Result<(), RulesError> {
        let asked = self.variant;
        self.variant = self.settle_regions()?;
        self.houses.iter_mut().for_each(|cells| cells.order());
        for (rule, kind) in house::PATTERNS {
            if self.take_pattern(kind) || asked.has(rule) {
                self.variant = self.variant.with(rule)?;
            }
        }
        self.houses.order();
        self.houses.dedup();
        self.cages.order();
        self.cages.dedup();
        self.marks.order();
        self.marks.dedup();
        self.limits.order_by_key(|&(cell, limit)| (cell, limit.sort_key()));
        self.limits.dedup();

        let consecutive = asked.has(RuleKind::Consecutive).then_some(RuleKind::Consecutive);
        let variant =
            self.kinds_laid_out().chain(consecutive).try_fold(self.variant, Variant::with)?;
        self.variant = variant;
        Ok(())
    }

    /// Numbers the regions in reading order, and drops them if they are only the boxes.
    fn settle_regions(&mut self) -> Result<Variant, VariantError> {
        let size = self.variant.size();
        if let Some(regions) = &mut self.regions {
            let mut order = Vec::with_capacity(size);
            for region in regions {
                let known = order.iter().position(|seen| seen == region);
                if known.is_none() {
                    order.push(*region);
                }
                *region = known.unwrap_or(order.len() - 1) as u8;
            }
        }
        match self.variant.box_shape() {
            Some(shape)
                if self
                    .regions
                    .as_ref()
                    .is_none_or(|regions| *regions == house::box_map(shape)) =>
            {
                self.regions = None;
                Ok(self.variant.bare())
            }
            _ => Variant::jigsaw(size),
        }
    }

    /// Removes the extra houses that make up the whole pattern `kind`, and says if they did.
    fn take_pattern(&mut self, kind: HouseKind) -> bool {
        if self.houses.is_empty() {
            return false;
        }
        let pattern: Vec<Vec<Cell>> = houses::of_kind(kind, &self.variant)
            .iter()
            .map(|it| it.cells().iter().collect())
            .collect();
        let whole = !pattern.is_empty() && pattern.iter().all(|cells| self.houses.contains(cells));
        if whole {
            self.houses.retain(|cells| !pattern.contains(cells));
        }
        whole
    }
}
