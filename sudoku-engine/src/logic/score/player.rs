//! Which singles a model player places next.

use crate::board::Digit;
use crate::logic::board::Board;
use crate::logic::geometry::{Classic, Geometry};
use crate::logic::mask::Mask;

/// A house with no more empty cells than this draws the eye.
const NEARLY_FULL: usize = 3;

/// How readily a wanderer comes upon a hidden single in a row, a column and a box, and a naked one.
const APPEAL: [u64; 4] = [10, 10, 20, 1];

#[derive(Clone, Copy)]
pub(super) enum Player<'a> {
    /// Places every single of the easiest kind that there is.
    Methodical,
    /// Places the single that they happen on first, which is more often an easy one.
    Wandering { number: u32, keys: &'a [u32; 81] },
}

impl Player<'_> {
    /// The cells to fill. There is at least one single.
    pub(super) fn choose(self, board: &Board<Classic>, singles: &Singles) -> u128 {
        match self {
            Self::Methodical => easiest(board, singles),
            Self::Wandering { number, keys } => {
                first_seen(singles, keys, mix(number * 81 + board.open().len() as u32))
            }
        }
    }
}

fn easiest(board: &Board<Classic>, singles: &Singles) -> u128 {
    let (mut last, mut nearly_last) = (0, 0);
    for (house, &cells) in Classic.houses().iter().enumerate() {
        let shown = cells & (singles.cells[house / 9] | singles.naked());
        match (cells & board.open()).len() {
            1 => last |= shown,
            ..=NEARLY_FULL => nearly_last |= shown,
            _ => {}
        }
    }
    let [rows, columns] = singles.in_lines();
    let kinds = [singles.in_boxes() | last, nearly_last, rows | columns];
    kinds.into_iter().find(|cells| !cells.is_empty()).unwrap_or(singles.naked())
}

/// Each single gets a scrambled wait, shortened by its appeal. Cells that tie are all chosen.
fn first_seen(singles: &Singles, keys: &[u32; 81], turn: u32) -> u128 {
    let (mut chosen, mut least) = (0, (u64::from(u32::MAX), 1));
    for cell in singles.all().cells() {
        let ways = singles.cells.iter().zip(APPEAL);
        let appeal: u64 = ways.map(|(cells, appeal)| appeal * u64::from(cells.has(cell))).sum();
        let wait = u64::from(mix(keys[cell] ^ turn));
        match (wait * least.1).cmp(&(least.0 * appeal)) {
            std::cmp::Ordering::Less => (chosen, least) = (1 << cell, (wait, appeal)),
            std::cmp::Ordering::Equal => chosen |= 1 << cell,
            std::cmp::Ordering::Greater => {}
        }
    }
    chosen
}

/// A number for each cell, drawn from the candidates around it, that stays with the cell when the
/// puzzle is relabelled, permuted or transposed.
pub(super) fn cell_keys(board: &Board<Classic>) -> [u32; 81] {
    let mut keys: [u32; 81] = std::array::from_fn(|cell| mix(board.marks(cell).len() as u32));
    for _ in 0..2 {
        let total = |cells: u128| mix(cells.cells().fold(0, |sum, at| keys[at].wrapping_add(sum)));
        let houses: [u32; 27] = std::array::from_fn(|house| total(Classic.houses()[house]));
        let digits: [u32; 9] = std::array::from_fn(|d| total(board.places(Digit::from_index(d))));
        keys = std::array::from_fn(|cell| {
            let [row, column, block] = Classic::houses_at(cell).map(|house| houses[house]);
            let marks = board.marks(cell).iter().map(|digit| digits[digit.index()]);
            mix(marks.chain([row, column, mix(block)]).fold(0, u32::wrapping_add))
        });
    }
    keys
}

/// Spreads every bit of `x` over the result.
fn mix(x: u32) -> u32 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let spread = (u64::from(x) + 1).wrapping_mul(GOLDEN_RATIO);
    ((spread ^ spread >> 32).wrapping_mul(GOLDEN_RATIO) >> 32) as u32
}

/// The singles of a board, kept up to date as they are placed.
#[derive(Clone)]
pub(super) struct Singles {
    /// The hidden singles of rows, of columns and of boxes, and the naked singles.
    cells: [u128; 4],
    digits: [Digit; 81],
}

impl Singles {
    pub(super) fn on(board: &Board<Classic>) -> Self {
        let mut singles = Self { cells: [0; 4], digits: [Digit::from_index(0); 81] };
        singles.look_around(board, board.open());
        singles
    }

    pub(super) fn in_lines(&self) -> [u128; 2] {
        [self.cells[0], self.cells[1]]
    }

    pub(super) fn in_boxes(&self) -> u128 {
        self.cells[2]
    }

    pub(super) fn naked(&self) -> u128 {
        self.cells[3]
    }

    fn all(&self) -> u128 {
        self.cells.iter().fold(0, |all, cells| all | cells)
    }

    pub(super) fn any(&self) -> bool {
        !self.all().is_empty()
    }

    pub(super) fn place(&mut self, board: &mut Board<Classic>, chosen: u128) {
        let changed =
            chosen.cells().fold(0, |changed, at| changed | board.place(at, self.digits[at]));
        self.cells = self.cells.map(|cells| cells & !chosen);
        self.look_around(board, changed);
    }

    fn look_around(&mut self, board: &Board<Classic>, changed: u128) {
        let mut houses = 0;
        for cell in changed.cells() {
            houses |= u32::of(Classic::houses_at(cell));
            if let Some(digit) = board.marks(cell).single() {
                self.note(3, cell, digit);
            }
        }
        for house in houses.cells() {
            for digit in board.lone_digits(house) {
                board
                    .places_in(house, digit)
                    .cells()
                    .for_each(|at| self.note(house / 9, at, digit));
            }
        }
    }

    fn note(&mut self, kind: usize, cell: usize, digit: Digit) {
        self.cells[kind] |= 1 << cell;
        self.digits[cell] = digit;
    }
}
