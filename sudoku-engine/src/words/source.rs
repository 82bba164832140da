//! Reading the text of a catalogue.

use std::ops::{Deref, Range};

use fluent_syntax::ast::{self, Attribute, Entry};
use fluent_syntax::parser::{Slice, parse_runtime};

use super::{Catalogue, CatalogueError};
use crate::names::one_line_cause;

/// Fluent's parser goes deeper into the stack at each bracket, so it gets one entry at a time, and
/// none with more brackets than this.
const MOST_BRACKETS: usize = 50;

pub(super) type Pattern = ast::Pattern<Text>;

/// A piece of source. Fluent's parser may cut one inside a character, at which a `String` panics.
#[derive(Clone, PartialEq)]
pub(super) struct Text(String);

impl Slice<'_> for Text {
    fn slice(&self, Range { start, end }: Range<usize>) -> Self {
        Self(self[self.floor_char_boundary(start)..self.ceil_char_boundary(end)].to_owned())
    }

    fn trim(&mut self) {
        Slice::trim(&mut self.0);
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl AsRef<str> for Text {
    fn as_ref(&self) -> &str {
        self
    }
}

/// A message or a term.
pub(super) struct Wording {
    value: Option<Pattern>,
    attributes: Vec<Attribute<Text>>,
    /// The length of its source, which bounds the work of one use.
    pub(super) bytes: usize,
}

impl Wording {
    /// One of its attributes, or else its value.
    pub(super) fn pattern(&self, attribute: Option<&str>) -> Option<&Pattern> {
        let Some(name) = attribute else { return self.value.as_ref() };
        self.attributes.iter().find(|it| *it.id.name == *name).map(|it| &it.value)
    }
}

/// The messages and terms of `source`, by key. A term's starts with `-`.
pub(super) fn parse(source: &str) -> Result<Vec<(String, Wording)>, CatalogueError> {
    if source.len() > Catalogue::MAX_BYTES {
        return Err(CatalogueError::TooLong);
    }
    let source = source.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let is_start =
        |&at: &usize| source[at..].starts_with(|c: char| c.is_ascii_alphabetic() || c == '-');
    let starts = source.match_indices('\n').map(|(at, _)| at + 1).filter(is_start);
    let (mut next, mut wordings) = (0, Vec::new());
    for end in starts.chain([source.len()]) {
        let start = std::mem::replace(&mut next, end);
        let entry = &source[start..end];
        let fault = |at: usize, cause| {
            let breaks = source.bytes().take(start + at).filter(|&byte| byte == b'\n');
            CatalogueError::Syntax { line: breaks.count() + 1, cause }
        };
        if entry.matches(['{', '(']).count() > MOST_BRACKETS {
            return Err(fault(0, format!("a message has more than {MOST_BRACKETS} brackets")));
        }
        let resource = parse_runtime(Text(entry.to_owned())).map_err(|(_, errors)| {
            let at = errors[0].pos.start.min(entry.trim_end().len());
            fault(at, one_line_cause(&errors[0]))
        })?;
        wordings.extend(resource.body.into_iter().filter_map(|it| keyed(it, entry.len())));
    }
    Ok(wordings)
}

fn keyed(entry: Entry<Text>, bytes: usize) -> Option<(String, Wording)> {
    match entry {
        Entry::Message(ast::Message { id, value, attributes, .. }) => {
            Some((id.name.0, Wording { value, attributes, bytes }))
        }
        Entry::Term(ast::Term { id, value, attributes, .. }) => {
            Some((format!("-{}", id.name.0), Wording { value: Some(value), attributes, bytes }))
        }
        _ => None,
    }
}
