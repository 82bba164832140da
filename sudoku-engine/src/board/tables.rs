//! What is worked out from a layout: its houses, and each cell's peers.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::magic::magic_cells;
use super::{
    Cage, Cell, CellSet, DigitSet, Frame, House, HouseKind, Leftover, Lines, Lists, Relations,
    Rules, RulesBuilder, Turns, Variant, house, houses, implied,
};

/// A checked layout, and what is worked out from it once.
pub(super) struct Tables {
    pub(super) layout: RulesBuilder,
    /// Rows, columns, boxes or regions, other stated houses, and last the implied ones.
    pub(super) houses: Vec<House>,
    pub(super) stated_houses: usize,
    pub(super) lines: Vec<Lines>,
    pub(super) holes: CellSet,
    pub(super) region_of_cell: Vec<u8>,
    pub(super) cells: Vec<CellTables>,
    pub(super) cages_of_cell: Lists,
    pub(super) leftovers: OnceLock<Vec<Leftover>>,
    pub(super) relations: OnceLock<Relations>,
}

#[derive(Clone)]
pub(super) struct CellTables {
    pub(super) allowed: DigitSet,
    pub(super) peers: CellSet,
    pub(super) peer_indices: Cow<'static, [u16]>,
    pub(super) houses: Cow<'static, [u16]>,
}

impl Tables {
    pub(super) fn new(layout: RulesBuilder, turns: Turns) -> Self {
        let (variant, size, side) = (&layout.variant, layout.variant.size(), layout.variant.side());
        let region_of_cell = layout.region_map().expect("it has been checked");
        // The dealer builds many layouts, and those with boxes can start from the plain one.
        let plain = variant
            .box_shape()
            .filter(|_| !variant.is_plain() && !variant.has_grids())
            .map(Rules::shared);
        let (mut houses, mut cells, inherited) = match plain {
            Some(Rules(plain)) => (
                plain.houses.clone(),
                plain.cells.iter().map(CellTables::borrowed).collect(),
                plain.houses.len(),
            ),
            None => (basic_houses(&layout), vec![CellTables::new(size); side * side], 0),
        };
        houses.extend(further_houses(&layout));
        let frame = Frame::new(variant, &region_of_cell);
        let holes: CellSet = Cell::all(side).filter(|&cell| !frame.contains(cell)).collect();
        holes.iter().for_each(|hole| cells[hole.index(side)].allowed = DigitSet::EMPTY);
        for clue in &layout.clues {
            let rule = clue.definition();
            rule.apart(clue, frame, &mut |group| {
                keep_apart(&mut cells, group, side);
                if let Some(kind) = rule.house().filter(|_| group.len() == frame.digits()) {
                    add_house(&mut houses, kind, group, variant, frame);
                }
            });
        }
        let stated_houses = houses.len();
        let implied = implied::derive(&houses, variant, turns);
        houses.extend(numbered(HouseKind::Implied, implied, side));

        for (number, house) in (0..).zip(&houses).skip(inherited) {
            house
                .indices()
                .iter()
                .for_each(|&index| cells[usize::from(index)].houses.to_mut().push(number));
        }
        let caged = (0..).zip(&layout.cages).flat_map(|(number, cage)| {
            cage.cells().iter().map(move |cell| (cell.index(side), number))
        });
        let cages_of_cell = Lists::grouped(side * side, caged);
        for (cell, limit) in &layout.limits {
            cells[cell.index(side)].allowed &= limit.allowed(size);
        }
        for house in &houses[inherited..stated_houses] {
            for cell in house.cells() {
                let peers = &mut cells[cell.index(side)].peers;
                *peers |= *house.cells();
                peers.remove(cell);
            }
        }
        if inherited < stated_houses {
            for tables in &mut cells {
                tables.peer_indices =
                    tables.peers.iter().map(|peer| peer.index(side) as u16).collect();
            }
        }
        let magic = layout.magic_square.map(magic_cells);
        for group in layout.cages.iter().map(Cage::cells).chain(magic.iter().map(|m| &m[..])) {
            keep_apart(&mut cells, group, side);
        }
        Self {
            lines: Lines::of_each(variant, &houses),
            layout,
            houses,
            stated_houses,
            holes,
            region_of_cell,
            cells,
            cages_of_cell,
            leftovers: OnceLock::new(),
            relations: OnceLock::new(),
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

    fn add_peer(&mut self, peer: Cell, side: usize) {
        if !self.peers.contains(peer) {
            self.peers.insert(peer);
            let index = peer.index(side) as u16;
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

fn keep_apart(cells: &mut [CellTables], group: &[Cell], side: usize) {
    for &cell in group {
        let others = group.iter().filter(|&&other| other != cell);
        others.for_each(|&other| cells[cell.index(side)].add_peer(other, side));
    }
}

/// Adds a house that a clue makes, unless it is known. Past the limit, its cells are only peers.
fn add_house(
    houses: &mut Vec<House>,
    kind: HouseKind,
    cells: &[Cell],
    variant: &Variant,
    frame: Frame,
) {
    let grid = frame.grid_around(cells).filter(|_| kind == HouseKind::Diagonal);
    let cells: CellSet = cells.iter().copied().collect();
    let number = match grid {
        Some(corner) => usize::from(!cells.contains(corner)),
        None => houses.iter().filter(|house| house.kind() == kind).count(),
    };
    if number < RulesBuilder::MAX_HOUSES && houses.iter().all(|house| *house.cells() != cells) {
        let house = House::new(kind, number, cells, frame.side());
        houses.push(grid.iter().fold(house, |house, &corner| house.of_grid(corner, variant)));
    }
}

/// The rows, the columns, and the boxes or regions.
fn basic_houses(layout: &RulesBuilder) -> Vec<House> {
    let (variant, size) = (&layout.variant, layout.variant.size());
    let mut houses = houses::of_kind(HouseKind::Row, variant);
    houses.extend(houses::of_kind(HouseKind::Column, variant));
    match &layout.regions {
        Some(region_of_cell) => {
            let mut regions = vec![CellSet::EMPTY; size];
            for (cell, &region) in Cell::all(size).zip(region_of_cell) {
                regions[usize::from(region)].insert(cell);
            }
            houses.extend(numbered(HouseKind::Region, regions, size));
        }
        None => houses.extend(houses::of_kind(HouseKind::Box, variant)),
    }
    houses
}

/// The other stated houses.
fn further_houses(layout: &RulesBuilder) -> impl Iterator<Item = House> {
    let variant = &layout.variant;
    let extra = layout.houses.iter().map(|cells| cells.iter().copied().collect()).collect();
    (house::PATTERNS.into_iter())
        .filter(|&(rule, _)| variant.has(rule))
        .flat_map(|(_, kind)| houses::of_kind(kind, variant))
        .chain(numbered(HouseKind::Extra, extra, variant.side()))
}

fn numbered(kind: HouseKind, sets: Vec<CellSet>, side: usize) -> impl Iterator<Item = House> {
    sets.into_iter().enumerate().map(move |(number, cells)| House::new(kind, number, cells, side))
}
