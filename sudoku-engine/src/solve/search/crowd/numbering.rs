//! The numbers of the candidates, and of what is known about them.

use std::ops::Range;

use crate::board::relation::bits;

/// A place among the facts. Each holds until it is ruled out. Candidate *c* has two: 2*c* that it
/// may be right, and 2*c* + 1 that it may be wrong.
pub(super) type Fact = u16;

const NO_CANDIDATE: u16 = u16::MAX;

/// The candidates that the open cells have before any guess, numbered in reading order.
///
/// A *row* is a position: a bit for each of them, and then a word that is its owner's to use.
pub(super) struct Numbering {
    pub(super) root: Vec<u32>,
    /// The cells with more than one candidate.
    pub(super) open_cells: Vec<u16>,
    /// For each cell and one more, the number of its first candidate.
    starts: Vec<u16>,
    /// For each cell and then each digit.
    numbers: Vec<u16>,
    digits: usize,
    /// Each candidate's cell and digit.
    meanings: Vec<(u16, u32)>,
}

impl Numbering {
    pub(super) fn new(root: &[u32], digits: usize) -> Self {
        let mut it = Self {
            root: root.into(),
            open_cells: Vec::with_capacity(root.len()),
            starts: Vec::with_capacity(root.len() + 1),
            numbers: vec![NO_CANDIDATE; root.len() * digits],
            digits,
            meanings: Vec::with_capacity(root.len() * digits),
        };
        for cell in 0..root.len() as u16 {
            it.starts.push(it.meanings.len() as u16);
            it.open_cells.extend((it.open(cell) != 0).then_some(cell));
            for digit in bits(it.open(cell)) {
                let place = it.place(cell, digit);
                it.numbers[place] = it.meanings.len() as u16;
                it.meanings.push((cell, digit));
            }
        }
        it.starts.push(it.meanings.len() as u16);
        it
    }

    #[inline]
    pub(super) fn candidates(&self) -> usize {
        self.meanings.len()
    }

    /// The length of a row.
    #[inline]
    pub(super) fn stride(&self) -> usize {
        self.candidates().div_ceil(64) + 1
    }

    #[inline]
    pub(super) fn of_cell(&self, cell: u16) -> Range<u16> {
        self.starts[usize::from(cell)]..self.starts[usize::from(cell) + 1]
    }

    /// The cell's candidates, unless it has only one.
    #[inline]
    pub(super) fn open(&self, cell: u16) -> u32 {
        let digits = self.root[usize::from(cell)];
        if digits & digits.wrapping_sub(1) == 0 { 0 } else { digits }
    }

    /// The number of a digit in a cell, if that is open and has it.
    #[inline]
    pub(super) fn number(&self, cell: u16, digit: u32) -> Option<u16> {
        Some(self.numbers[self.place(cell, digit)]).filter(|&number| number != NO_CANDIDATE)
    }

    /// That an open cell may hold `digit`, if it has that candidate.
    #[inline]
    pub(super) fn may_hold(&self, cell: u16, digit: u32) -> Option<Fact> {
        self.number(cell, digit).map(|number| 2 * number)
    }

    /// The row of a position that has no more than the root's candidates.
    pub(super) fn row(&self, cells: &[u32]) -> Vec<u64> {
        let mut row = vec![0; self.stride()];
        for (number, &(cell, digit)) in self.meanings.iter().enumerate() {
            row[number / 64] |= u64::from(cells[usize::from(cell)] & digit != 0) << (number % 64);
        }
        row
    }

    /// Sets `cells` to the candidates of a row.
    pub(super) fn read(&self, row: &[u64], cells: &mut Vec<u32>) {
        cells.clone_from(&self.root);
        self.open_cells.iter().for_each(|&cell| cells[usize::from(cell)] = 0);
        for (meanings, mut bits) in self.meanings.chunks(64).zip(row.iter().copied()) {
            while bits != 0 {
                let (cell, digit) = meanings[bits.trailing_zeros() as usize];
                cells[usize::from(cell)] |= digit;
                bits &= bits - 1;
            }
        }
    }

    #[inline]
    fn place(&self, cell: u16, digit: u32) -> usize {
        usize::from(cell) * self.digits + digit.trailing_zeros() as usize
    }
}

#[inline]
pub(super) fn has(row: &[u64], candidate: u16) -> bool {
    row[usize::from(candidate / 64)] >> (candidate % 64) & 1 == 1
}

#[inline]
pub(super) fn flip(row: &mut [u64], candidate: u16) {
    row[usize::from(candidate / 64)] ^= 1 << (candidate % 64);
}
