use std::fmt;

use serde::{Deserialize, Deserializer};

use super::set::set_traits;
use super::{Digit, MAX_SIZE};

/// A set of digits, such as a cell's candidates or notes. Its JSON form is an array of numbers.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(u32);

impl DigitSet {
    /// No digits.
    pub const EMPTY: Self = Self(0);

    /// The digits of a grid of side `size`: 1 to `size`.
    pub const fn full(size: usize) -> Self {
        Self((1 << if size < MAX_SIZE { size } else { MAX_SIZE }) - 1)
    }

    /// The set with digit *d* wherever bit *d* − 1 is set. Bits past digit 25 are dropped.
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits & Self::full(MAX_SIZE).0)
    }

    /// The set as a mask, with bit *d* − 1 for digit *d*.
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// How many digits it has.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it has none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has `digit`.
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 == 1
    }

    /// Whether `other` has all of its digits.
    pub const fn is_subset(self, other: Self) -> bool {
        self.difference(other).is_empty()
    }

    /// Its digit, if it has exactly one.
    pub const fn single(self) -> Option<Digit> {
        if self.0.is_power_of_two() {
            Some(Digit::from_index(self.0.trailing_zeros() as usize))
        } else {
            None
        }
    }

    /// Adds `digit`.
    pub const fn insert(&mut self, digit: Digit) {
        self.0 |= 1 << digit.index();
    }

    /// Takes `digit` out.
    pub const fn remove(&mut self, digit: Digit) {
        self.0 &= !(1 << digit.index());
    }

    /// The digits in either set; also written `a | b`.
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The digits in both sets; also written `a & b`.
    #[must_use]
    pub const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The digits that `other` lacks; also written `a - b`.
    #[must_use]
    pub const fn difference(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Its digits, smallest first.
    pub const fn iter(self) -> Digits {
        Digits(self.0)
    }
}

set_traits!(DigitSet, Digit, Digits);

impl<'de> Deserialize<'de> for DigitSet {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        Ok(Vec::<Digit>::deserialize(source)?.into_iter().collect())
    }
}

/// The digits side by side, as in a pencil-mark grid: `139`.
impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Digit::to_char).collect::<String>())
    }
}

/// The digits of a [`DigitSet`], smallest first.
#[derive(Debug, Clone)]
pub struct Digits(u32);

impl Iterator for Digits {
    type Item = Digit;

    #[inline]
    fn next(&mut self) -> Option<Digit> {
        let index = (self.0 != 0).then(|| self.0.trailing_zeros())?;
        self.0 &= self.0 - 1;
        Some(Digit::from_index(index as usize))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for Digits {}
