//! The input, as text that can be looked ahead in.
//!
//! Parsers look with a [`Cursor`] and advance only once they have a whole record. So a parser that
//! meets a [`Pause`] has changed nothing, and can simply be run again.

use std::io::{self, Read};
use std::panic::AssertUnwindSafe;

use super::decode::{self, Decoder};
use crate::format::MAX_RECORD_BYTES;

/// Reads start small, so that a short string costs little, and grow while they come back full.
const FIRST_READ: usize = 1 << 13;
const LARGEST_READ: usize = 1 << 18;
/// A writer that is only flushing a full buffer sends a multiple of this.
const PAGE: usize = 1 << 12;

/// Why a parser could not see further.
#[derive(Debug)]
pub(super) enum Pause {
    /// More input is needed, and the caller does not want to wait for it.
    Starved,
    Failed(io::Error),
}

pub(super) type Looked<T> = Result<T, Pause>;

/// A place at or after the start of the unread text.
#[derive(Debug, Clone, Copy)]
pub(super) struct Cursor {
    pub(super) offset: usize,
    pub(super) line: u64,
}

#[derive(Debug)]
pub(super) struct Line {
    /// Without its line end. It is empty if the line is too long.
    pub(super) text: String,
    pub(super) number: u64,
    pub(super) too_long: bool,
    /// Whether `>` marks were taken off its start.
    pub(super) is_quoted: bool,
    pub(super) next: Cursor,
}

/// How many bytes of `line` quote it, as `> ` or `>> ` does in an email.
pub(super) fn quote_marks(line: &[u8]) -> usize {
    let margin = line.iter().take_while(|byte| matches!(byte, b'>' | b' ')).count();
    // Further spaces may be part of a grid.
    line[..margin].iter().rposition(|&byte| byte == b'>').map_or(0, |last| margin.min(last + 2))
}

#[derive(Debug)]
pub(super) struct Source<R: ?Sized> {
    pub(super) may_wait: bool,
    pub(super) live: bool,
    decoder: Decoder,
    raw: Vec<u8>,
    text: Vec<u8>,
    start: usize,
    line: u64,
    ended: bool,
    /// A failure that a parser met while it looked past a whole record. It is only ever handed on,
    /// so a reader may still cross `catch_unwind`.
    put_off: AssertUnwindSafe<Option<io::Error>>,
    last_read: usize,
    /// How many bytes have been read, and how many bytes of text they made.
    totals: (u64, u64),
    input: R,
}

/// A source of any reader, so that the parsers are compiled once.
pub(super) type Input<'a> = Source<dyn Read + 'a>;

impl<R> Source<R> {
    pub(super) fn new(input: R) -> Self {
        Self {
            may_wait: true,
            live: false,
            decoder: Decoder::default(),
            raw: vec![0; FIRST_READ],
            text: Vec::new(),
            start: 0,
            line: 1,
            ended: false,
            put_off: AssertUnwindSafe(None),
            last_read: 0,
            totals: (0, 0),
            input,
        }
    }

    pub(super) fn bytes_passed(&self) -> u64 {
        let ((read, decoded), unread) = (self.totals, self.text.len() - self.start);
        read - (unread as u128 * u128::from(read) / u128::from(decoded.max(1))) as u64
    }
}

impl Input<'_> {
    /// The text that has arrived and has not been passed.
    pub(super) fn unread(&self) -> &[u8] {
        &self.text[self.start..]
    }

    pub(super) fn here(&self) -> Cursor {
        Cursor { offset: 0, line: self.line }
    }

    pub(super) fn advance(&mut self, to: Cursor) {
        self.start += to.offset;
        self.line = to.line;
    }

    pub(super) fn skip(&mut self, bytes: usize) {
        let lines = memchr::memchr_iter(b'\n', &self.unread()[..bytes]).count();
        self.advance(Cursor { offset: bytes, line: self.line + lines as u64 });
    }

    /// Passes everything before the next `byte`, keeping none of it.
    pub(super) fn skip_to(&mut self, byte: u8) -> Looked<()> {
        loop {
            let found = memchr::memchr(byte, self.unread());
            self.skip(found.unwrap_or(self.unread().len()));
            if found.is_some() || !self.fill()? {
                return Ok(());
            }
        }
    }

    /// Whether a live input stopped at `cursor`, and so is probably waiting for an answer.
    pub(super) fn is_waiting_at(&self, cursor: Cursor) -> bool {
        self.live && cursor.offset == self.unread().len() && !self.last_read.is_multiple_of(PAGE)
    }

    pub(super) fn byte(&mut self, offset: usize) -> Looked<Option<u8>> {
        while offset >= self.unread().len() && self.fill()? {}
        Ok(self.unread().get(offset).copied())
    }

    /// The offset of the first `needle` from `from`. Failing that, where the search stopped: at the
    /// end of the input, or after `limit` bytes.
    pub(super) fn find(
        &mut self,
        needle: &[u8],
        from: usize,
        limit: usize,
    ) -> Looked<Result<usize, usize>> {
        let mut searched = from;
        loop {
            let end = self.unread().len().min(from + limit);
            let window = &self.unread()[searched..end];
            let found = match needle {
                &[byte] => memchr::memchr(byte, window),
                _ => memchr::memmem::find(window, needle),
            };
            if let Some(found) = found {
                return Ok(Ok(searched + found));
            }
            if end == from + limit || !self.fill()? {
                return Ok(Err(end));
            }
            searched = from.max(end.saturating_sub(needle.len() - 1));
        }
    }

    /// The line that starts at `cursor`, without the marks that quote it in an email, or `None` at
    /// the end of the input.
    pub(super) fn line(&mut self, cursor: Cursor) -> Looked<Option<Line>> {
        Ok(self.line_as_written(cursor)?.map(|mut line| {
            let marks = quote_marks(line.text.as_bytes());
            line.text.drain(..marks);
            Line { is_quoted: marks > 0, ..line }
        }))
    }

    /// Like [`Input::line`], but a failure waits for the next read, so that no record before it is lost.
    pub(super) fn line_if_any(&mut self, cursor: Cursor) -> Looked<Option<Line>> {
        match self.line(cursor) {
            Err(Pause::Failed(error)) => {
                *self.put_off = Some(error);
                Ok(None)
            }
            looked => looked,
        }
    }

    pub(super) fn line_as_written(&mut self, cursor: Cursor) -> Looked<Option<Line>> {
        let (end, next) = match self.find(b"\n", cursor.offset, MAX_RECORD_BYTES + 1)? {
            Ok(end) => (end, Cursor { offset: end + 1, line: cursor.line + 1 }),
            Err(end) if end == cursor.offset => return Ok(None),
            Err(end) => (end, Cursor { offset: end, ..cursor }),
        };
        let too_long = end - cursor.offset > MAX_RECORD_BYTES;
        let bytes = if too_long { &[] } else { &self.unread()[cursor.offset..end] };
        let text = decode::text(bytes).into();
        Ok(Some(Line { text, number: cursor.line, too_long, is_quoted: false, next }))
    }

    /// Reads once more, and says whether there was anything left to try.
    fn fill(&mut self) -> Looked<bool> {
        if self.ended {
            return Ok(false);
        }
        if let Some(error) = self.put_off.take() {
            return Err(Pause::Failed(error));
        }
        if !self.may_wait {
            return Err(Pause::Starved);
        }
        if self.last_read == self.raw.len() && self.raw.len() < LARGEST_READ {
            self.raw = vec![0; (4 * self.raw.len()).min(LARGEST_READ)];
        }
        self.last_read = loop {
            match self.input.read(&mut self.raw) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result.map_err(Pause::Failed)?,
            }
        };
        self.text.drain(..std::mem::take(&mut self.start));
        let before = self.text.len();
        self.decoder.push(&self.raw[..self.last_read], &mut self.text);
        self.totals.0 += self.last_read as u64;
        self.totals.1 += (self.text.len() - before) as u64;
        self.ended = self.last_read == 0;
        Ok(true)
    }
}
