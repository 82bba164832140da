use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Level, Technique};
use crate::UnknownName;

/// The techniques that may be used. Its JSON form is an array of names.
///
/// As text it is a list, with commas between, of techniques, of levels (each stands for all the
/// techniques that it may use) and of `all`. A word after `-` is taken away, from all the
/// techniques if it comes first.
///
/// ```
/// use sudoku_engine::logic::{Level, Technique, TechniqueSet};
///
/// let medium = TechniqueSet::up_to(Level::Medium);
/// assert_eq!("medium,x_wing".parse(), Ok(medium.with(Technique::XWing)));
/// assert_eq!("-what_if".parse(), Ok(TechniqueSet::ALL.without(Technique::WhatIf)));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TechniqueSet(u128);

const _: () = assert!(Technique::ALL.len() <= u128::BITS as usize, "each technique needs a bit");

impl TechniqueSet {
    /// No techniques.
    pub const EMPTY: Self = Self(0);
    /// The techniques of the four levels.
    pub const LADDER: Self = Self::up_to(Level::Expert);
    /// Every technique.
    pub const ALL: Self = Self::up_to(Level::Beyond);

    /// The techniques that `level` may use: its own, and those of every easier level.
    pub const fn up_to(level: Level) -> Self {
        const UP_TO: [TechniqueSet; Level::ALL.len()] = {
            let (mut sets, mut place) = ([TechniqueSet::EMPTY; Level::ALL.len()], 0);
            while place < Technique::ALL.len() {
                let mut level = Technique::ALL[place].level() as usize;
                while level < sets.len() {
                    sets[level] = sets[level].with(Technique::ALL[place]);
                    level += 1;
                }
                place += 1;
            }
            sets
        };
        UP_TO[level as usize]
    }

    /// The techniques that are tried before `technique`.
    pub const fn simpler_than(technique: Technique) -> Self {
        Self((1 << technique as u32) - 1)
    }

    /// This set and `technique`.
    #[must_use]
    pub const fn with(self, technique: Technique) -> Self {
        Self(self.0 | 1 << technique as u32)
    }

    /// This set less `technique`.
    #[must_use]
    pub const fn without(self, technique: Technique) -> Self {
        Self(self.0 & !(1 << technique as u32))
    }

    /// Whether it has `technique`.
    pub const fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as u32 & 1 == 1
    }

    /// How many techniques it has.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it has none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Its techniques, simplest first.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Technique> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let technique = *Technique::ALL.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(technique)
        })
    }

    fn named(word: &str) -> Result<Self, UnknownName> {
        if word.eq_ignore_ascii_case("all") {
            return Ok(Self::ALL);
        }
        word.parse().map(Self::up_to).or_else(|_| word.parse::<Technique>().map(Self::from))
    }
}

impl From<Technique> for TechniqueSet {
    fn from(technique: Technique) -> Self {
        Self::EMPTY.with(technique)
    }
}

impl FromIterator<Technique> for TechniqueSet {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        techniques.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl BitOr for TechniqueSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for TechniqueSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for TechniqueSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromStr for TechniqueSet {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let start = if text.trim_start().starts_with('-') { Self::ALL } else { Self::EMPTY };
        let mut words = text.split(',').map(str::trim).filter(|word| !word.is_empty());
        words.try_fold(start, |set, word| match word.strip_prefix('-') {
            Some(word) => Ok(set - Self::named(word)?),
            None => Ok(set | Self::named(word)?),
        })
    }
}

impl fmt::Display for TechniqueSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Technique::name).collect::<Vec<_>>().join(","))
    }
}

impl fmt::Debug for TechniqueSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl Serialize for TechniqueSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for TechniqueSet {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        Ok(Vec::<Technique>::deserialize(source)?.into_iter().collect())
    }
}
