use std::borrow::Cow;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use super::{
    BoxShape, Cage, Cell, CellSet, DigitSet, House, HouseKind, Leftover, Limit, Lists, MAX_SIZE,
    RuleKind, RulesBuilder, Turns, Variant, house, implied, leftover,
};

/// The layout of one puzzle: its houses, cages and marks. Cloning is cheap.
#[derive(Clone)]
pub struct Rules(Arc<Tables>);

/// A checked layout, and what is worked out from it once.
struct Tables {
    layout: RulesBuilder,
    /// Rows, columns, boxes or regions, other stated houses, and last the implied ones.
    houses: Vec<House>,
    stated_houses: usize,
    region_of_cell: Vec<u8>,
    cells: Vec<CellTables>,
    cages_of_cell: Lists,
    leftovers: OnceLock<Vec<Leftover>>,
}

#[derive(Clone)]
struct CellTables {
    allowed: DigitSet,
    peers: CellSet,
    peer_indices: Cow<'static, [u16]>,
    houses: Cow<'static, [u16]>,
}

impl Rules {
    /// What every line of a magic square adds up to.
    pub(crate) const MAGIC_SUM: u32 = 15;

    /// 9×9 with 3×3 boxes.
    pub fn classic() -> Self {
        Self::plain(Variant::CLASSIC.box_shape().expect("classic sudoku has boxes"))
    }

    /// Only rows, columns and boxes of this shape.
    pub fn plain(shape: BoxShape) -> Self {
        Self::shared(shape).clone()
    }

    fn shared(shape: BoxShape) -> &'static Self {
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
        match implied::derive(self.houses(), self.size(), Turns::All).len() {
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

    /// The length of a side, which is also the largest digit.
    #[inline]
    pub fn size(&self) -> usize {
        self.variant().size()
    }

    /// Whether this is classic 9×9 sudoku.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.variant() == Variant::CLASSIC
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        Cell::all(self.size())
    }

    /// The stated houses: the rows, the columns, the boxes or regions, and then any others.
    pub fn houses(&self) -> &[House] {
        &self.0.houses[..self.0.stated_houses]
    }

    /// The houses that are not drawn but follow from the stated ones, as between windows.
    pub fn implied_houses(&self) -> &[House] {
        &self.0.houses[self.0.stated_houses..]
    }

    /// The number of each cell's box or region, in reading order.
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

    /// The digits that the limits allow in `cell`; none if it is off the grid.
    pub fn allowed(&self, cell: Cell) -> DigitSet {
        cell.index_in(self.size()).map_or(DigitSet::EMPTY, |index| self.allowed_at(index))
    }

    /// The other cells that share a stated house, a cage or the magic square with `cell`.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        cell.index_in(self.size()).map_or(CellSet::EMPTY, |index| self.0.cells[index].peers)
    }
}

/// Tables for the engine's inner loops, where a cell is its place in reading order.
impl Rules {
    #[inline]
    pub(crate) fn cell_count(&self) -> usize {
        self.0.cells.len()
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
        self.variant().has_only(&exact)
    }
}

fn magic_cells(top_left: Cell) -> [Cell; 9] {
    std::array::from_fn(|place| {
        Cell::new(top_left.row() + place as u8 / 3, top_left.column() + place as u8 % 3)
    })
}

impl Tables {
    fn new(layout: RulesBuilder, turns: Turns) -> Self {
        let size = layout.variant.size();
        let boxes = || layout.variant.box_shape().map(house::box_map);
        let region_of_cell =
            layout.regions.clone().or_else(boxes).expect("a checked layout has regions or boxes");
        // The dealer builds many layouts, and those with boxes can start from the plain one.
        let plain =
            layout.variant.box_shape().filter(|_| !layout.variant.is_plain()).map(Rules::shared);
        let (mut houses, mut cells, inherited) = match plain {
            Some(Rules(plain)) => (
                plain.houses.clone(),
                plain.cells.iter().map(CellTables::borrowed).collect(),
                plain.houses.len(),
            ),
            None => (
                basic_houses(&layout, &region_of_cell),
                vec![CellTables::new(size); size * size],
                0,
            ),
        };
        houses.extend(further_houses(&layout));
        let stated_houses = houses.len();
        let implied = implied::derive(&houses, size, turns);
        houses.extend(numbered(HouseKind::Implied, implied, size));

        for (number, house) in (0..).zip(&houses).skip(inherited) {
            house
                .indices()
                .iter()
                .for_each(|&index| cells[usize::from(index)].houses.to_mut().push(number));
        }
        let caged = (0..).zip(&layout.cages).flat_map(|(number, cage)| {
            cage.cells().iter().map(move |cell| (cell.index(size), number))
        });
        let cages_of_cell = Lists::grouped(size * size, caged);
        for (cell, limit) in &layout.limits {
            cells[cell.index(size)].allowed &= limit.allowed(size);
        }
        for house in &houses[inherited..stated_houses] {
            for cell in house.cells() {
                let peers = &mut cells[cell.index(size)].peers;
                *peers |= *house.cells();
                peers.remove(cell);
            }
        }
        if inherited < stated_houses {
            for tables in &mut cells {
                tables.peer_indices =
                    tables.peers.iter().map(|peer| peer.index(size) as u16).collect();
            }
        }
        let magic = layout.magic_square.map(magic_cells);
        for group in layout.cages.iter().map(Cage::cells).chain(magic.iter().map(|m| &m[..])) {
            for &cell in group {
                let others = group.iter().filter(|&&other| other != cell);
                others.for_each(|&other| cells[cell.index(size)].add_peer(other, size));
            }
        }
        Self {
            layout,
            houses,
            stated_houses,
            region_of_cell,
            cells,
            cages_of_cell,
            leftovers: OnceLock::new(),
        }
    }
}

impl CellTables {
    /// A copy that allocates only for the lists that are then changed.
    fn borrowed(&'static self) -> Self {
        let (peer_indices, houses) =
            (Cow::Borrowed(&*self.peer_indices), Cow::Borrowed(&*self.houses));
        Self { peer_indices, houses, ..*self }
    }

    fn add_peer(&mut self, peer: Cell, size: usize) {
        if !self.peers.contains(peer) {
            self.peers.insert(peer);
            let index = peer.index(size) as u16;
            let place = self.peer_indices.partition_point(|&other| other < index);
            self.peer_indices.to_mut().insert(place, index);
        }
    }

    fn new(size: usize) -> Self {
        Self {
            allowed: DigitSet::full(size),
            peers: CellSet::EMPTY,
            peer_indices: Cow::default(),
            houses: Cow::default(),
        }
    }
}

/// The rows, the columns, and the boxes or regions.
fn basic_houses(layout: &RulesBuilder, region_of_cell: &[u8]) -> Vec<House> {
    let (variant, size) = (layout.variant, layout.variant.size());
    let mut regions = vec![CellSet::EMPTY; size];
    for (cell, &region) in Cell::all(size).zip(region_of_cell) {
        regions[usize::from(region)].insert(cell);
    }
    let pattern = |kind| (kind, house::pattern(kind, variant));
    let region_kind = if layout.regions.is_some() { HouseKind::Region } else { HouseKind::Box };
    [pattern(HouseKind::Row), pattern(HouseKind::Column), (region_kind, regions)]
        .into_iter()
        .flat_map(|(kind, sets)| numbered(kind, sets, size))
        .collect()
}

/// The other stated houses.
fn further_houses(layout: &RulesBuilder) -> impl Iterator<Item = House> {
    let variant = layout.variant;
    let extra = layout.houses.iter().map(|cells| cells.iter().copied().collect()).collect();
    (house::PATTERNS.into_iter())
        .filter(move |&(rule, _)| variant.has(rule))
        .map(move |(_, kind)| (kind, house::pattern(kind, variant)))
        .chain([(HouseKind::Extra, extra)])
        .flat_map(move |(kind, sets)| numbered(kind, sets, variant.size()))
}

fn numbered(kind: HouseKind, sets: Vec<CellSet>, size: usize) -> impl Iterator<Item = House> {
    sets.into_iter().enumerate().map(move |(number, cells)| House::new(kind, number, cells, size))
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
