//! The words around puzzles: titles, tags, names of columns, and signs of a variant.

use crate::format::record::Fields;
use crate::format::{Field, MAX_RECORD_BYTES, Record};

/// The letters that follow `#` in an `.sdk` file.
pub(in crate::format) const SDK_TAGS: [(char, Field); 7] = [
    ('A', Field::Author),
    ('D', Field::Description),
    ('C', Field::Comment),
    ('B', Field::Date),
    ('S', Field::Source),
    ('L', Field::Level),
    ('U', Field::Url),
];

/// What a column or a key that holds the puzzle is called, the likeliest first.
pub(super) const PUZZLE_NAMES: &[&str] = &[
    "givens",
    "puzzle",
    "puzzles",
    "quizzes",
    "quiz",
    "question",
    "questions",
    "problem",
    "mission",
    "grid",
    "grids",
    "board",
    "sudoku",
    "cells",
    "value",
    "data",
];

/// What a column or a key that holds rules is called.
const RULE_NAMES: &[&str] = &[
    "variant",
    "variants",
    "rule",
    "rules",
    "constraints",
    "regions",
    "region",
    "houses",
    "cages",
    "cage",
    "diagonal",
    "diagonals",
    "jigsaw",
    "killer",
    "windows",
    "thermo",
    "thermos",
    "arrows",
    "antiknight",
    "antiking",
];

/// Words that name a variant beside "sudoku", and names that need no such company. Both are keys,
/// and may be written as two words.
const VARIANT_WORDS: &[&str] = &[
    "arrow",
    "colourgroups",
    "consecutive",
    "diagonal",
    "disjoint",
    "disjointgroups",
    "evenodd",
    "greaterthan",
    "hyper",
    "irregular",
    "jigsaw",
    "killer",
    "magicsquare",
    "oddeven",
    "product",
    "sandwich",
    "segments",
    "squiggly",
    "thermo",
    "window",
    "windows",
    "x",
    "xv",
];
const VARIANT_NAMES: &[&str] = &[
    "antiking",
    "antiknight",
    "hypersudoku",
    "kropki",
    "nonconsecutive",
    "sudokux",
    "windoku",
    "xsudoku",
];

/// The lines above a puzzle.
#[derive(Debug, Default)]
pub(super) struct Heading {
    /// Lines of text with their numbers: a title if a puzzle claims them, and errors if not.
    pub(super) texts: Vec<(u64, String)>,
    pub(super) in_puzzle_section: bool,
    /// The first comment, which is the title of a grid that has no other.
    remark: Option<String>,
    tags: Fields,
    /// A variant that a comment names.
    pub(super) variant: Option<String>,
    is_called_classic: bool,
}

/// What a heading, or the keys around a list, say about a puzzle.
#[derive(Debug, Default)]
pub(super) struct Details {
    pub(super) fields: Fields,
    pub(super) is_called_classic: bool,
}

impl Details {
    /// Adds what `record` does not say for itself.
    pub(super) fn add_to(&self, mut record: Record) -> Record {
        for (&field, text) in &self.fields {
            record.fields.entry(field).or_insert_with(|| text.clone());
        }
        record.is_called_classic |= self.is_called_classic;
        record
    }
}

impl Heading {
    pub(super) fn add_comment(&mut self, line: &str, is_sdk: bool) {
        self.note_variant(line);
        let Some(rest) = line.trim().strip_prefix('#') else {
            self.is_called_classic |= is_classic_label(line);
            return;
        };
        let mut symbols = rest.chars();
        let (letter, text) = (symbols.next().unwrap_or(' '), symbols.as_str());
        // `#comment` is not the tag for "omment".
        let is_tag = is_sdk || letter.is_uppercase() || !text.starts_with(char::is_lowercase);
        match SDK_TAGS.iter().find(|(tag, _)| is_tag && tag.eq_ignore_ascii_case(&letter)) {
            Some(&(_, field)) => add_line(&mut self.tags, field, text),
            // SadMan Sudoku has more tags, such as `#T 95` for the time.
            None if letter.is_ascii_uppercase() && !text.starts_with(char::is_alphabetic) => {}
            None => drop(self.remark.get_or_insert_with(|| rest.trim().into())),
        }
    }

    pub(super) fn note_variant(&mut self, text: &str) {
        self.variant = self.variant.take().or_else(|| variant_in(text));
    }

    pub(super) fn is_called_classic(&self) -> bool {
        self.is_called_classic || self.texts.iter().any(|(_, text)| is_classic_label(text))
    }

    /// What the heading says about the puzzle under it. Comments speak only of a grid.
    pub(super) fn into_details(self, is_grid: bool) -> Details {
        let is_called_classic = self.is_called_classic();
        let mut fields = if is_grid { self.tags } else { Fields::new() };
        for (_, text) in &self.texts {
            let text = text.trim_matches(|c: char| c.is_whitespace() || ",;\"\u{feff}".contains(c));
            let labelled = text
                .split_once([':', '='])
                .and_then(|(name, rest)| Some((field_named(&key(name))?, rest)));
            let (field, text) = labelled.unwrap_or(match fields.contains_key(&Field::Title) {
                true => (Field::Description, text),
                false => (Field::Title, text),
            });
            add_line(&mut fields, field, text);
        }
        if let Some(remark) = self.remark.filter(|remark| is_grid && !remark.is_empty()) {
            fields.entry(Field::Title).or_insert(remark);
        }
        Details { fields, is_called_classic }
    }
}

fn add_line(fields: &mut Fields, field: Field, line: &str) {
    if !line.trim().is_empty() {
        let text = fields.entry(field).or_default();
        if text.len() < MAX_RECORD_BYTES {
            text.extend((!text.is_empty()).then_some('\n'));
            text.push_str(line.trim());
        }
    }
}

/// A name in lower case, with only its letters and numerals.
pub(super) fn key(name: &str) -> String {
    name.chars().filter(|symbol| symbol.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

pub(super) fn field_named(key: &str) -> Option<Field> {
    match key {
        "name" => Some(Field::Title),
        "setter" | "creator" => Some(Field::Author),
        "note" | "notes" | "comments" => Some(Field::Comment),
        "created" => Some(Field::Date),
        "sourceurl" => Some(Field::Url),
        "difficulty" => Some(Field::Level),
        _ => key.parse().ok(),
    }
}

/// The name before the colon of a line such as `Difficulty: Hard`, without its numerals.
pub(super) fn label(text: &str) -> Option<String> {
    Some(key(text.split_once([':', '='])?.0).replace(char::is_numeric, ""))
}

/// Whether the column or key `key` says that a puzzle has no other rules by having `value`.
pub(super) fn says_classic(key: &str, value: &str) -> bool {
    key == "variant" && self::key(value) == "classic"
}

fn is_classic_label(text: &str) -> bool {
    text.split_once(':').is_some_and(|(name, value)| says_classic(&key(name), value))
}

/// Whether the column or key `key` gives a puzzle a rule by having `value`.
pub(super) fn is_rule(key: &str, value: &str) -> bool {
    const NO_RULE: &[&str] =
        &["", "0", "no", "none", "false", "null", "classic", "standard", "normal", "3x3", "9x9"];
    if RULE_NAMES.contains(&key) {
        !NO_RULE.contains(&self::key(value).as_str())
    } else {
        matches!(key, "type" | "kind" | "mode") && variant_in(value).is_some()
    }
}

/// The variant that `text` names, as in "Killer Sudoku". A word such as "diagonal" counts only on
/// its own or beside "sudoku" or "variant", because it may also be about symmetry.
pub(in crate::format) fn variant_in(text: &str) -> Option<String> {
    // The x of "Sudoku 9x9", "Sudoku 9 x 9" or "Sudoku X-Wing" is not a name.
    let tokens: Vec<&str> = text
        .split(|symbol: char| !symbol.is_alphanumeric())
        .filter(|token| !token.is_empty())
        .collect();
    let is_number =
        |place: usize| tokens.get(place).is_some_and(|token| token.starts_with(char::is_numeric));
    let is_size = |place: usize| {
        is_number(place)
            || is_number(place.wrapping_sub(1)) && is_number(place + 1) && key(tokens[place]) == "x"
    };
    let is_technique = |place: usize| {
        let next = tokens.get(place + 1).map(|token| key(token)).unwrap_or_default();
        key(tokens[place]) == "x"
            && matches!(next.trim_end_matches('s'), "wing" | "chain" | "cycle")
    };
    let words: Vec<&str> = (0..tokens.len())
        .filter(|&place| !is_size(place) && !is_technique(place))
        .map(|place| tokens[place].trim_end_matches(char::is_numeric))
        .collect();

    let is_in = |list: &[&str], run: &[&str]| list.contains(&key(&run.concat()).as_str());
    let is_subject = |word: &str| is_in(&["sudoku", "sudokus", "variant"], &[word]);
    let is_name = |run: &&[&str]| {
        is_in(VARIANT_NAMES, run)
            || is_subject(run[0]) && is_in(VARIANT_WORDS, &run[1..])
            || is_subject(run[run.len() - 1]) && is_in(VARIANT_WORDS, &run[..run.len() - 1])
            || run.len() == words.len() && run.concat().len() > 1 && is_in(VARIANT_WORDS, run)
    };
    (1..=3).flat_map(|length| words.windows(length)).find(is_name).map(|run| run.join(" "))
}

/// Whether `text` is a date such as `2024-01-15` or `15.01.2024`.
pub(super) fn is_date(text: &str) -> bool {
    let shape: String =
        text.chars().take(11).map(|c| if c.is_ascii_digit() { 'd' } else { c }).collect();
    let is_year = |year: &str| year.starts_with("19") || year.starts_with("20");
    match shape.trim_end().replace(['.', '/'], "-").as_str() {
        "dddd-dd-dd" => is_year(text),
        "dd-dd-dddd" => is_year(&text[6..]),
        _ => false,
    }
}
