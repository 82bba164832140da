use std::str::FromStr;

use super::colour::Colour;
use super::text::one_line;
use crate::board::{Digit, DigitSet, MAX_SIZE, Rules};
use crate::names::excerpt;

/// What stands for each digit in a picture.
///
/// As text it is `digits`, `numbers`, `letters` or `colours`, or the symbols themselves: one
/// character each (`"♠♥♦♣"`), or separated by commas (`"do,re,mi,#ff8800"`).
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Symbols(Set);

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
enum Set {
    #[default]
    Digits,
    Numbers,
    Letters,
    Colours,
    Custom(Vec<Symbol>),
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) enum Symbol {
    Text(String),
    Disc(Colour),
}

/// Why some symbols cannot stand for a grid's digits.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum SymbolsError {
    /// A symbol is empty or too long. Symbols are numbered from 1.
    #[error("symbol {place} must have from 1 to {} characters", Symbols::MAX_CHARS)]
    #[non_exhaustive]
    Length { place: usize },
    /// Two digits would look the same.
    #[error(
        "the symbol {0:?} is used twice; give different symbols, or one of: digits, numbers, letters, colours"
    )]
    Repeated(String),
    /// There are more symbols than any grid has digits.
    #[error("there are more than {MAX_SIZE} symbols")]
    TooMany,
    /// The grid has more digits than there are symbols.
    #[error("a {size}×{size} grid needs {size} symbols, but there are only {symbols}")]
    #[non_exhaustive]
    TooFew { symbols: usize, size: usize },
}

impl Symbols {
    /// 1 to 9 and then A to P, as in a puzzle's line. A grid with cages or clues gets [`Symbols::NUMBERS`],
    /// so that its totals can be worked out.
    pub const DIGITS: Self = Self(Set::Digits);
    /// 1 to 25.
    pub const NUMBERS: Self = Self(Set::Numbers);
    /// A to Y.
    pub const LETTERS: Self = Self(Set::Letters);
    /// Coloured discs.
    pub const COLOURS: Self = Self(Set::Colours);

    /// The most characters in one symbol.
    pub const MAX_CHARS: usize = 8;

    /// These symbols, for the digits from 1. One of the form `#rrggbb` is a disc of that colour.
    pub fn new(symbols: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, SymbolsError> {
        let mut list = Vec::new();
        for text in symbols {
            let (text, place) = (one_line(text.as_ref()), list.len() + 1);
            if !(1..=Self::MAX_CHARS).contains(&text.chars().count()) {
                return Err(SymbolsError::Length { place });
            }
            let symbol =
                Colour::from_code(&text).map_or_else(|| Symbol::Text(text.clone()), Symbol::Disc);
            if list.contains(&symbol) {
                return Err(SymbolsError::Repeated(excerpt(&text)));
            }
            if place > MAX_SIZE {
                return Err(SymbolsError::TooMany);
            }
            list.push(symbol);
        }
        Ok(Self(Set::Custom(list)))
    }

    /// Whether a reader could not know the whole set without being shown it.
    #[cfg(feature = "pdf")]
    pub(super) fn need_a_key(&self) -> bool {
        matches!(self.0, Set::Colours | Set::Custom(_))
    }

    /// One symbol for each digit of a grid with these rules.
    pub(super) fn for_rules(&self, rules: &Rules) -> Result<Vec<Symbol>, SymbolsError> {
        let size = rules.size();
        let symbol = |digit: Digit| match &self.0 {
            Set::Digits if rules.cages().is_empty() && rules.clues().is_empty() => {
                Ok(Symbol::Text(digit.to_string()))
            }
            Set::Digits | Set::Numbers => Ok(Symbol::Text(digit.get().to_string())),
            Set::Letters => Ok(Symbol::Text(char::from(b'A' + digit.index() as u8).to_string())),
            Set::Colours => Ok(Symbol::Disc(Colour::DIGITS[digit.index()])),
            Set::Custom(list) => (list.get(digit.index()).cloned())
                .ok_or(SymbolsError::TooFew { symbols: list.len(), size }),
        };
        DigitSet::full(size).iter().map(symbol).collect()
    }
}

impl FromStr for Symbols {
    type Err = SymbolsError;

    fn from_str(text: &str) -> Result<Self, SymbolsError> {
        match text.to_ascii_lowercase().as_str() {
            "digits" => Ok(Self::DIGITS),
            "numbers" => Ok(Self::NUMBERS),
            "letters" => Ok(Self::LETTERS),
            "colours" | "colors" => Ok(Self::COLOURS),
            _ if text.contains(',') => Self::new(text.split(',')),
            _ => {
                // These selectors only ask for the text or the emoji form of the symbol before them.
                let shown = |c: &char| !c.is_whitespace() && !matches!(c, '\u{fe0e}' | '\u{fe0f}');
                Self::new(text.chars().filter(shown).map(String::from))
            }
        }
    }
}
