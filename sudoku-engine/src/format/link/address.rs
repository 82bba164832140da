//! Where in a line a link keeps its puzzle.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

/// No name on a server is this long.
const LONGEST_NAME: usize = 60;
/// How `{`, the start of every object, looks when it is compressed.
const PACKED_START: &str = "N4";

/// Each but the last runs to the end of its line: a payload may have spaces where it had `+`.
#[derive(Clone, Copy)]
pub(super) enum Address<'a> {
    /// A compressed object.
    Packed(&'a str),
    /// SudokuPad's short form of a classic grid.
    Classic(&'a str),
    Iss(&'a str),
    /// A whole link that only names its puzzle.
    Short(&'a str),
}

impl<'a> Address<'a> {
    pub(super) fn text(self) -> &'a str {
        let (Self::Packed(text) | Self::Classic(text) | Self::Iss(text) | Self::Short(text)) = self;
        text
    }
}

pub(super) fn ends_word(symbol: char) -> bool {
    symbol.is_whitespace() || "\"'`<>()[],;|".contains(symbol)
}

/// Each link of `line`, after the text before it.
pub(super) fn all(line: &str) -> impl Iterator<Item = (&str, Address<'_>)> {
    line.split(ends_word).filter(|word| word.len() > 8).filter_map(move |word| {
        let (before, rest) = line.split_at(word.as_ptr().addr() - line.as_ptr().addr());
        Some((before, address(word, rest)?))
    })
}

/// The address in `word`, with which `rest` begins.
fn address<'a>(word: &'a str, rest: &'a str) -> Option<Address<'a>> {
    let from = |part: &'a str| &rest[word.len() - part.len()..];
    let link = word.split_once("://").map_or(word, |(_, link)| link);
    let Some((host, path)) = link.find(['/', '?']).map(|end| link.split_at(end)) else {
        return bare(word).map(|payload| Address::Packed(from(payload)));
    };
    let parameter = |name: &str| {
        let mut starts = path.match_indices(['?', '&']).map(|(at, _)| &path[at + 1..]);
        starts.find_map(|it| it.strip_prefix(name)?.strip_prefix('='))
    };
    let host = host.to_ascii_lowercase();
    let is_at =
        |site: &str| host.strip_suffix(site).is_some_and(|it| it.is_empty() || it.ends_with('.'));
    let short = (path.len() > 1).then_some(Address::Short(link));
    if is_at("f-puzzles.com") {
        parameter("load").map(from).map(Address::Packed).or(parameter("id").and(short))
    } else if is_at("sudokumaker.app") {
        parameter("puzzle").map(from).map(Address::Packed)
    } else if is_at("sigh.github.io") {
        parameter("q").map(from).map(Address::Iss)
    } else if is_at("sudokupad.app") || is_at("crackingthecryptic.com") {
        let id = parameter("puzzleid").or(path.strip_prefix("/sudoku/")).unwrap_or(&path[1..]);
        let is_long = value(id).len() > LONGEST_NAME;
        match (prefixed(id), id.strip_prefix("scf")) {
            (Some(payload), _) if is_long || payload.starts_with(PACKED_START) => {
                Some(Address::Packed(from(payload)))
            }
            (_, Some(grid)) if value(grid).len() > 16 => Some(Address::Classic(from(grid))),
            _ => short,
        }
    } else if is_at("tinyurl.com") || is_at("bit.ly") {
        short
    } else {
        bare(word).map(|payload| Address::Packed(from(payload)))
    }
}

fn prefixed(id: &str) -> Option<&str> {
    ["fpuzzles", "fpuz", "scl", "ctc"].iter().find_map(|prefix| id.strip_prefix(prefix))
}

/// The payload of a word that is one, or is SudokuPad's ID of one.
fn bare(word: &str) -> Option<&str> {
    let payload = prefixed(word).unwrap_or(word);
    (payload.starts_with("N4Ig") || payload.starts_with("N4Sw")).then_some(payload)
}

/// The start of `text`, as far as a parameter's value goes.
pub(super) fn value(text: &str) -> &str {
    text.split(|symbol| ends_word(symbol) || "?&#".contains(symbol)).next().unwrap_or(text)
}

pub(super) fn decoded(text: &str) -> Cow<'_, str> {
    percent_decode_str(text).decode_utf8_lossy()
}
