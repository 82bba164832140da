//! SudokuPad's short form of a classic grid.

use super::draft::Draft;
use super::part::Part;
use crate::board::{RuleKind, Rules};
use crate::format::error::Fault;

/// Each stands for a cell's digit, plus ten times the number of blanks after it.
const SYMBOLS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

pub(super) fn read(id: &str) -> Result<Draft, Fault> {
    let (mut draft, mut symbols) = (Draft::new(Rules::classic()), id.chars().peekable());
    let mut cell = 0;
    while cell < 81 {
        let number = symbols.next().and_then(|symbol| SYMBOLS.find(symbol));
        let number = number.ok_or_else(|| {
            Fault::damaged(format_args!("the link ends after {cell} of 81 cells"))
        })?;
        draft.givens.values_mut()[cell] = (number % 10) as u8;
        cell += 1 + number / 10;
    }
    symbols.next_if_eq(&'*');
    while let Some(letter) = symbols.next() {
        let words = std::iter::from_fn(|| match symbols.next()? {
            '*' => symbols.next_if_eq(&'*'),
            symbol => Some(symbol),
        });
        match letter {
            'x' => draft.add([true, false].map(|rises| Part::diagonal(rises, 9)))?,
            'w' => draft.add([Part::Pattern(RuleKind::Windows)])?,
            't' => draft.title = words.collect(),
            'a' => draft.author = words.collect(),
            _ => {
                return Err(Fault::unsupported(format_args!("the link has the option {letter:?}")));
            }
        }
    }
    draft.is_whole = true;
    Ok(draft)
}
