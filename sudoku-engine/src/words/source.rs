//! Reading the text of a catalogue.

use fluent_syntax::ast::{self, Attribute, Entry};
use fluent_syntax::parser::parse_runtime;

use super::{Catalogue, CatalogueError};
use crate::names::one_line_cause;

/// Fluent's parser goes deeper into the stack at each bracket, so it gets one entry at a time, and
/// none with more brackets than this.
const MOST_BRACKETS: usize = 50;

pub(super) type Pattern = ast::Pattern<String>;

/// A message or a term.
pub(super) struct Wording {
    value: Option<Pattern>,
    attributes: Vec<Attribute<String>>,
}

impl Wording {
    /// One of its attributes, or else its value.
    pub(super) fn pattern(&self, attribute: Option<&str>) -> Option<&Pattern> {
        let Some(name) = attribute else { return self.value.as_ref() };
        self.attributes.iter().find(|it| it.id.name == name).map(|it| &it.value)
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
    let mut next = 0;
    let entries = starts.chain([source.len()]).map(|end| {
        let start = std::mem::replace(&mut next, end);
        let entry = &source[start..end];
        let fault = |at: usize, cause| {
            let breaks = source.bytes().take(start + at).filter(|&byte| byte == b'\n');
            CatalogueError::Syntax { line: breaks.count() + 1, cause }
        };
        if entry.matches(['{', '(']).count() > MOST_BRACKETS {
            return Err(fault(0, format!("a message has more than {MOST_BRACKETS} brackets")));
        }
        parse_runtime(entry.to_owned()).map_err(|(_, errors)| {
            let at = errors[0].pos.start.min(entry.trim_end().len());
            fault(at, one_line_cause(&errors[0]))
        })
    });
    let keyed = |entry| match entry {
        Entry::Message(ast::Message { id, value, attributes, .. }) => {
            Some((id.name, Wording { value, attributes }))
        }
        Entry::Term(ast::Term { id, value, attributes, .. }) => {
            Some((format!("-{}", id.name), Wording { value: Some(value), attributes }))
        }
        _ => None,
    };
    let entries = entries.collect::<Result<Vec<_>, _>>()?;
    Ok(entries.into_iter().flat_map(|resource| resource.body).filter_map(keyed).collect())
}
