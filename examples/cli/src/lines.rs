//! The lines of standard input, for the subcommands that take a request on each.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use sudoku_engine::format::MAX_RECORD_BYTES;

use crate::failure::Failure;

/// A line of standard input that is not blank.
pub struct Line {
    pub number: u64,
    /// Its text, or why it has none.
    pub text: Result<String, String>,
}

/// Standard input, read on a thread of its own so that a wait for it can end at a deadline.
pub struct Lines(Receiver<io::Result<Line>>);

pub enum Next {
    Line(Line),
    Deadline,
    End,
}

impl Lines {
    pub fn open() -> Result<Self, Failure> {
        Self::up_to(MAX_RECORD_BYTES)
    }

    /// A line of more than `most` bytes has no text.
    pub fn up_to(most: usize) -> Result<Self, Failure> {
        let (sender, receiver) = mpsc::sync_channel(1);
        let read = move || {
            let mut input = io::stdin().lock();
            let lines = (1..).map_while(|number| read_line(&mut input, number, most).transpose());
            let is_blank = |line: &Line| line.text.as_ref().is_ok_and(String::is_empty);
            lines
                .filter(|line| !line.as_ref().is_ok_and(is_blank))
                .all(|line| sender.send(line).is_ok())
        };
        thread::Builder::new().spawn(read).map_err(Failure::stopped)?;
        Ok(Self(receiver))
    }

    /// The next line, unless `wait` passes first.
    pub fn next(&self, wait: Option<Duration>) -> Result<Next, Failure> {
        match self.0.recv_timeout(wait.unwrap_or(Duration::MAX)) {
            Ok(Ok(line)) => Ok(Next::Line(line)),
            Ok(Err(error)) => Err(Failure::stopped(format_args!("cannot read the input: {error}"))),
            Err(RecvTimeoutError::Timeout) => Ok(Next::Deadline),
            Err(RecvTimeoutError::Disconnected) => Ok(Next::End),
        }
    }
}

fn read_line(input: &mut impl BufRead, number: u64, most: usize) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    if input.by_ref().take(most as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let text = if bytes.len() > most && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        Err(format!("the line is longer than {most} bytes"))
    } else {
        let text =
            str::from_utf8(&bytes).map_err(|error| format!("the line is not UTF-8: {error}"));
        text.map(|text| text.trim_start_matches('\u{feff}').trim().to_owned())
    };
    Ok(Some(Line { number, text }))
}
