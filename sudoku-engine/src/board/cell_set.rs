use serde::{Deserialize, Deserializer};

use super::set::set_traits;
use super::{Cell, MAX_SIZE};

const WORDS: usize = (MAX_SIZE * MAX_SIZE).div_ceil(64);

/// A set of cells of a grid of any size. Its JSON form is an array of `[row, column]`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet([u64; WORDS]);

impl CellSet {
    /// No cells.
    pub const EMPTY: Self = Self([0; WORDS]);

    /// How many cells it has.
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether it has none.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Whether it has `cell`.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.index_in(MAX_SIZE).is_some_and(|bit| self.0[bit / 64] >> (bit % 64) & 1 == 1)
    }

    /// Whether `other` has all of its cells.
    pub fn is_subset(&self, other: &Self) -> bool {
        self.difference(*other).is_empty()
    }

    /// Whether it shares no cell with `other`.
    pub fn is_disjoint(&self, other: &Self) -> bool {
        self.intersection(*other).is_empty()
    }

    /// Adds `cell`. A cell that is off even the largest grid is left out.
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        if let Some(bit) = cell.index_in(MAX_SIZE) {
            self.0[bit / 64] |= 1 << (bit % 64);
        }
    }

    /// Takes `cell` out.
    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        if let Some(bit) = cell.index_in(MAX_SIZE) {
            self.0[bit / 64] &= !(1 << (bit % 64));
        }
    }

    /// The cells in either set; also written `a | b`.
    #[inline]
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    /// The cells in both sets; also written `a & b`.
    #[inline]
    #[must_use]
    pub fn intersection(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    /// The cells that `other` lacks; also written `a - b`.
    #[inline]
    #[must_use]
    pub fn difference(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    /// Its cells, in reading order.
    #[inline]
    pub fn iter(&self) -> Cells {
        Cells { left: *self, word: 0 }
    }
}

set_traits!(CellSet, Cell, Cells);

impl<'de> Deserialize<'de> for CellSet {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let cells = Vec::<Cell>::deserialize(source)?;
        match cells.iter().find(|cell| cell.index_in(MAX_SIZE).is_none()) {
            Some(cell) => Err(serde::de::Error::custom(format_args!("{cell} is off the grid"))),
            None => Ok(cells.into_iter().collect()),
        }
    }
}

/// The cells of a [`CellSet`], in reading order.
#[derive(Debug, Clone)]
pub struct Cells {
    left: CellSet,
    word: usize,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        while *self.left.0.get(self.word)? == 0 {
            self.word += 1;
        }
        let word = &mut self.left.0[self.word];
        let bit = self.word * 64 + word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(Cell::from_index(bit, MAX_SIZE))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left.len(), Some(self.left.len()))
    }
}

impl ExactSizeIterator for Cells {}
