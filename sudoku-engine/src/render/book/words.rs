//! What a book says for itself.

use std::collections::BTreeSet;

use super::Book;
use crate::board::{RuleKind, Variant};
use crate::render::text::one_line;
use crate::render::{Style, Symbols};
use crate::words::{Join, Message, message};

impl Book {
    /// `words` in the book's language.
    pub(super) fn say(&self, words: Message) -> String {
        one_line(&self.catalogue.text(&words))
    }
}

/// The names of a variant's rules, which its instructions are listed under.
pub(super) fn variant(variant: Variant) -> Message {
    message!("book-rules", rules = Join::Commas.of(variant.rules().map(RuleKind::words)))
}

pub(super) fn answers_on(first: usize, last: usize) -> Message {
    match first == last {
        true => message!("book-answers_on_page", page = first),
        false => message!("book-answers_on_pages", first, last),
    }
}

pub(super) fn range(first: u64, last: u64) -> Message {
    match first == last {
        true => message!("book-puzzle", number = first),
        false => message!("book-puzzle_range", first, last),
    }
}

/// A heading and a paragraph for sudoku itself, and for each kind of rule among `variants`.
pub(super) fn instructions(
    variants: impl Iterator<Item = Variant> + Clone,
    style: &Style,
) -> Vec<[Message; 2]> {
    let symbols = &style.symbols;
    let sizes: BTreeSet<usize> = variants.clone().map(Variant::size).collect();
    let size = sizes.last().copied().unwrap_or_default();
    let symbols = match symbols {
        _ if *symbols == Symbols::COLOURS => "colours",
        _ if *symbols == Symbols::LETTERS => "letters",
        _ if ![Symbols::DIGITS, Symbols::NUMBERS].contains(symbols) => "symbols",
        _ if sizes.len() == 1 && size <= 9 => "few_digits",
        _ => "digits",
    };
    let basic = [Message::verbatim(""), message!("book-instructions", symbols, size)];
    let kinds: BTreeSet<RuleKind> = variants.flat_map(Variant::rules).collect();
    let heading = |kind: RuleKind| match kind.letter().filter(|_| style.colour != Some(true)) {
        Some(letter) => message!("book-lettered", rule = kind.words(), letter),
        None => kind.words(),
    };
    [basic]
        .into_iter()
        .chain(kinds.into_iter().map(|kind| [heading(kind), kind.description()]))
        .collect()
}
