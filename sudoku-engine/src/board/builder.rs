use super::{
    Cage, CageTarget, Cell, CellSet, DigitSet, HouseKind, Limit, RuleKind, Rules, RulesError,
    Turns, Variant, VariantError, house,
};

/// The layout of one puzzle, not yet checked. It starts from [`Rules::builder`].
///
/// ```
/// use sudoku_engine::board::{Cage, CageTarget};
/// use sudoku_engine::{Cell, Rules, Variant};
///
/// let rules = Rules::builder("4+diagonal".parse::<Variant>()?)
///     .cage(Cage::new([Cell::new(0, 0), Cell::new(0, 1)], CageTarget::Sum(3)))
///     .build()?;
/// assert_eq!(rules.variant().to_string(), "2x2+diagonal+killer");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[must_use]
pub struct RulesBuilder {
    pub(super) variant: Variant,
    pub(super) regions: Option<Vec<u8>>,
    pub(super) houses: Vec<Vec<Cell>>,
    pub(super) cages: Vec<Cage>,
    pub(super) marks: Vec<(Cell, Cell)>,
    pub(super) limits: Vec<(Cell, Limit)>,
    pub(super) magic_square: Option<Cell>,
}

impl RulesBuilder {
    /// The most extra houses that a puzzle can have.
    pub const MAX_HOUSES: usize = 100;
    /// The most cages that a puzzle can have.
    pub const MAX_CAGES: usize = 1000;
    /// The most limits that a puzzle can have.
    pub const MAX_LIMITS: usize = 2500;

    pub(super) fn new(variant: Variant) -> Self {
        Self {
            variant,
            regions: None,
            houses: vec![],
            cages: vec![],
            marks: vec![],
            limits: vec![],
            magic_square: None,
        }
    }

    /// Replaces the boxes with regions: a region's number, from 0, for each cell in reading order.
    pub fn regions(mut self, region_of_cell: impl Into<Vec<u8>>) -> Self {
        self.regions = Some(region_of_cell.into());
        self
    }

    /// Adds a house. A whole set of diagonals, windows or colour groups is recognised as such.
    pub fn house(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.houses.push(cells.into_iter().collect());
        self
    }

    /// Adds a cage. Cages may overlap and may leave gaps.
    pub fn cage(mut self, cage: Cage) -> Self {
        self.cages.push(cage);
        self
    }

    /// Marks two neighbours as consecutive, which makes every unmarked pair not consecutive.
    pub fn consecutive(mut self, a: Cell, b: Cell) -> Self {
        self.marks.push((a.min(b), a.max(b)));
        self
    }

    /// Limits a cell to some digits. A cell with several limits obeys them all.
    pub fn limit(mut self, cell: Cell, limit: Limit) -> Self {
        self.limits.push((cell, limit));
        self
    }

    /// Makes the 3×3 block with this top left cell a magic square.
    pub fn magic_square(mut self, top_left: Cell) -> Self {
        self.magic_square = Some(top_left);
        self
    }

    /// Checks the layout, which must have every kind of rule that its variant names. The variant of
    /// the result also names any kinds that were added.
    pub fn build(self) -> Result<Rules, RulesError> {
        self.build_with(Turns::All)
    }

    pub(crate) fn build_with(mut self, turns: Turns) -> Result<Rules, RulesError> {
        self.check_amounts()?;
        self.check_regions()?;
        self.check_houses()?;
        self.check_cages()?;
        self.check_marks()?;
        self.check_limits()?;
        self.check_magic_square()?;
        self.check_nothing_is_missing()?;
        self.normalise()?;
        Ok(Rules::from_checked(self, turns))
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
        let size = self.variant.size();
        let mut seen = CellSet::EMPTY;
        for &cell in cells {
            if cell.index_in(size).is_none() {
                return Err(RulesError::OffGrid { cell, part: part(), size });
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
            if !a.neighbours(self.variant.size()).any(|cell| cell == b) {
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
        self.check_cells(far_corner.as_slice(), || "the magic square".into())
    }

    fn check_nothing_is_missing(&self) -> Result<(), RulesError> {
        use RuleKind::{ColourGroups, Consecutive, Diagonal, Jigsaw, Windows};
        // Regions have a check of their own, and no marks at all is a layout too.
        let is_met = |rule| {
            matches!(rule, Jigsaw | Diagonal | Windows | ColourGroups | Consecutive)
                || self.kinds_laid_out().any(|kind| kind == rule)
        };
        let missing = self.variant.rules().find(|&rule| !is_met(rule));
        missing.map_or(Ok(()), |rule| Err(RulesError::MissingLayout(rule)))
    }

    /// The kind of rule of each house, cage, mark and limit.
    fn kinds_laid_out(&self) -> impl Iterator<Item = RuleKind> {
        let cages = self.cages.iter().map(|cage| match cage.target() {
            CageTarget::Sum(_) => RuleKind::Killer,
            CageTarget::Product(_) => RuleKind::Product,
        });
        let limits = self.limits.iter().map(|(_, limit)| match limit {
            Limit::Odd | Limit::Even => RuleKind::OddEven,
            Limit::Digits(_) => RuleKind::PencilMarks,
            Limit::Segments(_) => RuleKind::Segments,
        });
        (cages.chain(limits))
            .chain(self.houses.first().map(|_| RuleKind::ExtraHouses))
            .chain(self.marks.first().map(|_| RuleKind::Consecutive))
            .chain(self.magic_square.map(|_| RuleKind::MagicSquare))
    }

    /// Puts the layout in its one standard form, so that equal rules compare equal.
    fn normalise(&mut self) -> Result<(), RulesError> {
        let asked = self.variant;
        self.variant = self.settle_regions()?;
        self.houses.iter_mut().for_each(|cells| cells.sort_unstable());
        for (rule, kind) in house::PATTERNS {
            if self.take_pattern(kind) || asked.has(rule) {
                self.variant = self.variant.with(rule)?;
            }
        }
        self.houses.sort_unstable();
        self.houses.dedup();
        self.cages.sort_unstable();
        self.cages.dedup();
        self.marks.sort_unstable();
        self.marks.dedup();
        self.limits.sort_unstable_by_key(|&(cell, limit)| (cell, limit.sort_key()));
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
                Ok(Variant::boxed(shape))
            }
            _ => Variant::jigsaw(size),
        }
    }

    /// Removes the extra houses that make up the whole pattern `kind`, and says if they did.
    fn take_pattern(&mut self, kind: HouseKind) -> bool {
        if self.houses.is_empty() {
            return false;
        }
        let pattern: Vec<Vec<Cell>> =
            house::pattern(kind, self.variant).iter().map(|set| set.iter().collect()).collect();
        let whole = !pattern.is_empty() && pattern.iter().all(|cells| self.houses.contains(cells));
        if whole {
            self.houses.retain(|cells| !pattern.contains(cells));
        }
        whole
    }
}
