//! What people write in a cell, and how those symbols make a grid.

use std::borrow::Cow;

use crate::board::{Cell, Grid, GridError, MAX_SIZE, MIN_SIZE};
use crate::format::error::Fault;

/// `text` with typographic look-alikes of digits, blanks, spaces and borders turned into ASCII.
pub(super) fn fold(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut folded = String::with_capacity(text.len());
    for symbol in text.chars() {
        match symbol {
            '\u{ff01}'..='\u{ff5e}' => folded.push(char::from((symbol as u32 - 0xfee0) as u8)),
            '…' => folded.push_str("..."),
            '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' => folded.push('.'),
            '│' | '┃' | '║' | '┆' | '┊' | '¦' => folded.push('|'),
            '─' | '━' | '═' | '┄' | '┈' | '–' | '—' | '−' => folded.push('-'),
            '\u{2500}'..='\u{257f}' => folded.push('+'),
            '“' | '”' | '„' => folded.push('"'),
            '‘' | '’' => folded.push('\''),
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => {}
            _ if !symbol.is_ascii() && symbol.is_whitespace() => folded.push(' '),
            _ => folded.push(symbol),
        }
    }
    folded.into()
}

/// `text` without the spaces and quotes around it.
pub(super) fn unquote(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '\'' | '`'))
}

/// Whether `symbol` is a numeral or a common blank.
pub(super) fn is_common(symbol: char) -> bool {
    matches!(symbol, '0'..='9' | '.' | '_' | '*' | '-' | 'x' | 'X')
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Symbol {
    /// A cell with nothing in it, or with `.`, `_` or `*`.
    Blank,
    /// A blank only where the grid has no other kind.
    Dash,
    /// Likewise.
    MinusOne,
    Number(u8),
    /// In upper case.
    Letter(char),
    Other(char),
}

impl Symbol {
    pub(super) fn of_char(symbol: char) -> Self {
        match symbol {
            '.' | '_' | '*' => Self::Blank,
            '-' => Self::Dash,
            '0'..='9' => Self::Number(symbol as u8 - b'0'),
            _ if symbol.is_ascii_alphabetic() => Self::Letter(symbol.to_ascii_uppercase()),
            _ => Self::Other(symbol),
        }
    }

    /// The symbol of a cell that is written on its own, where it may be a number such as `12`.
    pub(super) fn of_cell(cell: &str) -> Option<Self> {
        let mut symbols = cell.chars();
        match (symbols.next(), symbols.next(), symbols.next()) {
            (None, ..) | (Some('.'), Some('.'), None) => Some(Self::Blank),
            (Some(symbol), None, _) => Some(Self::of_char(symbol)),
            _ if cell == "None" => Some(Self::Blank),
            _ => match whole_number(cell)? {
                -1 => Some(Self::MinusOne),
                number => number.try_into().ok().map(Self::Number),
            },
        }
    }

    fn text(self) -> String {
        match self {
            Self::Blank => ".".into(),
            Self::Dash => "-".into(),
            Self::MinusOne => "-1".into(),
            Self::Number(number) => number.to_string(),
            Self::Letter(symbol) | Self::Other(symbol) => symbol.into(),
        }
    }
}

/// The number of a cell such as `12`, or `12.0` and `1.2e+01` from a program that holds floats.
fn whole_number(cell: &str) -> Option<i8> {
    let (whole, rest) = cell.split_at(cell.find(['.', 'e', 'E']).unwrap_or(cell.len()));
    let numerals = whole.strip_prefix('-').unwrap_or(whole);
    // A longer run of zeros is more likely a row of a grid.
    let is_float =
        rest.strip_prefix('.').is_some_and(|zeros| matches!(zeros, "0" | "00" | "000000"))
            || ["e+00", "E+00", "e+01", "E+01"].iter().any(|exponent| rest.ends_with(exponent));
    if numerals.len() > 2
        || !numerals.starts_with(char::is_numeric)
        || !(rest.is_empty() || is_float)
    {
        return None;
    }
    let number: f64 = cell.parse().ok()?;
    (number.fract() == 0.0 && number.abs() < 100.0).then_some(number as i8)
}

/// Why some symbols are not a grid, and the row where that shows.
pub(super) struct Misfit {
    pub(super) row: usize,
    pub(super) fault: Fault,
}

impl Misfit {
    pub(super) fn cell(index: usize, size: usize, text: &str) -> Self {
        let cell = Cell::from_index(index, size);
        let fault = Fault::damaged(format_args!(
            "{cell} is {:?}, which is neither a blank nor a digit of a {size}×{size} grid",
            crate::names::excerpt(text)
        ));
        Self { row: index / size, fault }
    }
}

impl From<Misfit> for Fault {
    fn from(misfit: Misfit) -> Self {
        misfit.fault
    }
}

/// The grid of `symbols`. Its digits are numbers and then letters, or else letters alone from `A`.
pub(super) fn grid(symbols: &[Symbol]) -> Result<Grid, Misfit> {
    let size = symbols.len().isqrt();
    if size * size != symbols.len() || !(MIN_SIZE..=MAX_SIZE).contains(&size) {
        return Err(Misfit { row: 0, fault: Fault::damaged(GridError::Length(symbols.len())) });
    }
    let (mut letters, mut numbers, mut blanks, mut zeros) = (0_u32, false, false, false);
    for symbol in symbols {
        match *symbol {
            Symbol::Letter('X') | Symbol::Dash | Symbol::MinusOne | Symbol::Other(_) => {}
            Symbol::Letter(letter) => letters |= 1 << (letter as u8 - b'A'),
            Symbol::Number(0) => zeros = true,
            Symbol::Number(_) => numbers = true,
            Symbol::Blank => blanks = true,
        }
    }
    let past_the_usual = letters >> size.saturating_sub(9) != 0;
    let lettered = !numbers && past_the_usual && letters.count_ones() as usize >= size / 2;
    let rare_blanks = !blanks && !zeros && (numbers || letters != 0);

    let mut values = Vec::with_capacity(symbols.len());
    for &symbol in symbols {
        let value = match symbol {
            Symbol::Blank => 0,
            Symbol::Number(number) => number,
            Symbol::Letter('X') if lettered && size >= 24 => 24,
            Symbol::Letter('X') | Symbol::Dash | Symbol::MinusOne if rare_blanks => 0,
            Symbol::Letter(letter) => letter as u8 - b'A' + if lettered { 1 } else { 10 },
            Symbol::Dash | Symbol::MinusOne | Symbol::Other(_) => u8::MAX,
        };
        if usize::from(value) > size {
            return Err(Misfit::cell(values.len(), size, &symbol.text()));
        }
        values.push(value);
    }
    if size > 9 && zeros && blanks && !values.contains(&(size as u8)) {
        let fault = Fault::ambiguous(format_args!(
            "0 is always a blank, but this grid has other blanks and may use it as a digit: \
             write the digits from 1 to {size}, with A for 10"
        ));
        return Err(Misfit { row: 0, fault });
    }
    Ok(Grid::from_valid(size, values))
}
