//! What an argument names: a file, standard input, or the puzzle itself.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use sudoku_engine::format::{ReadErrorKind, Reader};

use crate::failure::{Failure, remark};
use crate::options::Global;
use crate::same_file::{is_the_output, refuse_the_output};

pub enum Source {
    Stdin,
    File(PathBuf),
    /// Its place among the inputs, from 1, and its text.
    Argument(usize, String),
}

impl Source {
    /// What each of `inputs` is, or standard input if there are none.
    pub fn all(inputs: &[OsString], global: &Global) -> Result<Vec<Self>, Failure> {
        let sources = (1..).zip(inputs).map(|(number, input)| Self::new(input, number, global));
        let mut sources: Vec<Self> = sources.collect::<Result<_, _>>()?;
        sources.extend(sources.is_empty().then_some(Self::Stdin));
        let reads_stdin = sources.iter().any(|source| matches!(source, Self::Stdin));
        if reads_stdin && is_the_output(Path::new("/dev/stdin"), global) {
            return Err(Failure::usage("standard input is the output too, and would be lost"));
        }
        if reads_stdin && io::stdin().is_terminal() {
            remark("Type or paste puzzles, and press Ctrl+D to finish.");
        }
        Ok(sources)
    }

    /// What the input with this `number`, from 1, is.
    fn new(input: &OsStr, number: usize, global: &Global) -> Result<Self, Failure> {
        let path = Path::new(input);
        match (fs::metadata(path), input.to_str()) {
            (_, Some("-")) => Ok(Self::Stdin),
            (Err(_), Some(text)) if is_puzzle(text) => Ok(Self::Argument(number, text.into())),
            (Err(error), _) if error.kind() == io::ErrorKind::NotFound => {
                Err(Failure::file(path, "there is no such file, and it is not a puzzle"))
            }
            (Err(error), _) => Err(Failure::file(path, error)),
            (Ok(about), _) if about.is_dir() => Err(Failure::file(path, "it is a folder")),
            (Ok(about), _) if about.is_file() => {
                File::open(path).map_err(|error| Failure::file(path, error))?;
                refuse_the_output(path, global)?;
                Ok(Self::File(path.into()))
            }
            (Ok(_), _) => Ok(Self::File(path.into())),
        }
    }

    /// In bytes, unless it is a stream.
    pub fn length(&self) -> Option<u64> {
        match self {
            Self::Stdin => None,
            Self::File(path) => fs::metadata(path).ok().filter(|m| m.is_file()).map(|m| m.len()),
            Self::Argument(_, text) => Some(text.len() as u64),
        }
    }

    /// How messages name it, with the colon that follows, and its bytes.
    pub fn open(self) -> (String, Box<dyn Read + Send>) {
        match self {
            Self::Stdin => (String::new(), Box::new(io::stdin())),
            Self::Argument(number, text) => {
                (format!("argument {number}: "), Box::new(io::Cursor::new(text)))
            }
            Self::File(path) => (format!("{}: ", path.display()), Box::new(LateFile(path, None))),
        }
    }
}

/// Whether an argument that names no file was meant as a puzzle, sound or not.
fn is_puzzle(text: &str) -> bool {
    let cells = text.chars().filter(|symbol| "0123456789._* ".contains(*symbol)).count();
    let has_extension = text.rsplit_once('.').is_some_and(|(_, extension)| {
        extension.len() > 1 && extension.chars().all(|symbol| symbol.is_ascii_lowercase())
    });
    let is_like_cells =
        3 * cells >= 2 * text.len() || text.len() > 60 && !text.contains(['/', '\\']);
    // Reading a link may take a search, so it is told by how its compressed object or its text starts.
    let is_link = ["N4Ig", "N4Sw", "?load=", "?puzzle=", "?q="].iter().any(|it| text.contains(it));
    let first = || Reader::new(text.as_bytes()).next();
    text.starts_with(['{', '['])
        || is_link
        || text.starts_with('.') && text.contains('~')
        || text.contains('/')
            && first().is_some_and(|it| it.is_err_and(|it| it.kind() == ReadErrorKind::ShortLink))
        || text.contains('\n')
        || text.starts_with(|symbol: char| symbol.is_ascii_digit()) && text.contains([':', '#'])
        || is_like_cells && !has_extension && !text.is_empty()
        || !has_extension && first().is_some_and(|found| found.is_ok())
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
