use super::box_shape::check_size;
use super::corners::Corners;
use super::{BoxShape, Cell, RuleKind, VariantError};

/// A kind of puzzle: a size, a box shape and kinds of rule. Dealers and tables take one.
///
/// As text it is a size or a box shape, then its rules, joined by `+`. The size may be left out
/// for 9×9. Overlapping grids that have no name are listed by their top left cells. `kropki`
/// stands for `difference+ratio`, and `full_kropki` and `full_xv` add `negative`.
///
/// ```
/// use sudoku_engine::{RuleKind, Variant};
///
/// assert_eq!("classic".parse(), Ok(Variant::CLASSIC));
/// assert_eq!("killer".parse(), Variant::CLASSIC.with(RuleKind::Killer));
/// assert_eq!("6+diagonal".parse::<Variant>()?.to_string(), "2x3+diagonal");
/// assert_eq!("5+jigsaw".parse(), Variant::jigsaw(5));
/// assert_eq!("grids:r1c1:r7c7".parse(), Variant::CLASSIC.with(RuleKind::Twins));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Variant {
    size: u8,
    /// `None` exactly when it is a jigsaw.
    box_shape: Option<BoxShape>,
    /// A bit for each [`RuleKind`].
    rules: u128,
    pub(super) corners: Corners,
}

const _: () = assert!(RuleKind::ALL.len() <= u128::BITS as usize, "each rule needs a bit");

impl Variant {
    /// 9×9 with 3×3 boxes and no other rule.
    pub const CLASSIC: Self = Self::boxed(BoxShape::CLASSIC);

    /// The most grids that a board can have.
    pub const MAX_GRIDS: usize = 20;

    /// A plain grid of side `size`, with its usual boxes.
    pub fn new(size: usize) -> Result<Self, VariantError> {
        BoxShape::for_size(size).map(Self::boxed)
    }

    /// A plain grid with boxes of this shape.
    pub const fn boxed(shape: BoxShape) -> Self {
        let corners = Corners::one(shape.size());
        Self { size: shape.size() as u8, box_shape: Some(shape), rules: 0, corners }
    }

    /// A grid of side `size` with irregular regions.
    pub fn jigsaw(size: usize) -> Result<Self, VariantError> {
        check_size(size)?;
        let rules = 1 << RuleKind::Jigsaw as u32;
        Ok(Self { size: size as u8, box_shape: None, rules, corners: Corners::one(size) })
    }

    /// This variant with one more kind of rule.
    pub fn with(self, rule: RuleKind) -> Result<Self, VariantError> {
        let size = self.size();
        if let Some(held) = self.rival_of(rule) {
            return Err(VariantError::Conflict(held, rule));
        }
        let exists = match rule {
            RuleKind::Grids => true,
            _ if rule.has_grids() => {
                let corners = self.box_shape.map_or_else(Vec::new, |shape| rule.corners(shape));
                return self.with_grids(&corners).or(Err(VariantError::RuleAtSize { rule, size }));
            }
            RuleKind::Windows | RuleKind::ColourGroups => self.tile().is_some(),
            RuleKind::Segments => size <= 9,
            RuleKind::MagicSquare => size == 9,
            _ => true,
        };
        if !exists {
            return Err(VariantError::RuleAtSize { rule, size });
        }
        let box_shape = self.box_shape.filter(|_| rule != RuleKind::Jigsaw);
        Ok(Self { box_shape, rules: self.rules | 1 << rule as u32, ..self })
    }

    /// The rule that it has and that leaves no room for `rule`, if both lay out the board.
    fn rival_of(self, rule: RuleKind) -> Option<RuleKind> {
        let lays_out = |rule: RuleKind| rule == RuleKind::Jigsaw || rule.has_grids();
        lays_out(rule).then(|| self.rules().find(|&held| held != rule && lays_out(held)))?
    }

    /// This variant on overlapping grids with these top left cells, in place of the grids that it
    /// has. It gains the rule that names them, or else [`RuleKind::Grids`].
    pub fn with_grids(self, corners: &[Cell]) -> Result<Self, VariantError> {
        let conflict = VariantError::Conflict(RuleKind::Jigsaw, RuleKind::Grids);
        let (shape, alone) = (self.box_shape.ok_or(conflict)?, self.on_one_grid());
        let corners = Corners::new(self.size(), corners)?;
        if corners == alone.corners {
            return Ok(alone);
        }
        let named = RuleKind::OF_GRIDS.into_iter().find(|it| it.corners(shape) == corners.cells());
        let rules = alone.rules | 1 << named.unwrap_or(RuleKind::Grids) as u32;
        Ok(Self { rules, corners, ..self })
    }

    /// Adds the grids that some text or JSON lists, if any. They must be those that it names.
    pub(super) fn with_listed_grids(self, corners: &[Cell]) -> Result<Self, VariantError> {
        if corners.is_empty() {
            return Ok(self);
        }
        let listed = self.with_grids(corners)?;
        match self.rival_of(RuleKind::Grids) {
            Some(named) if listed != self => Err(VariantError::Conflict(named, RuleKind::Grids)),
            _ => Ok(listed),
        }
    }

    /// The same rules on a single grid.
    pub(crate) fn on_one_grid(self) -> Self {
        let rules = self.rules & !bits(&RuleKind::OF_GRIDS);
        Self { rules, corners: Corners::one(self.size()), ..self }
    }

    /// Its grids, with their boxes or regions, and no other rule.
    pub(crate) fn bare(self) -> Self {
        Self { rules: self.rules & (bits(&RuleKind::OF_GRIDS) | bits(&[RuleKind::Jigsaw])), ..self }
    }

    /// The top left cell of each grid, in reading order. Most variants have one.
    #[inline]
    pub fn grids(&self) -> &[Cell] {
        self.corners.cells()
    }

    /// Whether its board is more than one grid.
    #[inline]
    pub(crate) const fn has_grids(self) -> bool {
        self.side() != self.size()
    }

    /// The side of a grid, which is also the largest digit.
    #[inline]
    pub const fn size(self) -> usize {
        self.size as usize
    }

    /// The side of the whole board: the smallest square from `r1c1` that holds its grids.
    #[inline]
    pub const fn side(self) -> usize {
        self.corners.side()
    }

    /// The shape of a box, or `None` for a jigsaw.
    pub const fn box_shape(self) -> Option<BoxShape> {
        self.box_shape
    }

    /// Whether it has this kind of rule.
    #[inline]
    pub const fn has(self, rule: RuleKind) -> bool {
        self.rules >> rule as u32 & 1 == 1
    }

    /// Whether it has no rule but these. Ask this rather than for the rules that would spoil
    /// something, so that a rule which nobody thought of gets the careful answer.
    pub(crate) fn has_only(self, rules: &[RuleKind]) -> bool {
        self.rules & !bits(rules) == 0
    }

    /// Whether it is one grid, and houses are all its rules.
    pub(crate) fn has_only_houses(self) -> bool {
        use RuleKind::{ColourGroups, Diagonal, ExtraHouses, Jigsaw, Windows};
        self.has_only(&[Jigsaw, Diagonal, Windows, ColourGroups, ExtraHouses])
    }

    /// Whether its steps may argue that some digits could swap places to make a second solution.
    pub(crate) fn has_deadly_patterns(self) -> bool {
        self == Self::CLASSIC || self.has_grids() && self.on_one_grid().is_plain()
    }

    /// The same but for the rules with clues that are not `kept`.
    pub(crate) fn with_clues_of(self, kept: fn(RuleKind) -> bool) -> Self {
        let kept = self.rules().filter(|&rule| !rule.has_clues() || kept(rule));
        Self { rules: kept.fold(0, |bits, rule| bits | 1 << rule as u32), ..self }
    }

    pub(crate) fn has_clues(self) -> bool {
        self.rules().any(RuleKind::has_clues)
    }

    pub(crate) const fn has_cages(self) -> bool {
        self.has(RuleKind::Killer) || self.has(RuleKind::Product)
    }

    /// Its kinds of rule.
    pub fn rules(self) -> impl Iterator<Item = RuleKind> + Clone {
        RuleKind::ALL.iter().copied().filter(move |&rule| self.has(rule))
    }

    /// Whether it has only rows, columns and boxes.
    pub const fn is_plain(self) -> bool {
        self.rules == 0
    }

    /// As a message names it: `9×9 killer`. Its own text names the box, as in `3x3+killer`.
    pub(crate) fn in_words(self) -> String {
        let rules: Vec<&str> = self.rules().map(RuleKind::name).collect();
        format!("{0}×{0} {1}", self.size, rules.join("+")).trim_end().into()
    }

    /// The shape that lays out windows and colour groups: a jigsaw borrows its size's usual box.
    pub(crate) fn tile(self) -> Option<BoxShape> {
        self.box_shape.or_else(|| BoxShape::for_size(self.size()).ok())
    }
}

fn bits(rules: &[RuleKind]) -> u128 {
    rules.iter().fold(0, |bits, &rule| bits | 1 << rule as u32)
}

impl Default for Variant {
    fn default() -> Self {
        Self::CLASSIC
    }
}
