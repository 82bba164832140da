//! What a book says for itself.

use super::Book;
use super::entry::Entry;
use crate::board::RuleKind;
use crate::meta::MetaPuzzle;
use crate::render::symbols::Symbol;
use crate::render::text::one_line;
use crate::render::{Symbols, SymbolsError};
use crate::words::{Join, Message, message};

impl Book {
    /// `words` in the book's language.
    pub(super) fn say(&self, words: Message) -> String {
        one_line(&self.catalogue.text(&words))
    }
}

/// The names of a puzzle's rules, which its instructions are listed under.
pub(super) fn kind(entry: &Entry) -> Message {
    if entry.picture.meta.is_some() {
        return message!("meta-title");
    }
    let rules = entry.picture.puzzle.variant().rules();
    message!("book-rules", rules = Join::Commas.of(rules.map(RuleKind::words)))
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

/// One paragraph of a puzzle's rules.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Instruction {
    pub(super) name: String,
    pub(super) text: String,
}

/// A paragraph for sudoku itself with the puzzle's symbols, and one for each of its rules. The first
/// is named by the grid's size if the book `has_sizes` other than that.
pub(super) fn instructions(
    book: &Book,
    entry: &Entry,
    has_sizes: bool,
) -> Result<Vec<Instruction>, SymbolsError> {
    if entry.picture.meta.is_some() {
        let [name, text] = [kind(entry), MetaPuzzle::description()].map(|words| book.say(words));
        return Ok(vec![Instruction { name, text }]);
    }
    let (rules, style) = (entry.picture.puzzle.rules(), &book.style);
    let (size, set) = (rules.size(), entry.picture.symbols_in(style));
    let texts = set.for_rules(rules)?.into_iter().map(|symbol| match symbol {
        Symbol::Text(text) => Some(text),
        Symbol::Disc(_) => None,
    });
    let texts: Vec<String> = texts.collect::<Option<_>>().unwrap_or_default();
    let are_numbers =
        texts.iter().zip(1..).all(|(text, number): (_, u8)| *text == number.to_string());
    let symbols = match size {
        _ if *set == Symbols::COLOURS => "colours",
        // Its key shows them, and each word sudoku is not a kind of its own.
        _ if entry.picture.symbols.is_some() && set.need_a_key() => "symbols",
        _ if texts.is_empty() => "symbols",
        ..=9 if are_numbers => "few_digits",
        _ if are_numbers => "numbers",
        _ => "listed",
    };
    let list = Join::Commas.of(runs(&texts));
    let board = if rules.variant().has_grids() { "grids" } else { "grid" };
    let basic = Instruction {
        name: if has_sizes { format!("{size}×{size}") } else { String::new() },
        text: book.say(message!("book-instructions", symbols, size, list, board)),
    };
    let of_rule = |kind: RuleKind| {
        let name = match kind.letter().filter(|_| style.colour != Some(true)) {
            Some(letter) => message!("book-lettered", rule = kind.words(), letter),
            None => kind.words(),
        };
        Instruction { name: book.say(name), text: book.say(kind.description()) }
    };
    Ok([basic].into_iter().chain(rules.variant().rules().map(of_rule)).collect())
}

/// The symbols, with four or more in alphabetical order as their first and last: `1–9` and `A–G`.
fn runs(symbols: &[String]) -> Vec<String> {
    let follows = |a: &String, b: &String| match (a.as_bytes(), b.as_bytes()) {
        (&[a], &[b]) => a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric() && a + 1 == b,
        _ => false,
    };
    let shortened = |run: &[String]| match run {
        [first, _, _, .., last] => vec![format!("{first}–{last}")],
        _ => run.to_vec(),
    };
    symbols.chunk_by(follows).flat_map(shortened).collect()
}
