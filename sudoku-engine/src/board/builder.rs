use super::{Cage, Cell, Clue, Limit, Rules, RulesError, Turns, Variant, houses};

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
    pub(super) clues: Vec<Clue>,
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
            clues: vec![],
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

    /// Adds a clue. Clues may overlap each other and everything else.
    pub fn clue(mut self, clue: Clue) -> Self {
        self.clues.push(clue);
        self
    }

    /// Checks the layout, which must have every kind of rule that its variant names. The variant of
    /// the result also names any kinds that were added.
    pub fn build(self) -> Result<Rules, RulesError> {
        self.build_with(Turns::All)
    }

    /// The number of each cell's box or region.
    pub(super) fn region_map(&self) -> Result<Vec<u8>, RulesError> {
        self.regions.clone().map_or_else(|| houses::box_map(&self.variant), Ok)
    }

    pub(crate) fn build_with(mut self, turns: Turns) -> Result<Rules, RulesError> {
        self.check()?;
        self.normalise()?;
        Rules::from_checked(self, turns).with_relations()
    }
}
