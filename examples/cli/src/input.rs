//! The puzzles of all the inputs, one after another.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::slice;
use std::sync::Arc;

use clap::Args;
use sudoku_engine::Variant;
use sudoku_engine::format::{Format, Meaning, ReadError, Reader, Record};

use crate::failure::{Failure, complain};
use crate::options::{self, Global};
use crate::progress::Progress;
use crate::source::Source;
use crate::values::named;

#[derive(Args)]
pub struct Input {
    /// Files, links, or puzzles themselves; - or nothing means standard input
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
    /// The format of the input [default: detected]
    #[arg(long, value_name = "FORMAT", value_parser = named!(Format), help_heading = "Input")]
    from: Option<Format>,
    /// The column of a table that holds the puzzles [default: detected]
    #[arg(long, value_name = "NAME", help_heading = "Input")]
    column: Option<String>,
    /// The size, or a box's rows and columns such as 3x2, of puzzles that do not state their rules
    #[arg(long, help_heading = "Input")]
    size: Option<String>,
    /// The rules of puzzles that do not state them, such as diagonal, 6+windows or classic
    #[arg(long, value_name = "RULES", value_delimiter = ',', help_heading = "Input")]
    variant: Vec<String>,
    #[command(flatten)]
    links: Links,
}

/// How to read links.
#[derive(Args, Clone, Default)]
pub struct Links {
    /// What a link's drawings mean, such as green=whisper, outside=sandwich or text=anti_knight
    #[arg(long, value_name = "LOOK=RULE", value_delimiter = ',', help_heading = "Input")]
    meaning: Vec<Meaning>,
    /// Take what can be read of a link, even if that is not all its rules
    #[arg(long, help_heading = "Input")]
    partial: bool,
}

/// A record or its error, and the name of the input that it came from.
pub struct Entry {
    source: Arc<str>,
    pub found: Result<Record, ReadError>,
}

impl Entry {
    pub fn line(&self) -> u64 {
        self.found.as_ref().map_or_else(ReadError::line, |record| record.line().unwrap_or(1))
    }

    /// Its input and its line.
    pub fn place(&self) -> String {
        format!("{}line {}", self.source, self.line())
    }

    /// `cause`, after the place of this entry.
    pub fn describe(&self, cause: impl Display) -> String {
        format!("{}: {cause}", self.place())
    }
}

/// The records of all the inputs.
pub struct Puzzles {
    waiting: VecDeque<Source>,
    reader: Reader<Box<dyn Read + Send>>,
    /// How messages name the open input, with the colon that follows.
    name: Arc<str>,
    format: Option<Format>,
    column: Option<String>,
    variant: Option<Variant>,
    links: Links,
    /// Entries that were looked at and put back.
    ahead: VecDeque<Entry>,
    bytes_before: u64,
    /// Whether the open input has given no entry yet.
    is_fresh: bool,
    /// The size of all the inputs, if none is a stream.
    total_bytes: Option<u64>,
    /// Whether a person is typing the puzzles.
    pub is_typed: bool,
}

impl Input {
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.inputs.iter().map(Path::new)
    }

    pub fn open(&self, global: &Global) -> Result<Puzzles, Failure> {
        self.open_others(&self.inputs, global)
    }

    /// Opens `inputs` in place of its own, to be read in the same way.
    pub fn open_others(&self, inputs: &[OsString], global: &Global) -> Result<Puzzles, Failure> {
        let variant = options::variant(self.size.as_deref(), &self.variant)?;
        let puzzles = Puzzles::open(inputs, variant, global)?.reading(&self.links);
        Ok(Puzzles { format: self.from, column: self.column.clone(), ..puzzles })
    }
}

impl Puzzles {
    /// Checks that every input can be opened, before any work is done.
    pub fn open(
        inputs: &[OsString],
        variant: Option<Variant>,
        global: &Global,
    ) -> Result<Self, Failure> {
        if let Some(variant) = variant {
            Reader::new(io::empty()).variant(variant).map_err(|error| {
                Failure::usage(format_args!("{error}: give such puzzles as JSON or as Solo IDs"))
            })?;
        }
        let waiting = VecDeque::from(Source::all(inputs, global)?);
        let reads_stdin = waiting.iter().any(|source| matches!(source, Source::Stdin));
        let is_typed = reads_stdin && io::stdin().is_terminal();
        Ok(Self {
            total_bytes: waiting.iter().map(Source::length).sum(),
            waiting,
            reader: Reader::new(Box::new(io::empty())),
            name: "".into(),
            format: None,
            column: None,
            variant,
            links: Links::default(),
            ahead: VecDeque::new(),
            bytes_before: 0,
            is_fresh: false,
            is_typed,
        })
    }

    /// The one puzzle of `input`, for a game or a race, whose standard input is taken.
    pub fn only(
        input: &OsString,
        variant: Option<Variant>,
        links: &Links,
        global: &Global,
    ) -> Result<Record, Failure> {
        if input == "-" {
            return Err(Failure::usage(
                "standard input is for actions, so it cannot have the puzzle",
            ));
        }
        let mut entries = Self::open(slice::from_ref(input), variant, global)?.reading(links);
        let entry = entries.next().ok_or(Failure::Unanswered)?;
        let record = entry.found.as_ref().map_err(|error| {
            let is_file = Path::new(input).is_file();
            let advice = if is_file { "; if it is a saved game, name it with --save" } else { "" };
            Failure::stopped(entry.describe(format_args!("{}{advice}", error.cause())))
        })?;
        match entries.next() {
            Some(more) => {
                Err(Failure::usage(more.describe("a game has one puzzle, and here is more")))
            }
            None => Ok(record.clone()),
        }
    }

    fn reading(self, links: &Links) -> Self {
        Self { links: links.clone(), ..self }
    }

    /// An entry that is new from the reader, whose notes are passed on at once.
    fn entry(&self, found: Result<Record, ReadError>) -> Entry {
        let entry = Entry { source: self.name.clone(), found };
        entry.found.iter().flat_map(Record::notes).for_each(|note| complain(entry.describe(note)));
        entry
    }

    pub fn progress(&self) -> Progress {
        if self.is_typed { Progress::default() } else { Progress::new(self.total_bytes) }
    }

    /// The next entry, if it can be had without waiting.
    pub fn next_ready(&mut self) -> Option<Entry> {
        self.ahead.pop_front().or_else(|| self.reader.next_ready().map(|it| self.entry(it)))
    }

    /// Packs the bare classic lines that can be had without waiting.
    pub fn read_rows(&mut self, rows: &mut Vec<[u8; 81]>, most: usize) {
        if self.ahead.is_empty() {
            self.reader.read_rows(rows, most);
        }
    }

    pub fn put_back(&mut self, entry: Entry) {
        self.ahead.push_front(entry);
    }

    pub fn bytes_passed(&self) -> u64 {
        self.bytes_before + self.reader.bytes_passed()
    }

    fn start(&mut self, source: Source) {
        let is_live = source.length().is_none();
        self.is_fresh = true;
        let (name, input) = source.open();
        let reader = Reader::new(input).live(is_live).partial(self.links.partial);
        let mut reader = self.links.meaning.iter().cloned().fold(reader, Reader::meaning);
        if let Some(format) = self.format {
            reader = reader.format(format);
        }
        if let Some(column) = &self.column {
            reader = reader.column(column);
        }
        if let Some(variant) = self.variant {
            reader = reader.variant(variant).expect("the variant was checked when it was given");
        }
        (self.bytes_before, self.reader, self.name) = (self.bytes_passed(), reader, name.into());
    }
}

impl Iterator for Puzzles {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        loop {
            let ahead = self.ahead.pop_front();
            if let Some(entry) = ahead.or_else(|| self.reader.next().map(|it| self.entry(it))) {
                self.is_fresh = false;
                return Some(entry);
            }
            if std::mem::take(&mut self.is_fresh) {
                let name = if self.name.is_empty() { "standard input: " } else { &self.name };
                complain(format_args!("{name}there is no puzzle in it"));
            }
            let source = self.waiting.pop_front()?;
            self.start(source);
        }
    }
}
