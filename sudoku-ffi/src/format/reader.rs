//! Reading a file's records one at a time.

use std::ffi::c_void;
use std::fmt;
use std::io::{self, Cursor, Read};
use std::mem::MaybeUninit;

use sudoku_engine::format::Reader;

use super::options::SudokuReadOptions;
use super::record::SudokuRecord;
use crate::failure::{SudokuStatus, guard};
use crate::pointers::{Bytes, require};

/// Puts up to `capacity` more bytes of a file in `buffer`. It returns how many, 0 at the end, or -1
/// if it cannot read. It must not throw or jump out.
pub type SudokuReadFunction =
    Option<unsafe extern "C" fn(context: *mut c_void, buffer: *mut u8, capacity: usize) -> isize>;

struct Source {
    read: unsafe extern "C" fn(*mut c_void, *mut u8, usize) -> isize,
    context: *mut c_void,
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // SAFETY: the caller promises that the function and its context outlive the reader.
        let count = unsafe { (self.read)(self.context, buffer.as_mut_ptr(), buffer.len()) };
        let count = usize::try_from(count).ok().filter(|&count| count <= buffer.len());
        count.ok_or_else(|| io::Error::other("the read function failed"))
    }
}

/// Reads a file's records one at a time. One thread at a time may use it. It cannot be cloned.
pub struct SudokuReader(Reader<Box<dyn Read>>);

impl fmt::Debug for SudokuReader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("SudokuReader")
    }
}

/// Makes a reader that streams a file from a function, which it keeps with `context_or_null`.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_reader_new(
    read_options_or_null: Option<&SudokuReadOptions>,
    read: SudokuReadFunction,
    context_or_null: *mut c_void,
    reader: Option<&mut MaybeUninit<Box<SudokuReader>>>,
) -> SudokuStatus {
    guard(|| {
        require!(read, reader);
        let input: Box<dyn Read> = Box::new(Source { read, context: context_or_null });
        reader.write(Box::new(SudokuReader(SudokuReadOptions::open(read_options_or_null, input)?)));
        Ok(())
    })
}

/// Makes a reader of a copy of a file's bytes, which may be UTF-8 or UTF-16.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_reader_from_bytes(
    read_options_or_null: Option<&SudokuReadOptions>,
    file: Bytes,
    length: usize,
    reader: Option<&mut MaybeUninit<Box<SudokuReader>>>,
) -> SudokuStatus {
    guard(|| {
        require!(reader);
        let input: Box<dyn Read> = Box::new(Cursor::new(file.slice(length, "file")?.to_vec()));
        reader.write(Box::new(SudokuReader(SudokuReadOptions::open(read_options_or_null, input)?)));
        Ok(())
    })
}

/// Frees it.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_reader_free(reader: Option<Box<SudokuReader>>) {
    drop(reader);
}

/// Gives the next record, or NULL at the end of the file. A damaged one is `SUDOKU_ERROR_INVALID`,
/// with its line and cause in the message, and the next call goes on after it. After
/// `SUDOKU_ERROR_IO`, nothing more is read.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_reader_next(
    reader: Option<&mut SudokuReader>,
    record: Option<&mut MaybeUninit<Option<Box<SudokuRecord>>>>,
) -> SudokuStatus {
    guard(|| {
        require!(reader, record);
        let next = reader.0.next().transpose()?;
        record.write(next.map(|record| Box::new(SudokuRecord(record))));
        Ok(())
    })
}
