//! Cutting a stream of JSON into values, so that a long list is never held whole and a damaged
//! record spoils only itself.

use serde_json::Value;

use super::source::{Input, Looked};
use super::symbols::{Symbol, unquote};
use super::{Mode, Next, Shelf, decode, json, literal};
use crate::board::MAX_SIZE;
use crate::format::error::Fault;
use crate::format::{MAX_NESTING, MAX_RECORD_BYTES, ReadError, ReadErrorKind};

/// Whether a line that begins with `start` begins a JSON value.
pub(super) fn begins(start: &[u8]) -> bool {
    match start.trim_ascii() {
        [b'{', ..] => true,
        [b'[', rest @ ..] if is_one_row(rest) => false,
        [b'[', rest @ ..] => {
            let rest = rest.trim_ascii_start();
            let after_number = rest.iter().find(|byte| !byte.is_ascii_digit() && **byte != b' ');
            matches!(rest.first(), None | Some(b'[' | b'{' | b'"' | b']'))
                || matches!(after_number, None | Some(b',' | b'.'))
                || rest.starts_with(b"null")
                || matches!(rest, [b'\'', _, _, _, ..] if !rest[1..4].contains(&b'\''))
        }
        _ => false,
    }
}

/// Whether `rest`, after an opening bracket, closes a list that is too short to be a puzzle.
fn is_one_row(rest: &[u8]) -> bool {
    let cells = rest.strip_suffix(b",").unwrap_or(rest).strip_suffix(b"]").unwrap_or_default();
    let cells = str::from_utf8(cells).unwrap_or_default().split([',', ' ']);
    let cells: Vec<&str> = cells.filter(|cell| !cell.is_empty()).collect();
    let is_cell =
        |cell: &&str| cell.parse::<u32>().is_ok() || Symbol::of_cell(unquote(cell)).is_some();
    (4..16).contains(&cells.len()) && cells.iter().all(is_cell)
}

/// One top-level value: an object, or an array that is read an item at a time.
#[derive(Debug, Default)]
pub(super) struct Stream {
    /// The line of the array's opening bracket, once that is passed.
    opened: Option<u64>,
    /// The first items, for as long as they could be the parts of one grid.
    parts: Vec<(u64, Result<Value, ReadError>)>,
    is_list: bool,
    /// What is left of a value that was too large to keep.
    skipping: Option<Frame>,
}

impl Stream {
    pub(super) fn step(&mut self, input: &mut Input, shelf: &mut Shelf) -> Looked<Next> {
        if let Some(frame) = &mut self.skipping {
            while let Some(byte) = input.byte(0)? {
                if frame.ends_before(byte) {
                    break;
                }
                input.skip(1);
            }
            self.skipping = None;
            return Ok(self.after_value());
        }
        while input.byte(0)?.is_some_and(|byte| byte.is_ascii_whitespace() || byte == b',') {
            input.skip(1);
        }
        let line = input.here().line;
        match (input.byte(0)?, self.opened) {
            (Some(b'['), None) => {
                self.opened = Some(line);
                input.skip(1);
                Ok(Next::Same)
            }
            (Some(b']'), Some(opened)) => {
                self.close(opened, shelf);
                input.skip(1);
                Ok(Next::Switch(Mode::Text))
            }
            (None, opened) => {
                let cause = format!(
                    "the array that opens on line {} is not closed",
                    opened.unwrap_or(line)
                );
                shelf.put_at(Err(Fault::damaged(cause)), line);
                Ok(Next::End)
            }
            (Some(b'/'), Some(_)) => Ok(Next::SkipTo(b'\n')),
            _ => self.read_value(input, shelf),
        }
    }

    fn after_value(&self) -> Next {
        if self.opened.is_some() { Next::Same } else { Next::Switch(Mode::Text) }
    }

    fn read_value(&mut self, input: &mut Input, shelf: &mut Shelf) -> Looked<Next> {
        let line = input.here().line;
        let (mut frame, mut length) = (Frame::default(), 0);
        while length <= MAX_RECORD_BYTES
            && !frame.is_closed
            && input.byte(length)?.is_some_and(|byte| !frame.ends_before(byte))
        {
            length += 1;
        }
        let value = if length > MAX_RECORD_BYTES {
            Err(Fault::too_long("JSON record").at(line))
        } else if frame.deepest > MAX_NESTING {
            let cause = format!("the JSON is nested more than {MAX_NESTING} deep");
            Err(Fault::new(ReadErrorKind::TooLarge, cause).at(line))
        } else {
            parse(&decode::text(&input.unread()[..length]), line)
        };
        input.skip(length);

        // A bare word such as NaN among the cells of a grid spoils the grid, and not just itself.
        let is_part = value
            .as_ref()
            .map_or(frame.deepest <= 1 && !frame.is_object && length < 200, json::is_part);
        self.parts.push((line, value));
        self.is_list |= self.opened.is_none() || !is_part || self.parts.len() > MAX_SIZE * MAX_SIZE;
        if self.is_list {
            self.put_parts(shelf);
        }
        if length > MAX_RECORD_BYTES && !frame.is_closed {
            self.skipping = Some(frame);
            return Ok(Next::Same);
        }
        Ok(self.after_value())
    }

    fn close(&mut self, opened: u64, shelf: &mut Shelf) {
        let sound: Vec<Value> =
            self.parts.iter().filter_map(|(_, part)| part.clone().ok()).collect();
        if json::is_grid(&sound) || sound.is_empty() && !self.parts.is_empty() {
            let spoilt = self.parts.drain(..).find_map(|(_, part)| part.err());
            self.parts.push((opened, spoilt.map_or(Ok(Value::Array(sound)), Err)));
        }
        self.put_parts(shelf);
    }

    fn put_parts(&mut self, shelf: &mut Shelf) {
        for (line, value) in self.parts.drain(..) {
            match value {
                Ok(value) => json::records(&value).into_iter().for_each(|r| shelf.put_at(r, line)),
                Err(error) => shelf.put(Err(error)),
            }
        }
    }
}

fn parse(text: &str, first_line: u64) -> Result<Value, ReadError> {
    literal::parse(text.trim_end()).map_err(|error| {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
        let line = first_line + error.line().saturating_sub(1) as u64;
        Fault::damaged(format_args!("bad JSON: {cause}")).at(line)
    })
}

/// Follows brackets and strings through one value, to find its end without parsing it.
#[derive(Debug, Default)]
struct Frame {
    length: usize,
    depth: usize,
    deepest: usize,
    /// The quote that opened the string that it is in.
    quote: Option<u8>,
    escaped: bool,
    is_object: bool,
    is_closed: bool,
    /// The last byte, and the last one that was not white space.
    last: u8,
    last_visible: u8,
    /// Whether the value is an object with more than its brace on its first line, as in JSON Lines.
    is_one_line: Option<bool>,
}

impl Frame {
    /// Takes in `byte`, unless the value has ended before it.
    fn ends_before(&mut self, byte: u8) -> bool {
        let goes_on = match byte {
            b'{' => false,
            _ => {
                byte.is_ascii_whitespace()
                    || b"]},".contains(&byte)
                    || b"[{,:".contains(&self.last_visible)
            }
        };
        let is_cut_short = self.last == b'\n' && self.is_one_line == Some(true) && !goes_on;
        let in_string = self.quote.is_some();
        let is_after_word = self.depth == 0
            && !in_string
            && (matches!(byte, b',' | b']' | b'\n')
                || byte == b' ' && b"0123456789.'".contains(&self.last));
        if self.length > 0 && (self.is_closed || is_cut_short || is_after_word) {
            return true;
        }
        self.is_object |= self.length == 0 && byte == b'{';
        match byte {
            b'\n' => {
                self.is_one_line
                    .get_or_insert(self.is_object && !b"{[".contains(&self.last_visible));
                (self.quote, self.escaped) = (None, false);
            }
            _ if self.escaped => self.escaped = false,
            b'\\' if in_string => self.escaped = true,
            _ if in_string => self.quote = self.quote.filter(|&quote| quote != byte),
            b'"' => self.quote = Some(byte),
            b'\'' if !self.last.is_ascii_alphanumeric() => self.quote = Some(byte),
            b'{' | b'[' => self.depth += 1,
            b'}' | b']' => {
                self.depth = self.depth.saturating_sub(1);
                self.is_closed = self.depth == 0;
            }
            _ => {}
        }
        self.deepest = self.deepest.max(self.depth);
        (self.length, self.last) = (self.length + 1, byte);
        if !byte.is_ascii_whitespace() {
            self.last_visible = byte;
        }
        false
    }
}
