//! Reading the text of a catalogue.

use fluent_bundle::FluentResource;

use super::{Catalogue, CatalogueError};
use crate::names::one_line_cause;

/// Fluent's parser goes deeper into the stack at each bracket, so it gets one entry at a time, and
/// none with more brackets than this.
const MOST_BRACKETS: usize = 100;

/// The messages and terms of `source`.
pub(super) fn parse(source: &str) -> Result<Vec<FluentResource>, CatalogueError> {
    if source.len() > Catalogue::MAX_BYTES {
        return Err(CatalogueError::TooLong);
    }
    let source = source.trim_start_matches('\u{feff}');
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
        FluentResource::try_new(entry.to_owned()).map_err(|(_, errors)| {
            let at = errors[0].pos.start.min(entry.trim_end().len());
            fault(at, one_line_cause(&errors[0]))
        })
    });
    entries.collect()
}
