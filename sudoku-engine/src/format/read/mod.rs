//! Reading. `source` supplies text, and one parser at a time takes a step through it: `text` for
//! lines and grids, until it meets a `table`, JSON or XML.

mod decode;
mod envelope;
mod framed;
mod grid;
mod heading;
mod iss;
mod json;
mod json_stream;
mod line;
mod literal;
mod marks;
mod object;
mod opensudoku;
mod overlap;
mod row;
mod run;
mod save;
mod sheet;
mod source;
mod symbols;
mod table;
mod text;

use std::collections::VecDeque;
use std::io::Read;

pub(super) use heading::{SDK_TAGS, variant_in};
use source::{Cursor, Input, Looked, Pause, Source};

use super::error::Fault;
use super::link::{self, Leeway};
use super::record::Origin;
use super::{Field, Format, Meaning, ReadError, ReadErrorKind, Record, packed};
use crate::board::{Puzzle, Rules, RulesError, Variant};

/// How much of a line says whether it is JSON or XML.
const TELLING_BYTES: usize = 64;

type Found = Result<Record, ReadError>;

/// Streams the puzzles of a file, with an error in the place of each one that cannot be read.
///
/// It does its own buffering, and holds only a record or so at a time.
///
/// ```
/// use sudoku_engine::format::{Field, Reader};
///
/// let file = "id;puzzle\n7;.1....2..3....3.\n8;.1....2..3....3\n";
/// let records: Vec<_> = Reader::new(file.as_bytes()).collect();
/// assert_eq!(records[0].as_ref().unwrap().field(Field::Id), Some("7"));
/// assert_eq!(records[1].as_ref().unwrap_err().line(), 3);
/// ```
#[derive(Debug)]
pub struct Reader<R> {
    parser: Parser,
    source: Source<R>,
}

impl<R: Read> Reader<R> {
    /// A reader that detects the encoding and the format of `input`.
    pub fn new(input: R) -> Self {
        Self { parser: Parser::default(), source: Source::new(input) }
    }

    /// Names the format, which settles what detection has to guess. With [`Format::Lines`], every
    /// line that is not empty or a comment is a record, and none is a title.
    #[must_use]
    pub fn format(mut self, format: Format) -> Self {
        self.parser.options.format = Some(format);
        self
    }

    /// Names the column of a table that holds the puzzles.
    #[must_use]
    pub fn column(mut self, name: &str) -> Self {
        self.parser.options.column = Some(name.into());
        self
    }

    /// Gives these rules to every puzzle that the file has no rules for.
    #[must_use]
    pub fn rules(mut self, rules: Rules) -> Self {
        self.parser.options.rules = Some(rules);
        self
    }

    /// Like [`Reader::rules`], for a variant that needs no layout, such as `6+diagonal`.
    pub fn variant(self, variant: Variant) -> Result<Self, RulesError> {
        Ok(self.rules(Rules::builder(variant).build()?))
    }

    /// Says what some drawings in links mean.
    #[must_use]
    pub fn meaning(mut self, meaning: Meaning) -> Self {
        self.parser.options.leeway.meanings.push(meaning);
        self
    }

    /// Takes what can be read of a link that has more to it, where the default is to refuse it as
    /// [not understood](ReadErrorKind::NotUnderstood). The result may be another puzzle than the
    /// setter's, and its [notes](Record::notes) say what is missing.
    #[must_use]
    pub fn partial(mut self, partial: bool) -> Self {
        self.parser.options.leeway.is_partial = partial;
        self
    }

    /// Says that the input may pause to wait for an answer, as a pipe or a terminal can. A grid is
    /// then taken as soon as its last row arrives, with no look at the next line.
    #[must_use]
    pub fn live(mut self, live: bool) -> Self {
        self.source.live = live;
        self
    }

    /// About how many bytes of the input lie behind the records so far, for showing progress.
    pub fn bytes_passed(&self) -> u64 {
        self.source.bytes_passed()
    }

    /// The next record, if it is in what has been read already. It never waits for input.
    pub fn next_ready(&mut self) -> Option<Result<Record, ReadError>> {
        self.source.may_wait = false;
        self.parser.next(&mut self.source)
    }

    /// Adds to `rows` up to `most` of the next records, for as long as they are bare classic lines
    /// in what has been read already, and says how many. It allocates nothing for a line and never
    /// waits; when it gives 0, call `next`.
    pub fn read_rows(&mut self, rows: &mut Vec<[u8; 81]>, most: usize) -> usize {
        self.parser.read_rows(&mut self.source, rows, most)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.source.may_wait = true;
        self.parser.next(&mut self.source)
    }
}

#[derive(Debug, Default)]
struct Options {
    format: Option<Format>,
    column: Option<String>,
    rules: Option<Rules>,
    leeway: Leeway,
}

/// Which parser has the input.
#[derive(Debug, Default)]
enum Mode {
    #[default]
    Start,
    Text,
    Table(Box<table::Table>),
    Json(json_stream::Stream),
    Xml(opensudoku::Document),
    Ended,
}

/// What a parser asks for after a step.
enum Next {
    Same,
    /// The same parser again, once everything before this byte is passed.
    SkipTo(u8),
    Switch(Mode),
    End,
}

#[derive(Debug, Default)]
struct Parser {
    options: Options,
    mode: Mode,
    text: text::Text,
    skip_to: Option<u8>,
    ready: VecDeque<Found>,
}

impl Parser {
    fn next(&mut self, input: &mut Input) -> Option<Found> {
        while self.ready.is_empty() && !matches!(self.mode, Mode::Ended) {
            match self.step(input) {
                Ok(Next::Same) => {}
                Ok(Next::SkipTo(byte)) => self.skip_to = Some(byte),
                Ok(Next::Switch(mode)) => self.mode = mode,
                Ok(Next::End) => self.mode = Mode::Ended,
                Err(Pause::Starved) => return None,
                Err(Pause::Failed(error)) => {
                    self.mode = Mode::Ended;
                    return Some(Err(Fault::new(ReadErrorKind::Io, error).at(input.here().line)));
                }
            }
        }
        self.ready.pop_front()
    }

    fn step(&mut self, input: &mut Input) -> Looked<Next> {
        if let Some(byte) = self.skip_to {
            input.skip_to(byte)?;
            self.skip_to = None;
        }
        let named_variant = self.text.variant().cloned();
        let shelf = &mut Shelf { options: &self.options, ready: &mut self.ready, named_variant };
        match &mut self.mode {
            Mode::Start => Ok(match foreign_kind(line_start(input)?) {
                Some(kind) => {
                    shelf.put_at(Err(Fault::unsupported(format_args!("the file is {kind}"))), 1);
                    Next::End
                }
                None => Next::Switch(Mode::Text),
            }),
            Mode::Text => {
                let is_stray = is_stray_bracket(input)?;
                let (start, named) = (line_start(input)?, shelf.options.format);
                let may_be_json =
                    matches!(named, None | Some(Format::Json | Format::JsonLines | Format::Lines));
                let is_xml = opensudoku::begins(start, self.text.is_at_top());
                let marks = source::quote_marks(start);
                let mode = if may_be_json && !is_stray && json_stream::begins(&start[marks..]) {
                    input.skip(marks);
                    Mode::Json(json_stream::Stream::default())
                } else if named.map_or(is_xml, |format| format == Format::OpenSudoku) {
                    Mode::Xml(opensudoku::Document::default())
                } else {
                    return self.text.step(input, shelf);
                };
                self.text.claim_heading(false, shelf);
                Ok(Next::Switch(mode))
            }
            Mode::Table(table) => table.step(input, shelf),
            Mode::Json(stream) => stream.step(input, shelf),
            Mode::Xml(document) => document.step(input, shelf),
            Mode::Ended => Ok(Next::End),
        }
    }

    fn read_rows(&mut self, input: &mut Input, rows: &mut Vec<[u8; 81]>, most: usize) -> usize {
        let Options { format, column, rules, .. } = &self.options;
        let is_open = matches!(self.mode, Mode::Text)
            && self.skip_to.is_none()
            && self.ready.is_empty()
            && self.text.takes_bare_lines()
            && matches!(format, None | Some(Format::Lines | Format::Sdm))
            && column.is_none()
            && rules.as_ref().is_none_or(Rules::is_classic);
        if !is_open {
            return 0;
        }
        let (before, mut row) = (rows.len(), [0; 81]);
        for [line @ .., end] in input.unread().as_chunks::<82>().0.iter().take(most) {
            if *end != b'\n' || !packed::line_to_row(line, &mut row) {
                break;
            }
            rows.push(row);
        }
        let count = rows.len() - before;
        if count > 0 {
            input.advance(Cursor { offset: 82 * count, line: input.here().line + count as u64 });
            self.text.pass_line();
        }
        count
    }
}

/// Whether `line` is read as a comment, and so not as a row.
pub(super) fn is_comment(line: &str) -> bool {
    row::is_comment(symbols::fold(line).trim())
}

fn line_start<'a>(input: &'a mut Input) -> Looked<&'a [u8]> {
    let (Ok(end) | Err(end)) = input.find(b"\n", 0, TELLING_BYTES)?;
    Ok(&input.unread()[..end])
}

/// Whether the line is only a bracket, with a bare puzzle under it. Taken for JSON, it would
/// swallow the rest of the file.
fn is_stray_bracket(input: &mut Input) -> Looked<bool> {
    let line = line_start(input)?;
    if !matches!(line.trim_ascii(), b"[" | b"{") {
        return Ok(false);
    }
    let next = line.len() + 1;
    for offset in next..next + 16 {
        if !input.byte(offset)?.is_some_and(|byte| symbols::is_common(byte.into())) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// What a file that begins with `start` is, and what to do about it, if it is not one that we read.
fn foreign_kind(start: &[u8]) -> Option<&'static str> {
    Some(match start {
        [b'P', b'K', 3, 4, ..] => "a zip archive or a workbook: unpack it, or save it as CSV",
        [0xd0, 0xcf, 0x11, 0xe0, ..] => "an old Office document: save it as CSV",
        [0x1f, 0x8b, ..] | [0x28, 0xb5, 0x2f, 0xfd, ..] => "compressed: unpack it first",
        [b'%', b'P', b'D', b'F', ..] | [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => {
            "a PDF or a picture, and only text can be read"
        }
        _ if start.starts_with(b"SAVEFILE:") => {
            "a saved game of Simon Tatham's puzzles: open it in Solo, and copy its game ID"
        }
        _ if start.iter().filter(|&&byte| byte == 0).count() > 2 => "binary, and not text",
        _ => return None,
    })
}

/// Where parsers put what they find. Every record passes the same last checks here.
struct Shelf<'a> {
    options: &'a Options,
    ready: &'a mut VecDeque<Found>,
    /// A variant that the headings above have named.
    named_variant: Option<String>,
}

impl Shelf<'_> {
    fn put(&mut self, found: Found) {
        let settled = found.and_then(|record| {
            let line = record.line.unwrap_or_default();
            self.settle_rules(record).map_err(|fault| fault.at(line))
        });
        self.ready.push_back(settled);
    }

    fn put_at(&mut self, read: Result<Record, Fault>, line: u64) {
        self.put(at_line(read, line));
    }

    fn settle_rules(&self, mut record: Record) -> Result<Record, Fault> {
        if let Some(draft) = record.draft.take() {
            link::settle(&mut record, *draft, &self.options.leeway)?;
        }
        if record.origin == Origin::Rules {
            return Ok(record);
        }
        if let Some(rules) = &self.options.rules {
            record.puzzle = Puzzle::new(rules.clone(), record.puzzle.givens().clone())?;
        } else if !record.is_called_classic
            && let Some(name) = self.named_variant.clone().or_else(|| variant_of(&record))
        {
            return Err(Fault::ambiguous(format_args!(
                "the file calls this puzzle {name:?}, but does not hold its rules: \
                 name the variant, or classic if it is that"
            )));
        }
        if record.origin != Origin::Givens {
            marks::bind(&mut record)?;
        }
        Ok(record)
    }
}

fn at_line(read: Result<Record, Fault>, line: u64) -> Found {
    let mut record = read.map_err(|fault| fault.at(line))?;
    record.line = Some(line);
    Ok(record)
}

fn variant_of(record: &Record) -> Option<String> {
    let about_the_puzzle = [Field::Title, Field::Description, Field::Comment, Field::Id];
    about_the_puzzle.into_iter().filter_map(|field| record.field(field)).find_map(variant_in)
}
