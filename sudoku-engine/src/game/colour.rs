//! The colours that a player puts on cells and on notes.

use std::fmt;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::board::{Digit, DigitSet};
use crate::names::schema_as;

/// One of a player's nine colours, numbered from 1. The front end chooses how each looks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Colour(Digit);

schema_as!(Colour, u8);

impl Colour {
    /// How many there are.
    pub const COUNT: u8 = 9;

    /// The colour with this number, or `None` if it is not from 1 to 9.
    pub fn new(number: u8) -> Option<Self> {
        Digit::new(number).filter(|_| number <= Self::COUNT).map(Self)
    }

    /// Its number.
    pub const fn get(self) -> u8 {
        self.0.get()
    }
}

impl Default for Colour {
    fn default() -> Self {
        Self(Digit::from_index(0))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

impl<'de> Deserialize<'de> for Colour {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let number = u64::deserialize(source)?;
        u8::try_from(number).ok().and_then(Self::new).ok_or_else(|| {
            Error::custom(format_args!("a colour is from 1 to {}, not {number}", Self::COUNT))
        })
    }
}

/// The colours of a cell. Its JSON form is an array of numbers.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct ColourSet(DigitSet);

schema_as!(ColourSet, Vec<Colour>);

impl ColourSet {
    /// How many colours it has.
    pub const fn len(self) -> usize {
        self.0.len()
    }

    /// Whether it has none.
    pub const fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    /// Whether it has `colour`.
    pub const fn contains(self, colour: Colour) -> bool {
        self.0.contains(colour.0)
    }

    /// The set as a mask, with bit *c* − 1 for colour *c*.
    pub const fn bits(self) -> u16 {
        self.0.bits() as u16
    }

    /// Its colours, lowest first.
    pub fn iter(self) -> impl ExactSizeIterator<Item = Colour> {
        self.0.iter().map(Colour)
    }

    pub(super) fn set(&mut self, colour: Colour, on: bool) {
        if on { self.0.insert(colour.0) } else { self.0.remove(colour.0) }
    }
}

impl FromIterator<Colour> for ColourSet {
    fn from_iter<I: IntoIterator<Item = Colour>>(colours: I) -> Self {
        Self(colours.into_iter().map(|colour| colour.0).collect())
    }
}

impl Serialize for ColourSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for ColourSet {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        Vec::<Colour>::deserialize(source).map(Self::from_iter)
    }
}

/// The colour of each coloured note in a cell. Its JSON form is an array of `[digit, colour]`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct NoteColours {
    /// For each bit of a colour's number, the digits whose colour has it.
    planes: [DigitSet; 4],
}

schema_as!(NoteColours, Vec<(Digit, Colour)>);

impl NoteColours {
    /// The colour of the note `digit`, if it has one.
    pub fn get(self, digit: Digit) -> Option<Colour> {
        let bits =
            (0..).zip(self.planes).map(|(bit, plane)| u8::from(plane.contains(digit)) << bit);
        Colour::new(bits.sum())
    }

    /// The notes that have a colour.
    pub fn digits(self) -> DigitSet {
        self.planes.into_iter().fold(DigitSet::EMPTY, DigitSet::union)
    }

    /// Each coloured note, lowest first.
    pub fn iter(self) -> impl ExactSizeIterator<Item = (Digit, Colour)> {
        self.digits().iter().map(move |digit| (digit, self.get(digit).unwrap_or_default()))
    }

    pub(super) fn set(&mut self, digit: Digit, colour: Option<Colour>) {
        let number = colour.map_or(0, Colour::get);
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            if number >> bit & 1 == 1 { plane.insert(digit) } else { plane.remove(digit) }
        }
    }

    pub(super) fn within(self, notes: DigitSet) -> Self {
        Self { planes: self.planes.map(|plane| plane & notes) }
    }
}

impl FromIterator<(Digit, Colour)> for NoteColours {
    fn from_iter<I: IntoIterator<Item = (Digit, Colour)>>(pairs: I) -> Self {
        let mut colours = Self::default();
        pairs.into_iter().for_each(|(digit, colour)| colours.set(digit, Some(colour)));
        colours
    }
}

impl Serialize for NoteColours {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for NoteColours {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        Vec::<(Digit, Colour)>::deserialize(source).map(Self::from_iter)
    }
}
