use std::fmt;
use std::str::FromStr;

use super::{Digit, DigitSet, RuleKind, RulesError};
use crate::names::{excerpt, serde_as_text};

/// A mark that limits one cell to some digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Limit {
    /// An odd digit.
    Odd,
    /// An even digit.
    Even,
    /// One of these printed pencil marks.
    Digits(DigitSet),
    /// A digit whose seven-segment form has at least these segments.
    Segments(Segments),
}

impl Limit {
    /// The digits that it allows on a grid of side `size`.
    pub fn allowed(self, size: usize) -> DigitSet {
        let allows = |digit: &Digit| match self {
            Self::Odd => !digit.get().is_multiple_of(2),
            Self::Even => digit.get().is_multiple_of(2),
            Self::Digits(digits) => digits.contains(*digit),
            Self::Segments(shown) => Segments::of(*digit).is_some_and(|lit| shown.0 & !lit.0 == 0),
        };
        DigitSet::full(size).iter().filter(allows).collect()
    }

    pub(super) fn rule(self) -> RuleKind {
        match self {
            Self::Odd | Self::Even => RuleKind::OddEven,
            Self::Digits(_) => RuleKind::PencilMarks,
            Self::Segments(_) => RuleKind::Segments,
        }
    }

    /// A fixed order, so that equal rules are stored alike.
    pub(super) fn sort_key(self) -> (u8, u32) {
        match self {
            Self::Odd => (0, 0),
            Self::Even => (1, 0),
            Self::Digits(digits) => (2, digits.bits()),
            Self::Segments(segments) => (3, segments.0.into()),
        }
    }
}

/// Some segments of a seven-segment display, written as letters: `a` is the top, `b` to `f` follow
/// clockwise, and `g` is the middle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Segments(u8);

impl Segments {
    /// The segments whose bits are set, from bit 0 for `a` to bit 6 for `g`.
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits & 0x7f)
    }

    /// The segments as a mask, from bit 0 for `a` to bit 6 for `g`.
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// The segments that show `digit`, or `None` above 9. A 6 and a 9 have their tails.
    pub fn of(digit: Digit) -> Option<Self> {
        const LIT: [u8; 9] = [0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
        LIT.get(digit.index()).copied().map(Self)
    }
}

impl FromStr for Segments {
    type Err = RulesError;

    fn from_str(letters: &str) -> Result<Self, RulesError> {
        letters.bytes().try_fold(Self(0), |lit, letter| match letter {
            b'a'..=b'g' => Ok(Self(lit.0 | 1 << (letter - b'a'))),
            _ => Err(RulesError::SegmentLetters(excerpt(letters))),
        })
    }
}

impl fmt::Display for Segments {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..7)
            .filter(|bit| self.0 >> bit & 1 == 1)
            .try_for_each(|bit| write!(f, "{}", char::from(b'a' + bit)))
    }
}

serde_as_text!(Segments);
