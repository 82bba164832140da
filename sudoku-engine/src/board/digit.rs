use std::fmt;
use std::num::NonZeroU8;

use serde::{Deserialize, Deserializer, Serialize};

use super::MAX_SIZE;

/// A digit from 1 to 25. It prints as `1` to `9` and then `A` to `P`; its JSON form is a number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit `value`, or `None` unless it is from 1 to 25.
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(digit) if value as usize <= MAX_SIZE => Some(Self(digit)),
            _ => None,
        }
    }

    /// The digit written as `symbol`, in either letter case.
    pub fn from_char(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(36)? as u8)
    }

    /// Its value, from 1.
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// Its symbol in a puzzle line.
    pub const fn to_char(self) -> char {
        b"123456789ABCDEFGHIJKLMNOP"[self.index()] as char
    }

    /// Its value less one: its bit in a set, and its place in a table.
    pub(crate) const fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < MAX_SIZE);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }
}

impl From<Digit> for u8 {
    fn from(digit: Digit) -> Self {
        digit.get()
    }
}

impl<'de> Deserialize<'de> for Digit {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let value = i64::deserialize(source)?;
        u8::try_from(value).ok().and_then(Self::new).ok_or_else(|| {
            serde::de::Error::custom(format_args!("{value} is not a digit from 1 to {MAX_SIZE}"))
        })
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.to_char(), f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
