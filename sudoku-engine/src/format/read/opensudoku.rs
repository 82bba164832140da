//! OpenSudoku's XML: a collection's details, and then a `<game data="…"/>` for each puzzle.
//!
//! The text is cut at each `<` before it is parsed, so that a damaged tag spoils only itself.

use std::time::{Duration, UNIX_EPOCH};

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::source::{Input, Looked};
use super::{Next, Shelf, decode, heading, line};
use crate::board::{DigitSet, Grid};
use crate::format::error::Fault;
use crate::format::record::Fields;
use crate::format::{Field, MAX_RECORD_BYTES, Record};
use crate::names::excerpt;

/// Whether a line that begins with `start` begins XML.
pub(super) fn begins(start: &[u8], at_top: bool) -> bool {
    let opens = |with: &[u8]| {
        start
            .trim_ascii_start()
            .get(..with.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(with))
    };
    opens(b"<?xml") || opens(b"<opensudoku") || at_top && opens(b"<!")
}

#[derive(Debug, Default)]
pub(super) struct Document {
    /// What is said of the whole collection.
    fields: Fields,
    /// The field whose element is open.
    open: Option<Field>,
    has_root: bool,
    is_closed: bool,
    /// For comments and for CDATA, how many of the bytes ahead are known not to end one.
    searched: [usize; 2],
}

impl Document {
    /// Reads one tag and the text after it.
    pub(super) fn step(&mut self, input: &mut Input, shelf: &mut Shelf) -> Looked<Next> {
        input.skip_to(b'<')?;
        let line = input.here().line;
        if input.byte(0)?.is_none() {
            if !self.is_closed {
                shelf.put_at(Err(Fault::damaged("the file ends before </opensudoku>")), line);
            }
            return Ok(Next::End);
        }
        // Comments and CDATA may hold a `<`.
        let inside = match (input.byte(1)?, input.byte(2)?) {
            (Some(b'!'), Some(b'-')) => find_end(input, b"-->", &mut self.searched[0])?,
            (Some(b'!'), Some(b'[')) => find_end(input, b"]]>", &mut self.searched[1])?,
            _ => 1,
        };
        let (Ok(end) | Err(end)) = input.find(b"<", inside, MAX_RECORD_BYTES)?;
        let read = match end <= MAX_RECORD_BYTES {
            true => self.read(&decode::text(&input.unread()[..end])),
            false => Err(Fault::too_long("XML element")),
        };
        input.skip(end);
        self.searched = self.searched.map(|bytes| bytes.saturating_sub(end));
        match read {
            Err(fault) if !self.has_root => {
                shelf.put_at(Err(fault), line);
                return Ok(Next::End);
            }
            read => read.transpose().into_iter().for_each(|record| shelf.put_at(record, line)),
        }
        Ok(Next::Same)
    }

    fn read(&mut self, piece: &str) -> Result<Option<Record>, Fault> {
        let mut parser = quick_xml::Reader::from_str(piece);
        parser.config_mut().allow_unmatched_ends = true;
        let event = parser.read_event().map_err(bad_xml)?;
        let after = piece.get(parser.buffer_position() as usize..).unwrap_or_default();
        match event {
            Event::Empty(tag) => return self.element(&tag),
            Event::Start(tag) => {
                let record = self.element(&tag)?;
                self.open = heading::field_named(&name(&tag));
                self.open.inspect(|field| drop(self.fields.remove(field)));
                self.add_text(&text(after));
                return Ok(record);
            }
            Event::End(tag) => {
                self.open = None;
                self.is_closed |= tag.name().as_ref().eq_ignore_ascii_case("opensudoku");
            }
            Event::CData(data) => {
                self.add_text(&data.into_inner());
                self.add_text(&text(after));
            }
            _ => self.add_text(&text(after)),
        }
        Ok(None)
    }

    fn add_text(&mut self, text: &str) {
        if let Some(field) = self.open {
            let kept = self.fields.entry(field).or_default();
            if kept.len() < MAX_RECORD_BYTES {
                kept.push_str(text);
            }
        }
    }

    fn element(&mut self, tag: &BytesStart) -> Result<Option<Record>, Fault> {
        match name(tag).as_str() {
            "opensudoku" => {
                *self = Self { has_root: true, searched: self.searched, ..Self::default() };
                Ok(None)
            }
            other if !self.has_root => Err(Fault::unsupported(format_args!(
                "the XML is a <{}>, and only <opensudoku> can be read",
                excerpt(other)
            ))),
            "folder" => {
                let named = attributes(tag)?.into_iter().filter(|(key, _)| key == "name");
                self.fields.extend(named.map(|(_, name)| (Field::Title, name)));
                Ok(None)
            }
            "game" => self.game(&attributes(tag)?).map(Some),
            other if heading::is_rule(other, "yes") => Err(Fault::unsupported(format_args!(
                "<{other}> is a rule, which OpenSudoku does not have"
            ))),
            _ => Ok(None),
        }
    }

    fn game(&self, attributes: &[(String, String)]) -> Result<Record, Fault> {
        let data = attributes.iter().find(|(key, _)| key == "data" || key == "cellsdata");
        let (_, data) = data.ok_or_else(|| Fault::damaged("the <game> has no data"))?;
        let mut record = match data.strip_prefix("version:") {
            Some(saved) => saved_game(saved)?,
            None => line::parse_alone(data)?,
        };
        for (&field, text) in &self.fields {
            record = record.with_field(field, text);
        }
        for (key, text) in attributes {
            if heading::is_rule(key, text) {
                let cause =
                    format!("{key}={:?} is a rule, which OpenSudoku does not have", excerpt(text));
                return Err(Fault::unsupported(cause));
            }
            record.is_called_classic |= heading::says_classic(key, text);
            record = match (heading::field_named(key), text.parse()) {
                (_, Ok(milliseconds)) if key == "created" => match calendar_date(milliseconds) {
                    Some(date) => record.with_field(Field::Date, &date),
                    None => record,
                },
                (Some(field), _) => record.with_field(field, text),
                (None, _) => record,
            };
        }
        Ok(record)
    }
}

/// Where `mark` is, or 1 if it does not come in time. No text is searched twice, or a file of
/// unclosed comments would take quadratic time.
fn find_end(input: &mut Input, mark: &[u8], searched: &mut usize) -> Looked<usize> {
    let found = input.find(mark, *searched, MAX_RECORD_BYTES - *searched)?;
    Ok(found.unwrap_or_else(|end| {
        *searched = end.saturating_sub(mark.len());
        1
    }))
}

/// The day, in UTC, of a time since 1970. The app writes 0 for a time that it does not know.
fn calendar_date(milliseconds: u64) -> Option<String> {
    const YEAR_10000: u64 = 253_402_300_800_000;
    (1..YEAR_10000).contains(&milliseconds).then(|| {
        let time = UNIX_EPOCH + Duration::from_millis(milliseconds);
        humantime::format_rfc3339(time).to_string()[.."YYYY-MM-DD".len()].into()
    })
}

fn bad_xml(error: impl std::fmt::Display) -> Fault {
    Fault::damaged(format_args!("bad XML: {error}"))
}

fn name(tag: &BytesStart) -> String {
    heading::key(tag.name().as_ref())
}

/// Text with its entities replaced, or as it stands if it has a stray `&`.
fn text(raw: &str) -> String {
    unescape(raw).map_or_else(|_| raw.into(), Into::into)
}

fn attributes(tag: &BytesStart) -> Result<Vec<(String, String)>, Fault> {
    let mut attributes = tag.attributes();
    let pairs = attributes.with_checks(false).map(|attribute| {
        let attribute = attribute.map_err(bad_xml)?;
        Ok((heading::key(attribute.key.as_ref()), text(&attribute.value)))
    });
    pairs.collect()
}

/// A game in progress: a version, and then `digit|notes|editable|` for each cell. Notes are a list
/// in version 1, and a bit for each digit after it. Versions 4 and 5 have more before `editable`.
fn saved_game(saved: &str) -> Result<Record, Fault> {
    let damaged = || Fault::damaged("the saved game is not 81 cells of digit|notes|editable");
    let (version, cells) =
        saved.trim_start().split_once(char::is_whitespace).ok_or_else(damaged)?;
    let width = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => {
            let cause = format!(
                "the saved game is of version {}, and 1 to 5 can be read",
                excerpt(version)
            );
            return Err(Fault::unsupported(cause));
        }
    };
    // Version 2 has a spare bar after a note.
    let parts = cells.trim().trim_end_matches('|').split('|');
    let parts: Vec<&str> = parts.filter(|part| version != "2" || !part.is_empty()).collect();
    let (mut givens, mut digits, mut notes) = (Vec::new(), Vec::new(), Vec::new());
    for cell in parts.chunks(width) {
        let ([digit, noted, .., editable @ ("0" | "1")], true) = (cell, cell.len() == width) else {
            return Err(damaged());
        };
        let digit: u8 = digit.parse().map_err(|_| damaged())?;
        digits.push(digit);
        givens.push(if *editable == "0" { digit } else { 0 });
        notes.push(match version {
            "1" => noted.chars().filter_map(crate::Digit::from_char).collect(),
            _ => DigitSet::from_bits(noted.parse().map_err(|_| damaged())?),
        });
    }
    let grid = |values: Vec<u8>| Grid::from_values(values).map_err(|_| damaged());
    Ok(line::plain(grid(givens)?)?.with_progress(&grid(digits)?)?.with_candidates(notes)?)
}
