//! What is worked out from a layout: its houses, and each cell's peers.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::{
    Cage, Cell, CellSet, DigitSet, Frame, House, HouseKind, Leftover, Lists, Relations, Rules,
    RulesBuilder, Turns, house, implied,
};

/// A checked layout, and what is worked out from it once.
pub(super) struct Tables {
    pub(super) layout: RulesBuilder,
    /// Rows, columns, boxes or regions, other stated houses, and last the implied ones.
    pub(super) houses: Vec<House>,
    pub(super) stated_houses: usize,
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

pub(super) fn magic_cells(top_left: Cell) -> [Cell; 9] {
    std::array::from_fn(|place| {
        Cell::new(top_left.row() + place as u8 / 3, top_left.column() + place as u8 % 3)
    })
}

impl Tables {
    pub(super) fn new(layout: RulesBuilder, turns: Turns) -> Self {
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
        let frame = Frame::new(&layout.variant, &region_of_cell);
        for clue in &layout.clues {
            let rule = clue.definition();
            rule.apart(clue, frame, &mut |group| {
                keep_apart(&mut cells, group, size);
                if let Some(kind) = rule.house().filter(|_| group.len() == frame.digits()) {
                    add_house(&mut houses, kind, group, size);
                }
            });
        }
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
            keep_apart(&mut cells, group, size);
        }
        Self {
            layout,
            houses,
            stated_houses,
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

fn keep_apart(cells: &mut [CellTables], group: &[Cell], size: usize) {
    for &cell in group {
        let others = group.iter().filter(|&&other| other != cell);
        others.for_each(|&other| cells[cell.index(size)].add_peer(other, size));
    }
}

/// Adds a house that a clue makes, unless it is known. Past the limit, its cells are only peers.
fn add_house(houses: &mut Vec<House>, kind: HouseKind, cells: &[Cell], size: usize) {
    let cells: CellSet = cells.iter().copied().collect();
    let number = match kind {
        HouseKind::Diagonal => usize::from(!cells.contains(Cell::new(0, 0))),
        _ => houses.iter().filter(|house| house.kind() == kind).count(),
    };
    if number < RulesBuilder::MAX_HOUSES && houses.iter().all(|house| *house.cells() != cells) {
        houses.push(House::new(kind, number, cells, size));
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
