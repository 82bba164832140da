//! A position as 324 groups, each of which holds one true candidate: the cells, and each digit in
//! each house.

use crate::board::classic_row_column_box;

/// `cell * 9 + digit`, with both counted from 0.
pub(super) type Candidate = u16;
/// A cell's number, or the result of [`digit_in`].
pub(super) type Group = usize;
/// A bit for each cell, in reading order.
pub(super) type Cells = u128;

pub(super) const GROUPS: usize = 324;
/// The first house of each kind.
pub(super) const BOXES: usize = 0;
pub(super) const ROWS: usize = 9;
pub(super) const COLUMNS: usize = 18;
/// The order in which patterns scan the houses. Chains go by box, row and column.
pub(super) const SCAN: [usize; 27] = table!([0; 27], |at| if at < 9 { at } else { 9 + at % 18 });

/// The cells of each house, in reading order.
pub(super) static HOUSES: [[u8; 9]; 27] = table!([[0; 9]; 27], |house| table!([0; 9], |at| {
    let line = house % 9;
    let in_box = line / 3 * 27 + line % 3 * 3 + at / 3 * 9 + at % 3;
    [in_box, line * 9 + at, at * 9 + line][house / 9] as u8
}));

/// The cells that each cell sees.
pub(super) static PEERS: [Cells; 81] = table!([0; 81], |cell| {
    let [in_box, row, column] = houses_of(cell);
    (cells_of(in_box) | cells_of(row) | cells_of(column)) & !(1 << cell)
});

/// The candidate at each of a group's nine places.
pub(super) static MEMBERS: [[Candidate; 9]; GROUPS] = table!([[0; 9]; GROUPS], |group| {
    table!([0; 9], |at| match group.checked_sub(81) {
        None => candidate(group, at),
        Some(rest) => candidate(HOUSES[rest / 9][at] as usize, rest % 9),
    })
});

/// Each candidate's cell, box, row and column, as a group and its bit there.
pub(super) static SLOTS: [[(u16, u16); 4]; 729] = table!([[(0, 0); 4]; 729], |candidate| {
    let (cell, digit) = (candidate / 9, candidate % 9);
    let [in_box, row, column] = houses_of(cell);
    [
        (cell as u16, 1 << digit),
        (digit_in(in_box, digit) as u16, 1 << (cell / 9 % 3 * 3 + cell % 3)),
        (digit_in(row, digit) as u16, 1 << (cell % 9)),
        (digit_in(column, digit) as u16, 1 << (cell / 9)),
    ]
});

pub(super) const fn candidate(cell: usize, digit: usize) -> Candidate {
    (cell * 9 + digit) as Candidate
}

pub(super) const fn cell_and_digit(candidate: Candidate) -> (usize, usize) {
    (candidate as usize / 9, candidate as usize % 9)
}

pub(super) const fn digit_in(house: usize, digit: usize) -> Group {
    81 + house * 9 + digit
}

pub(super) const fn houses_of(cell: usize) -> [usize; 3] {
    let [row, column, block] = classic_row_column_box(cell);
    [BOXES + block, ROWS + row, COLUMNS + column]
}

pub(super) const fn cells_of(house: usize) -> Cells {
    let shape: [Cells; 3] = [0x1c_0e07, 0x1ff, 0x0100_8040_2010_0804_0201];
    shape[house / 9] << HOUSES[house][0]
}

/// How many of nine places are set. Not every processor has an instruction for it.
pub(super) fn count(mask: u16) -> usize {
    static COUNTS: [u8; 512] = table!([0; 512], |mask| mask.count_ones() as u8);
    COUNTS[usize::from(mask) % 512].into()
}

pub(super) fn is_single(mask: u16) -> bool {
    mask ^ mask.wrapping_sub(1) > mask.wrapping_sub(1)
}

pub(super) fn lowest(mask: u16) -> usize {
    mask.trailing_zeros() as usize
}

pub(super) fn bits(mut mask: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| lowest(mask))?;
        mask &= mask - 1;
        Some(bit)
    })
}

pub(super) fn each(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(cell)
    })
}

/// The candidates at some places of a group.
pub(super) fn members(group: Group, places: u16) -> impl Iterator<Item = Candidate> {
    bits(places).map(move |at| MEMBERS[group][at])
}

/// The peers of `cell` that are `among` some cells: those in its box, then its row, then its column.
pub(super) fn peers_in_order(cell: usize, among: Cells) -> impl Iterator<Item = usize> {
    let [in_box, row, _] = houses_of(cell);
    let (peers, in_box, row) = (PEERS[cell] & among, cells_of(in_box), cells_of(row));
    each(peers & in_box).chain(each(peers & row & !in_box)).chain(each(peers & !row & !in_box))
}

/// What a step does.
#[derive(Debug, Clone)]
pub(super) enum Change {
    Place(Candidate),
    Remove(Vec<Candidate>),
}

#[derive(Debug, Clone)]
pub(super) struct Step {
    /// In tenths.
    pub(super) rating: u8,
    pub(super) change: Change,
}

impl Step {
    pub(super) fn placing(rating: u8, candidate: Candidate) -> Self {
        Self { rating, change: Change::Place(candidate) }
    }

    /// A step must remove something.
    pub(super) fn removing(rating: u8, victims: impl Iterator<Item = Candidate>) -> Option<Self> {
        let victims = Vec::from_iter(victims);
        (!victims.is_empty()).then_some(Self { rating, change: Change::Remove(victims) })
    }
}

/// The places left in each group. A placed digit has none.
#[derive(Clone)]
pub(super) struct Board(pub(super) [u16; GROUPS]);

impl Board {
    pub(super) fn new(givens: &[u8]) -> Self {
        let mut board = Self([0; GROUPS]);
        let (mut barred, mut filled) = ([0; 9], 0);
        for (cell, &value) in givens.iter().enumerate().filter(|(_, value)| **value != 0) {
            barred[usize::from(value) - 1] |= PEERS[cell];
            filled |= 1 << cell;
        }
        for (digit, barred) in barred.into_iter().enumerate() {
            for cell in each(!(barred | filled) & ((1 << 81) - 1)) {
                for (group, bit) in SLOTS[cell * 9 + digit] {
                    board.0[usize::from(group)] |= bit;
                }
            }
        }
        board
    }

    pub(super) fn cells(&self) -> &[u16; 81] {
        self.0.first_chunk().expect("the cells come first")
    }

    /// The candidates of each cell of a house.
    pub(super) fn by_cell(&self, house: usize) -> [u16; 9] {
        HOUSES[house].map(|cell| self.0[usize::from(cell)])
    }

    /// The places of each digit in a house.
    pub(super) fn by_digit(&self, house: usize) -> &[u16; 9] {
        self.0[digit_in(house, 0)..].first_chunk().expect("a house has nine digits")
    }

    pub(super) fn places(&self, digit: usize) -> Cells {
        let row = |row: usize| Cells::from(self.0[digit_in(ROWS + row, digit)]) << (row * 9);
        (0..9).fold(0, |places, at| places | row(at))
    }

    /// The cells that have from two to `most` candidates.
    pub(super) fn cells_with_up_to(&self, most: usize) -> Cells {
        let is_small = |&digits: &u16| Cells::from((2..=most).contains(&count(digits)));
        self.cells().iter().rev().fold(0, |cells, digits| cells << 1 | is_small(digits))
    }

    /// The candidates that `cells` have among `digits`.
    pub(super) fn within(&self, cells: Cells, digits: u16) -> impl Iterator<Item = Candidate> {
        each(cells).flat_map(move |cell| members(cell, self.0[cell] & digits))
    }

    pub(super) fn remove(&mut self, candidate: Candidate) {
        for (group, bit) in SLOTS[usize::from(candidate)] {
            self.0[usize::from(group)] &= !bit;
        }
    }

    pub(super) fn place(&mut self, candidate: Candidate) {
        for (group, _) in SLOTS[usize::from(candidate)] {
            members(group.into(), self.0[usize::from(group)]).for_each(|rival| self.remove(rival));
        }
    }
}

/// The cells that see all of `cells`.
pub(super) fn seeing_all(cells: Cells) -> Cells {
    each(cells).fold(!0, |seeing, cell| seeing & PEERS[cell])
}

/// The cells at some places of a house.
pub(super) fn cells_at(house: usize, places: u16) -> Cells {
    bits(places).fold(0, |cells, at| cells | 1 << HOUSES[house][at])
}

/// The places that `cells` have in a house.
pub(super) fn places_in(house: usize, cells: Cells) -> u16 {
    places_where(&HOUSES[house], |cell| cells >> cell & 1 != 0)
}

pub(super) fn places_where<T: Copy>(items: &[T; 9], test: impl Fn(T) -> bool) -> u16 {
    (0..9).fold(0, |places, at| places | u16::from(test(items[at])) << at)
}

/// The houses that hold all of `cells`, by box, row and column.
pub(super) fn houses_holding(cells: Cells) -> impl Iterator<Item = usize> {
    let houses = houses_of(cells.trailing_zeros() as usize);
    houses.into_iter().filter(move |&house| cells & !cells_of(house) == 0)
}

/// An array whose every item is worked out from its index, in a constant.
macro_rules! table {
    ($blank:expr, |$index:ident| $item:expr) => {{
        let (mut items, mut $index) = ($blank, 0usize);
        while $index < items.len() {
            items[$index] = $item;
            $index += 1;
        }
        items
    }};
}
pub(super) use table;
