//! The shape of a grid, as the techniques see it. They are written once over [`Geometry`], and
//! compiled for classic 9×9, with constant tables, and for any rules at three widths of set.

use std::ops::Range;

use super::mask::{Mask, Words};
use crate::board::{Cell, House, Lines, Lists, Rules, classic_row_column_box};

/// A *group* is a set of cells that holds no digit twice. Groups are numbered: the rows, the
/// columns, the boxes or regions, the other stated houses, the cages, and the magic square.
pub(super) trait Geometry {
    type Set: Mask;

    /// This lets the compiler drop the techniques that are never for classic sudoku.
    const IS_CLASSIC: bool = false;

    /// How many digits there are.
    fn size(&self) -> usize;

    /// The side of the board.
    fn side(&self) -> usize;

    fn groups(&self) -> &[Self::Set];

    /// The groups that are stated houses, and so hold every digit.
    fn houses(&self) -> &[Self::Set];

    fn implied_houses(&self) -> &[Self::Set];

    /// The cells of a group, ascending.
    fn members(&self, group: usize) -> &[u16];

    /// The groups of a cell, ascending.
    fn groups_at(&self, cell: usize) -> &[u16];

    /// The cells that must differ from `cell`. A clue can make peers that share no group.
    fn peers(&self, cell: usize) -> Self::Set;

    #[inline]
    fn cell_count(&self) -> usize {
        self.side() * self.side()
    }

    /// The cells that are not holes.
    fn live(&self) -> Self::Set;

    /// One grid, or several that overlap.
    fn grids(&self) -> &[Square<Self::Set>];

    /// The groups that are boxes or regions. All before them are lines.
    fn boxes(&self) -> Range<usize>;

    /// The row, the column and the box or region of a cell of `grid`, as groups.
    #[inline]
    fn row_column_box(&self, grid: &Square<Self::Set>, cell: usize) -> [usize; 3] {
        let groups = match grid.houses_at.get(cell).filter(|_| !Self::IS_CLASSIC) {
            Some(houses) => houses,
            None => self.groups_at(cell),
        };
        [groups[0].into(), groups[1].into(), groups[2].into()]
    }

    /// The cells that see every one of `cells`.
    #[inline]
    fn seeing_all(&self, cells: Self::Set) -> Self::Set {
        cells.cells().fold(!Self::Set::EMPTY, |seeing, cell| seeing & self.peers(cell))
    }

    /// The cells that see at least one of `cells`.
    #[inline]
    fn seeing_any(&self, cells: Self::Set) -> Self::Set {
        cells.cells().fold(Self::Set::EMPTY, |seeing, cell| seeing | self.peers(cell))
    }

    /// The groups that have all of `cells`.
    #[inline]
    fn groups_around(&self, cells: Self::Set) -> impl Iterator<Item = usize> + Clone {
        let groups = cells.first().map_or(&[][..], |cell| self.groups_at(cell));
        let groups = groups.iter().map(|&group| usize::from(group));
        groups.filter(move |&group| cells.is_within(self.groups()[group]))
    }
}

/// One grid of the board. Patterns that need rows and columns to cross are sought within each.
#[derive(Clone)]
pub(super) struct Square<Set> {
    pub(super) cells: Set,
    pub(super) lines: Lines,
    /// For each cell of the board, its row, column and box in this grid. A grid that is alone needs
    /// none, because those are a cell's first groups.
    houses_at: Vec<[u16; 3]>,
}

impl<Set: Mask> Square<Set> {
    fn new(lines: Lines, rules: &Rules, groups: &[Set]) -> Self {
        let cells = groups[lines.rows()].iter().fold(Set::EMPTY, |cells, &row| cells | row);
        let houses = |cell| {
            let is_own = |house: &u16| groups[usize::from(*house)].is_within(cells);
            let mut own = rules.houses_at(cell).iter().copied().filter(is_own);
            [0; 3].map(|none| own.next().unwrap_or(none))
        };
        let count = if rules.variant().has_grids() { rules.cell_count() } else { 0 };
        Self { cells, lines, houses_at: (0..count).map(houses).collect() }
    }

    /// 0 for one of its rows and 1 for one of its columns, as in [`Geometry::row_column_box`].
    #[inline]
    pub(super) fn direction(&self, line: usize) -> usize {
        usize::from(line >= self.lines.first[1])
    }
}

/// 9×9 with 3×3 boxes.
#[derive(Clone)]
pub(super) struct Classic;

struct ClassicTables {
    houses: [u128; 27],
    members: [[u16; 9]; 27],
    houses_at: [[u16; 3]; 81],
    peers: [u128; 81],
}

static CLASSIC: ClassicTables = {
    let mut tables = ClassicTables {
        houses: [0; 27],
        members: [[0; 9]; 27],
        houses_at: [[0; 3]; 81],
        peers: [0; 81],
    };
    let mut cell = 0;
    while cell < 81 {
        let [row, column, block] = classic_row_column_box(cell);
        let houses = [row, 9 + column, 18 + block];
        let mut kind = 0;
        while kind < 3 {
            let house = houses[kind];
            tables.members[house][tables.houses[house].count_ones() as usize] = cell as u16;
            tables.houses[house] |= 1 << cell;
            tables.houses_at[cell][kind] = house as u16;
            kind += 1;
        }
        cell += 1;
    }
    while cell > 0 {
        cell -= 1;
        let [row, column, block] = tables.houses_at[cell];
        let houses = &tables.houses;
        let seen = houses[row as usize] | houses[column as usize] | houses[block as usize];
        tables.peers[cell] = seen & !(1 << cell);
    }
    tables
};

static CLASSIC_GRID: [Square<u128>; 1] = [Square {
    cells: (1 << 81) - 1,
    lines: Lines { first: [0, 9], count: 9 },
    houses_at: Vec::new(),
}];

impl Classic {
    /// The row, the column and the box of a cell, as groups.
    #[inline]
    pub(super) fn houses_at(cell: usize) -> [usize; 3] {
        CLASSIC.houses_at[cell].map(usize::from)
    }
}

impl Geometry for Classic {
    type Set = u128;

    const IS_CLASSIC: bool = true;

    #[inline]
    fn size(&self) -> usize {
        9
    }

    #[inline]
    fn side(&self) -> usize {
        9
    }

    #[inline]
    fn live(&self) -> u128 {
        CLASSIC_GRID[0].cells
    }

    #[inline]
    fn grids(&self) -> &[Square<u128>] {
        &CLASSIC_GRID
    }

    #[inline]
    fn boxes(&self) -> Range<usize> {
        18..27
    }

    #[inline]
    fn groups(&self) -> &[u128] {
        &CLASSIC.houses
    }

    #[inline]
    fn houses(&self) -> &[u128] {
        &CLASSIC.houses
    }

    #[inline]
    fn implied_houses(&self) -> &[u128] {
        &[]
    }

    #[inline]
    fn members(&self, group: usize) -> &[u16] {
        &CLASSIC.members[group]
    }

    #[inline]
    fn groups_at(&self, cell: usize) -> &[u16] {
        &CLASSIC.houses_at[cell]
    }

    #[inline]
    fn peers(&self, cell: usize) -> u128 {
        CLASSIC.peers[cell]
    }
}

/// Any rules whose cells fit in a `Set`.
#[derive(Clone)]
pub(super) struct General<Set> {
    size: usize,
    side: usize,
    live: Set,
    grids: Vec<Square<Set>>,
    boxes: Range<usize>,
    house_count: usize,
    groups: Vec<Set>,
    implied_houses: Vec<Set>,
    members: Lists,
    groups_at: Lists,
    peers: Vec<Set>,
}

impl<Set: Mask> General<Set> {
    pub(super) fn new(rules: &Rules) -> Self {
        let (size, side, house_count) = (rules.size(), rules.side(), rules.houses().len());
        let set_of = |cells: &[u16]| Set::of(cells.iter().map(|&cell| cell.into()));
        let index = |cell: &Cell| cell.index(side) as u16;

        let memberships = (house_count + size) * size;
        let mut members = Lists::with_capacity(house_count + rules.cages().len(), memberships);
        rules.houses().iter().for_each(|house| members.push(house.indices().iter().copied()));
        rules.cages().iter().for_each(|cage| members.push(cage.cells().iter().map(index)));
        rules.magic_cells().iter().for_each(|cells| members.push(cells.iter().map(index)));
        let groups: Vec<Set> = (0..members.len()).map(|group| set_of(members.get(group))).collect();

        let magic = rules.magic_square().map(|_| groups.len() - 1);
        let mut groups_at = Lists::with_capacity(side * side, memberships);
        let mut peers = Vec::with_capacity(side * side);
        for cell in 0..side * side {
            let houses = rules.houses_at(cell).iter().filter(|&&house| house < house_count as u16);
            let cages = rules.cages_at(cell).iter().map(|&cage| cage + house_count as u16);
            let magic = magic.filter(|&group| groups[group].has(cell)).map(|group| group as u16);
            groups_at.push(houses.copied().chain(cages).chain(magic));
            let seen = groups_at.get(cell).iter().map(|&group| groups[usize::from(group)]);
            peers.push(match rules.clues() {
                [] => seen.fold(Set::EMPTY, Set::bitor).without(cell),
                _ => set_of(rules.peers_at(cell)),
            });
        }
        let implied_houses =
            rules.implied_houses().iter().map(House::indices).map(set_of).collect();
        let grids = Vec::from_iter(rules.lines().iter().map(|&it| Square::new(it, rules, &groups)));
        let live = grids.iter().fold(Set::EMPTY, |live, grid| live | grid.cells);
        let boxes = rules.boxes();
        Self {
            size,
            side,
            live,
            grids,
            boxes,
            house_count,
            groups,
            implied_houses,
            members,
            groups_at,
            peers,
        }
    }
}

impl<Set: Mask> Geometry for General<Set> {
    type Set = Set;

    #[inline]
    fn size(&self) -> usize {
        self.size
    }

    #[inline]
    fn side(&self) -> usize {
        self.side
    }

    #[inline]
    fn live(&self) -> Set {
        self.live
    }

    #[inline]
    fn grids(&self) -> &[Square<Set>] {
        &self.grids
    }

    #[inline]
    fn boxes(&self) -> Range<usize> {
        self.boxes.clone()
    }

    #[inline]
    fn groups(&self) -> &[Set] {
        &self.groups
    }

    #[inline]
    fn houses(&self) -> &[Set] {
        &self.groups[..self.house_count]
    }

    #[inline]
    fn implied_houses(&self) -> &[Set] {
        &self.implied_houses
    }

    #[inline]
    fn members(&self, group: usize) -> &[u16] {
        self.members.get(group)
    }

    #[inline]
    fn groups_at(&self, cell: usize) -> &[u16] {
        self.groups_at.get(cell)
    }

    #[inline]
    fn peers(&self, cell: usize) -> Set {
        self.peers[cell]
    }
}

/// The fastest geometry for some rules. Each has its own copy of every technique, so WebAssembly,
/// which is downloaded, does with three, or one if it is `small`.
#[derive(Clone)]
pub(super) enum AnyGeometry {
    #[cfg(not(all(target_family = "wasm", feature = "small")))]
    Classic(Classic),
    #[cfg(not(all(target_family = "wasm", feature = "small")))]
    Small(General<u128>),
    #[cfg(not(target_family = "wasm"))]
    Medium(General<Words<4>>),
    Large(General<Words<10>>),
}

impl AnyGeometry {
    pub(super) fn new(rules: &Rules) -> Self {
        match rules.cell_count() {
            #[cfg(not(all(target_family = "wasm", feature = "small")))]
            _ if rules.is_classic() => Self::Classic(Classic),
            #[cfg(not(all(target_family = "wasm", feature = "small")))]
            ..=128 => Self::Small(General::new(rules)),
            #[cfg(not(target_family = "wasm"))]
            129..=256 => Self::Medium(General::new(rules)),
            _ => Self::Large(General::new(rules)),
        }
    }
}

/// Runs `$work` with `$geometry` bound to whichever geometry an [`AnyGeometry`] holds.
macro_rules! with_geometry {
    ($any:expr, $geometry:ident => $work:expr) => {
        match $any {
            #[cfg(not(all(target_family = "wasm", feature = "small")))]
            AnyGeometry::Classic($geometry) => $work,
            #[cfg(not(all(target_family = "wasm", feature = "small")))]
            AnyGeometry::Small($geometry) => $work,
            #[cfg(not(target_family = "wasm"))]
            AnyGeometry::Medium($geometry) => $work,
            AnyGeometry::Large($geometry) => $work,
        }
    };
}

pub(super) use with_geometry;
