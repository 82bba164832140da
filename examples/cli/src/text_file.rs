//! The small files that are read whole: a book's design, a catalogue, a pattern, meta-sudoku.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::failure::Failure;

/// The text of the file at `path`, which may have up to `most` bytes.
pub fn open(path: &Path, most: usize) -> Result<String, Failure> {
    let file = File::open(path).map_err(|error| Failure::file(path, error))?;
    read(file, most).map_err(|cause| Failure::file(path, cause))
}

pub fn read(input: impl Read, most: usize) -> Result<String, String> {
    let mut bytes = Vec::new();
    input.take(most as u64 + 1).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    if bytes.len() > most {
        return Err(format!("it is longer than {most} bytes"));
    }
    String::from_utf8(bytes).map_err(|error| {
        let sound = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        format!("line {}: this is not UTF-8: save the file in that encoding", line_after(sound))
    })
}

/// The number of the line on which `start` ends.
pub fn line_after(start: &[u8]) -> usize {
    1 + start.iter().filter(|&&byte| byte == b'\n').count()
}
