use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::tables::{Tables, magic_cells};
use super::{
    BoxShape, Cage, Cell, CellSet, Clue, DigitSet, Frame, House, HouseKind, Leftover, Limit, Lines,
    MAX_SIZE, Relations, RuleKind, RulesBuilder, RulesError, Turns, Variant, implied, leftover,
};

/// The layout of one puzzle: its houses, cages, marks and clues. Cloning is cheap.
#[derive(Clone)]
pub struct Rules(pub(super) Arc<Tables>);

impl Rules {
    /// What every line of a magic square adds up to.
    pub(crate) const MAGIC_SUM: u32 = 15;

    /// What [`Rules::regions`] has for a hole.
    pub const HOLE: u8 = u8::MAX;

    /// 9×9 with 3×3 boxes.
    pub fn classic() -> Self {
        Self::plain(Variant::CLASSIC.box_shape().expect("classic sudoku has boxes"))
    }

    /// Only rows, columns and boxes of this shape.
    pub fn plain(shape: BoxShape) -> Self {
        Self::shared(shape).clone()
    }

    pub(super) fn shared(shape: BoxShape) -> &'static Self {
        const SIDES: usize = MAX_SIZE / 2 + 1;
        static SHARED: [[OnceLock<Rules>; SIDES]; SIDES] =
            [const { [const { OnceLock::new() }; SIDES] }; SIDES];
        let build =
            || Self(Arc::new(Tables::new(Self::builder(Variant::boxed(shape)), Turns::All)));
        SHARED[shape.rows()][shape.columns()].get_or_init(build)
    }

    /// Starts a layout with the boxes, diagonals, windows and colour groups of `variant`.
    pub fn builder(variant: Variant) -> RulesBuilder {
        RulesBuilder::new(variant)
    }

    /// Starts a layout from this one.
    pub fn to_builder(&self) -> RulesBuilder {
        self.layout().clone()
    }

    pub(super) fn from_checked(layout: RulesBuilder, turns: Turns) -> Self {
        match layout.variant.box_shape() {
            Some(shape) if layout.variant.is_plain() => Self::plain(shape),
            _ => Self(Arc::new(Tables::new(layout, turns))),
        }
    }

    /// The same layout with all the houses that it implies, whichever way it was built.
    pub(crate) fn seen_from_every_side(&self) -> Self {
        match implied::derive(self.houses(), &self.variant(), Turns::All).len() {
            count if count == self.implied_houses().len() => self.clone(),
            _ => Self::from_checked(self.to_builder(), Turns::All),
        }
    }

    pub(super) fn layout(&self) -> &RulesBuilder {
        &self.0.layout
    }

    /// The size, box shape and kinds of rule.
    #[inline]
    pub fn variant(&self) -> Variant {
        self.0.layout.variant
    }

    /// The side of a grid, which is also the largest digit.
    #[inline]
    pub fn size(&self) -> usize {
        self.variant().size()
    }

    /// The side of the whole board, by which cells are numbered in reading order.
    #[inline]
    pub fn side(&self) -> usize {
        self.variant().side()
    }

    /// Whether this is classic 9×9 sudoku.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.variant().is_plain() && self.variant().box_shape() == Variant::CLASSIC.box_shape()
    }

    /// The top left cell of each grid, in reading order. Most puzzles have one.
    pub fn grids(&self) -> &[Cell] {
        self.layout().variant.grids()
    }

    /// The cells of the board that are in none of its grids. They never hold a digit.
    pub fn holes(&self) -> CellSet {
        self.0.holes
    }

    /// Every cell of the board in reading order, holes included.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        Cell::all(self.side())
    }

    /// The stated houses: the rows, the columns, the boxes or regions, and then any others.
    pub fn houses(&self) -> &[House] {
        &self.0.houses[..self.0.stated_houses]
    }

    /// The houses that are not drawn but follow from the stated ones, as between windows.
    pub fn implied_houses(&self) -> &[House] {
        &self.0.houses[self.0.stated_houses..]
    }

    /// The number of each cell's box or region, in reading order, or [`Rules::HOLE`].
    pub fn regions(&self) -> &[u8] {
        &self.0.region_of_cell
    }

    /// The cages, ordered by their first cell.
    pub fn cages(&self) -> &[Cage] {
        &self.layout().cages
    }

    /// The pairs marked as consecutive, each in reading order. Under [`RuleKind::Consecutive`] no
    /// other neighbours are consecutive.
    pub fn consecutive_marks(&self) -> &[(Cell, Cell)] {
        &self.layout().marks
    }

    /// The limits on cells, in reading order.
    pub fn limits(&self) -> &[(Cell, Limit)] {
        &self.layout().limits
    }

    /// The top left cell of the 3×3 block that is a magic square: it holds 1 to 9, and its rows,
    /// columns and diagonals add up to 15.
    pub fn magic_square(&self) -> Option<Cell> {
        self.layout().magic_square
    }

    /// The clues, in the order in which they were given.
    pub fn clues(&self) -> &[Clue] {
        &self.layout().clues
    }

    /// The digits that the limits allow in `cell`; none if it is off the grid or a hole.
    pub fn allowed(&self, cell: Cell) -> DigitSet {
        cell.index_in(self.side()).map_or(DigitSet::EMPTY, |index| self.allowed_at(index))
    }

    /// The cells that must differ from `cell`: those that share a stated house, a cage or the magic
    /// square with it, and those that a clue keeps apart from it.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        cell.index_in(self.side()).map_or(CellSet::EMPTY, |index| self.0.cells[index].peers)
    }
}

/// Tables for the engine's inner loops, where a cell is its place in reading order.
impl Rules {
    #[inline]
    pub(crate) fn cell_count(&self) -> usize {
        self.0.cells.len()
    }

    /// How many cells are not holes.
    pub(crate) fn live_count(&self) -> usize {
        self.cell_count() - self.0.holes.len()
    }

    #[inline]
    pub(crate) fn is_hole_at(&self, index: usize) -> bool {
        self.0.region_of_cell[index] == Self::HOLE
    }

    /// The rows and columns of each grid.
    #[inline]
    pub(crate) fn lines(&self) -> &[Lines] {
        &self.0.lines
    }

    /// The boxes or regions, as places in [`Rules::houses`]. All before them are lines.
    pub(crate) fn boxes(&self) -> Range<usize> {
        let up_to = |last: HouseKind| self.houses().partition_point(|it| it.kind() <= last);
        up_to(HouseKind::Column)..up_to(HouseKind::Region)
    }

    /// The stated houses, then the implied ones.
    #[inline]
    pub(crate) fn all_houses(&self) -> &[House] {
        &self.0.houses
    }

    #[inline]
    pub(crate) fn allowed_at(&self, index: usize) -> DigitSet {
        self.0.cells[index].allowed
    }

    #[inline]
    pub(crate) fn peers_at(&self, index: usize) -> &[u16] {
        &self.0.cells[index].peer_indices
    }

    /// Places in [`Rules::all_houses`], ascending.
    #[inline]
    pub(crate) fn houses_at(&self, index: usize) -> &[u16] {
        &self.0.cells[index].houses
    }

    /// Places in [`Rules::cages`], ascending.
    #[inline]
    pub(crate) fn cages_at(&self, index: usize) -> &[u16] {
        self.0.cages_of_cell.get(index)
    }

    /// Whether one of its stated houses is there only for a clue.
    pub(crate) fn is_house_of_clue(&self, house: &House) -> bool {
        match house.kind() {
            HouseKind::Extra => house.number() >= self.layout().houses.len(),
            HouseKind::Diagonal => !self.variant().has(RuleKind::Diagonal),
            _ => false,
        }
    }

    #[inline]
    pub(crate) fn frame(&self) -> Frame<'_> {
        Frame::new(&self.0.layout.variant, self.regions())
    }

    /// Every rule but those that only make peers or limits.
    pub(crate) fn relations(&self) -> &Relations {
        self.0.relations.get_or_init(|| Relations::new(self).expect("only clues can be too many"))
    }

    /// Lowers the clues, which is the last check of them.
    pub(super) fn with_relations(self) -> Result<Self, RulesError> {
        if !self.clues().is_empty() {
            let relations = Relations::new(&self)?;
            self.0.relations.get_or_init(|| relations);
        }
        Ok(self)
    }

    /// The sums that follow from the cages.
    pub(crate) fn leftovers(&self) -> &[Leftover] {
        self.0.leftovers.get_or_init(|| leftover::derive(self))
    }

    pub(crate) fn is_marked(&self, a: Cell, b: Cell) -> bool {
        self.consecutive_marks().binary_search(&(a.min(b), a.max(b))).is_ok()
    }

    /// The magic square's cells, in reading order.
    pub(crate) fn magic_cells(&self) -> Option<[Cell; 9]> {
        self.magic_square().map(magic_cells)
    }

    /// The eight lines of the magic square, or none.
    pub(crate) fn magic_lines(&self) -> impl Iterator<Item = [Cell; 3]> + use<> {
        const LINES: [[usize; 3]; 8] = [
            [0, 1, 2],
            [3, 4, 5],
            [6, 7, 8],
            [0, 3, 6],
            [1, 4, 7],
            [2, 5, 8],
            [0, 4, 8],
            [2, 4, 6],
        ];
        self.magic_cells()
            .into_iter()
            .flat_map(|cells| LINES.map(|line| line.map(|place| cells[place])))
    }

    /// Whether houses and limits are all the rules, so that dancing links can solve it.
    pub(crate) fn is_exact_cover(&self) -> bool {
        use RuleKind::*;
        let exact =
            [Jigsaw, Diagonal, Windows, ColourGroups, ExtraHouses, OddEven, PencilMarks, Segments];
        self.variant().on_one_grid().has_only(&exact)
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.layout() == other.layout()
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.layout().hash(state);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({})", self.variant())
    }
}
