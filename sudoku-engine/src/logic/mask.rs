//! Sets of cells as bare bits, where a cell is its place in reading order.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};

/// A set of cells, as wide as its grid needs. `!` also sets bits past the grid, so it is only ever
/// followed by `&`.
pub(super) trait Mask:
    Copy
    + Eq
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + BitAndAssign
    + BitOrAssign
{
    const EMPTY: Self;

    /// The set with only `cell`.
    fn only(cell: usize) -> Self;

    fn has(self, cell: usize) -> bool;

    fn len(self) -> usize;

    /// Takes out the first cell.
    fn pop(&mut self) -> Option<usize>;

    #[inline]
    fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    #[inline]
    fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    fn is_within(self, other: Self) -> bool {
        !self.meets(!other)
    }

    #[inline]
    fn without(self, cell: usize) -> Self {
        self & !Self::only(cell)
    }

    #[inline]
    fn first(mut self) -> Option<usize> {
        self.pop()
    }

    /// Its cell, if it has exactly one.
    #[inline]
    fn single(mut self) -> Option<usize> {
        self.pop().filter(|_| self.is_empty())
    }

    /// Its cells, if it has exactly two.
    #[inline]
    fn pair(mut self) -> Option<[usize; 2]> {
        Some([self.pop()?, self.single()?])
    }

    #[inline]
    fn cells(self) -> MaskCells<Self> {
        MaskCells(self)
    }

    #[inline]
    fn of(cells: impl IntoIterator<Item = usize>) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | Self::only(cell))
    }
}

/// The cells of a [`Mask`], ascending.
#[derive(Clone)]
pub(super) struct MaskCells<M>(M);

impl<M: Mask> Iterator for MaskCells<M> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        self.0.pop()
    }
}

macro_rules! integer_mask {
    ($($integer:ty),*) => {$(
        impl Mask for $integer {
            const EMPTY: Self = 0;

            #[inline]
            fn only(cell: usize) -> Self {
                1 << cell
            }

            #[inline]
            fn has(self, cell: usize) -> bool {
                self >> cell & 1 == 1
            }

            #[inline]
            fn len(self) -> usize {
                self.count_ones() as usize
            }

            #[inline]
            fn pop(&mut self) -> Option<usize> {
                let cell = (*self != 0).then(|| self.trailing_zeros() as usize)?;
                *self &= *self - 1;
                Some(cell)
            }
        }
    )*};
}

// A `u32` is a set of places within one house, or of rows or columns.
integer_mask!(u32, u128);

/// A set of up to 64 × `N` cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Words<const N: usize>([u64; N]);

impl<const N: usize> Mask for Words<N> {
    const EMPTY: Self = Self([0; N]);

    #[inline]
    fn only(cell: usize) -> Self {
        let mut words = [0; N];
        words[cell / 64] = 1 << (cell % 64);
        Self(words)
    }

    #[inline]
    fn has(self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    #[inline]
    fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    fn pop(&mut self) -> Option<usize> {
        let (number, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let cell = number * 64 + word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(cell)
    }

    #[inline]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    fn without(mut self, cell: usize) -> Self {
        self.0[cell / 64] &= !(1 << (cell % 64));
        self
    }
}

macro_rules! word_by_word {
    ($op:ident, $method:ident, $assign:ident, $assign_method:ident) => {
        impl<const N: usize> $assign for Words<N> {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                for word in 0..N {
                    self.0[word].$assign_method(other.0[word]);
                }
            }
        }

        impl<const N: usize> $op for Words<N> {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: Self) -> Self {
                self.$assign_method(other);
                self
            }
        }
    };
}

word_by_word!(BitAnd, bitand, BitAndAssign, bitand_assign);
word_by_word!(BitOr, bitor, BitOrAssign, bitor_assign);

impl<const N: usize> Not for Words<N> {
    type Output = Self;

    #[inline]
    fn not(mut self) -> Self {
        for word in 0..N {
            self.0[word] = !self.0[word];
        }
        self
    }
}
