//! The meta-sudoku puzzles of some inputs.

use std::ffi::OsString;

use serde_json::Deserializer;
use serde_json::value::RawValue;
use sudoku_engine::meta::MetaPuzzle;

use crate::failure::Failure;
use crate::options::Global;
use crate::source::Source;
use crate::text_file;

/// The most that one input may have, which is about half a million puzzles.
const MAX_BYTES: usize = 64 << 20;

/// The most bytes of a puzzle that is spread over several lines.
const LONGEST_VALUE: usize = 8 << 10;

/// A puzzle or its error, and where it is.
pub struct MetaEntry {
    pub line: u64,
    /// Such as `meta.jsonl: line 3`.
    pub place: String,
    pub found: Result<MetaPuzzle, String>,
}

/// Reads files, arguments or standard input.
pub fn read(inputs: &[OsString], global: &Global) -> Result<Vec<MetaEntry>, Failure> {
    let mut entries = Vec::new();
    for source in Source::all(inputs, global)? {
        let (name, input) = source.open();
        let failure = |cause: &str| Failure::stopped(format_args!("{name}{cause}"));
        let text = text_file::read(input, MAX_BYTES).map_err(|cause| failure(&cause))?;
        let before = entries.len();
        entries.extend(values(&text).map(|(line, json)| {
            let found = json.parse::<MetaPuzzle>().map_err(|error| error.to_string());
            MetaEntry { line, place: format!("{name}line {line}"), found }
        }));
        if entries.len() == before {
            return Err(failure("there is no puzzle in the input"));
        }
    }
    Ok(entries)
}

/// Each JSON value with its first line's number, or the rest of a line at which none starts. The
/// values may be in an array.
fn values(mut rest: &str) -> impl Iterator<Item = (u64, &str)> {
    let mut line = 1;
    let lines_in = |text: &str| text.matches('\n').count() as u64;
    std::iter::from_fn(move || {
        let start = rest.find(|it: char| !it.is_whitespace() && !"\u{feff}[,]".contains(it))?;
        let (first, text) = (line + lines_in(&rest[..start]), &rest[start..]);
        // A value that is never closed must not be looked for in all that follows.
        let near = &text[..text.floor_char_boundary(LONGEST_VALUE)];
        let value = Deserializer::from_str(near).into_iter::<&RawValue>().next()?;
        let value = value.ok().map(RawValue::get).or(text.lines().next())?;
        (line, rest) = (first + lines_in(value), &text[value.len()..]);
        Some((first, value))
    })
}
