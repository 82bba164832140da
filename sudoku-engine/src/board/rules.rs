use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use super::tables::Tables;
use super::{
    BoxShape, Cage, Cell, CellSet, Clue, DigitSet, House, Limit, MAX_SIZE, RulesBuilder, Turns,
    Variant, implied,
};

/// The layout of one puzzle: its houses, cages, marks and clues. Cloning is cheap.
#[derive(Clone)]
pub struct Rules(pub(super) Arc<Tables>);

impl Rules {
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

    /// The pairs marked as consecutive, each in reading order. Under [the rule](super::RuleKind::Consecutive)
    /// no other neighbours are consecutive.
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
