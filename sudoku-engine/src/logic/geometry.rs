//! The shape of a grid, as the techniques see it. They are written once over [`Geometry`], and
//! compiled for classic 9×9, with constant tables, and for any rules at three widths of set.

use super::mask::{Mask, Words};
use crate::board::{Cell, House, Lists, Rules, classic_row_column_box};

/// A *group* is a set of cells that holds no digit twice. Groups are numbered: the rows, the
/// columns, the boxes or regions, the other stated houses, the cages, and the magic square.
pub(super) trait Geometry {
    type Set: Mask;

    /// These let the compiler drop the techniques that are only for classic sudoku, or never for it.
    const MAY_BE_CLASSIC: bool = Self::IS_CLASSIC || crate::IS_SMALL;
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

    #[inline]
    fn is_line(&self, group: usize) -> bool {
        group < 2 * self.size()
    }

    /// The row, the column and the box or region of a cell, as groups.
    #[inline]
    fn row_column_box(&self, cell: usize) -> [usize; 3] {
        let groups = self.groups_at(cell);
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
        Self { size, side, house_count, groups, implied_houses, members, groups_at, peers }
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
