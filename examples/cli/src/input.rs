//! Where puzzles come from: files, arguments and standard input, one after another.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use sudoku_engine::Variant;
use sudoku_engine::format::{Format, ReadError, Reader, Record};

use crate::failure::{Failure, remark};
use crate::options::{self, Global, named};

#[derive(Args)]
pub struct Input {
    /// Files, or puzzles themselves; - or nothing means standard input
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
}

enum Source {
    Stdin,
    File(PathBuf),
    Argument(String),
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

    /// `cause`, after the place of this entry.
    pub fn describe(&self, cause: impl Display) -> String {
        format!("{}line {}: {cause}", self.source, self.line())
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
    /// Entries that were looked at and put back.
    ahead: VecDeque<Entry>,
    bytes_before: u64,
    /// Whether the open input is a file that has given no entry yet.
    is_fresh_file: bool,
    /// The size of all the inputs, if none is a stream.
    pub total_bytes: Option<u64>,
    /// Whether a person is typing the puzzles.
    pub is_typed: bool,
}

impl Input {
    /// Checks that every input can be opened, before any work is done.
    pub fn open(&self, global: &Global) -> Result<Puzzles, Failure> {
        let variant = options::variant(self.size.as_deref(), &self.variant)?;
        if let Some(variant) = variant {
            Reader::new(io::empty()).variant(variant).map_err(|error| {
                Failure::usage(format_args!("{error}: give such puzzles as JSON or as Solo IDs"))
            })?;
        }
        let mut waiting: VecDeque<Source> =
            self.inputs.iter().map(|input| source(input, global)).collect::<Result<_, _>>()?;
        waiting.extend(waiting.is_empty().then_some(Source::Stdin));

        let reads_stdin = waiting.iter().any(|source| matches!(source, Source::Stdin));
        if reads_stdin && is_the_output(Path::new("/dev/stdin"), global) {
            return Err(Failure::usage("standard input is the output too, and would be lost"));
        }
        let is_typed = reads_stdin && io::stdin().is_terminal();
        if is_typed {
            remark("Type or paste puzzles, and press Ctrl+D to finish.");
        }
        Ok(Puzzles {
            total_bytes: waiting.iter().map(Source::length).sum(),
            waiting,
            reader: Reader::new(Box::new(io::empty())),
            name: "".into(),
            format: self.from,
            column: self.column.clone(),
            variant,
            ahead: VecDeque::new(),
            bytes_before: 0,
            is_fresh_file: false,
            is_typed,
        })
    }
}

fn source(input: &OsString, global: &Global) -> Result<Source, Failure> {
    let path = Path::new(input);
    let refuse = |cause: &dyn Display| Failure::usage(format_args!("{}: {cause}", path.display()));
    match (fs::metadata(path), input.to_str()) {
        (_, Some("-")) => Ok(Source::Stdin),
        (Err(_), Some(text)) if is_puzzle(text) => Ok(Source::Argument(text.into())),
        (Err(error), _) if error.kind() == io::ErrorKind::NotFound => {
            Err(refuse(&"there is no such file, and it is not a puzzle"))
        }
        (Err(error), _) => Err(refuse(&error)),
        (Ok(about), _) if about.is_dir() => Err(refuse(&"it is a folder")),
        (Ok(about), _) if about.is_file() => {
            File::open(path).map_err(|error| refuse(&error))?;
            if is_the_output(path, global) {
                return Err(refuse(&"it is the output too, and would be lost"));
            }
            Ok(Source::File(path.into()))
        }
        (Ok(_), _) => Ok(Source::File(path.into())),
    }
}

/// Whether `path` leads to the file that the results would overwrite.
fn is_the_output(path: &Path, global: &Global) -> bool {
    let output = global.output.as_ref().and_then(|output| output.canonicalize().ok());
    output.is_some_and(|output| {
        output.is_file() && path.canonicalize().is_ok_and(|input| input == output)
    })
}

/// Whether an argument that names no file was meant as a puzzle, sound or not.
fn is_puzzle(text: &str) -> bool {
    let cells = text.chars().filter(|symbol| "0123456789._* ".contains(*symbol)).count();
    let has_extension = text.rsplit_once('.').is_some_and(|(_, extension)| {
        extension.len() > 1 && extension.chars().all(|symbol| symbol.is_ascii_lowercase())
    });
    let is_like_cells =
        3 * cells >= 2 * text.len() || text.len() > 60 && !text.contains(['/', '\\']);
    text.starts_with(['{', '['])
        || text.contains('\n')
        || text.starts_with(|symbol: char| symbol.is_ascii_digit()) && text.contains([':', '#'])
        || is_like_cells && !has_extension && !text.is_empty()
        || !has_extension && Reader::new(text.as_bytes()).next().is_some_and(|found| found.is_ok())
}

impl Source {
    fn length(&self) -> Option<u64> {
        match self {
            Self::Stdin => None,
            Self::File(path) => fs::metadata(path).ok().filter(|m| m.is_file()).map(|m| m.len()),
            Self::Argument(text) => Some(text.len() as u64),
        }
    }
}

/// A file that is opened when it is first read, so that a failure then is a read error like any.
struct LateFile(PathBuf, Option<File>);

impl Read for LateFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match &mut self.1 {
            Some(file) => file,
            none => none.insert(File::open(&self.0)?),
        }
        .read(buffer)
    }
}

impl Puzzles {
    /// The next entry, if it can be had without waiting.
    pub fn next_ready(&mut self) -> Option<Entry> {
        let entry = |found| Entry { source: self.name.clone(), found };
        self.ahead.pop_front().or_else(|| self.reader.next_ready().map(entry))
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
        self.is_fresh_file = matches!(source, Source::File(_));
        let (name, input): (String, Box<dyn Read + Send>) = match source {
            Source::Stdin => (String::new(), Box::new(io::stdin())),
            Source::Argument(text) => (String::new(), Box::new(io::Cursor::new(text))),
            Source::File(path) => (format!("{}: ", path.display()), Box::new(LateFile(path, None))),
        };
        let mut reader = Reader::new(input).live(is_live);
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
            let entry = |found| Entry { source: self.name.clone(), found };
            if let Some(entry) = self.ahead.pop_front().or_else(|| self.reader.next().map(entry)) {
                self.is_fresh_file = false;
                return Some(entry);
            }
            if std::mem::take(&mut self.is_fresh_file) {
                remark(format_args!("sudoku: {}there is no puzzle in it", self.name));
            }
            let source = self.waiting.pop_front()?;
            self.start(source);
        }
    }
}
