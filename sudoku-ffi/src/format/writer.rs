//! Writing a file of records, one at a time or whole.

use std::ffi::c_void;
use std::io::{self, Write};
use std::mem::MaybeUninit;

use sudoku_engine::format::{self, Writer};

use super::record::SudokuRecord;
use crate::failure::{Failure, SudokuStatus, guard};
use crate::pointers::{Array, Text, TextBuffer, parse, require};

/// Takes the next `length` bytes of a file, and returns whether it wrote them all. It must not
/// throw or jump out.
pub type SudokuWriteFunction =
    Option<unsafe extern "C" fn(context: *mut c_void, bytes: *const u8, length: usize) -> bool>;

/// `const SudokuRecord *const *`.
pub type RecordArray<'call> = Array<'call, Option<&'call SudokuRecord>>;

#[derive(Debug)]
struct Sink {
    write: unsafe extern "C" fn(*mut c_void, *const u8, usize) -> bool,
    context: *mut c_void,
    /// A failed write may have left half a record, so the file must not go on as if it were whole.
    has_failed: bool,
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // SAFETY: the caller promises that the function and its context outlive the writer.
        let send = || unsafe { (self.write)(self.context, bytes.as_ptr(), bytes.len()) };
        self.has_failed = self.has_failed || !send();
        self.flush().map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.has_failed { Err(io::Error::other("the write function failed")) } else { Ok(()) }
    }
}

/// Writes a file's records one at a time, and keeps none of them. One thread at a time may use it.
/// It cannot be cloned.
#[derive(Debug)]
pub struct SudokuWriter(Option<Writer<Sink>>);

fn finished() -> Failure {
    Failure::invalid("the file is already finished")
}

/// Makes a writer of a format, such as "sdk" or "csv". It streams the file to a function, which it
/// keeps with `context_or_null`.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_writer_new(
    format: Text,
    write: SudokuWriteFunction,
    context_or_null: *mut c_void,
    writer: Option<&mut MaybeUninit<Box<SudokuWriter>>>,
) -> SudokuStatus {
    guard(|| {
        require!(format, write, writer);
        let sink = Sink { write, context: context_or_null, has_failed: false };
        writer.write(Box::new(SudokuWriter(Some(Writer::new(sink, parse(format)?)))));
        Ok(())
    })
}

/// Frees it. That does not finish the file.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_writer_free(writer: Option<Box<SudokuWriter>>) {
    drop(writer);
}

/// Writes one record. One whose rules the format cannot hold is `SUDOKU_ERROR_UNSUPPORTED`, and the
/// file can go on without it. After `SUDOKU_ERROR_IO`, nothing more is written.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_writer_write(
    writer: Option<&mut SudokuWriter>,
    record: Option<&SudokuRecord>,
) -> SudokuStatus {
    guard(|| {
        require!(writer, record);
        Ok(writer.0.as_mut().ok_or_else(finished)?.write(&record.0)?)
    })
}

/// Completes the file, which fails if any of it could not be written. The writer can then only be
/// freed.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_writer_finish(writer: Option<&mut SudokuWriter>) -> SudokuStatus {
    guard(|| {
        require!(writer);
        writer.0.take().ok_or_else(finished)?.finish()?;
        Ok(())
    })
}

/// Writes the whole file that a writer of `format` would make of these records.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_records_text(
    records: RecordArray,
    count: usize,
    format: Text,
    buffer: TextBuffer,
    capacity: usize,
    needed_or_null: Option<&mut MaybeUninit<usize>>,
) -> SudokuStatus {
    guard(|| {
        require!(format);
        let records = records.handles(count, "records")?.into_iter().map(|record| &record.0);
        buffer.fill_text(capacity, needed_or_null, &format::to_string(records, parse(format)?)?)
    })
}
