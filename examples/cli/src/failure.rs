//! How a run ends when it does not simply succeed.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use crate::terminal::harmless;

pub type Outcome = Result<(), Failure>;

#[derive(Debug)]
pub enum Failure {
    /// The command cannot be carried out as it was given.
    Usage(String),
    /// The work could not go on.
    Stopped(String),
    /// Some puzzles have no answer, and each has been reported.
    Unanswered,
    /// Whatever was reading the output has seen enough.
    PipeClosed,
}

impl Failure {
    pub fn usage(cause: impl Display) -> Self {
        Self::Usage(cause.to_string())
    }

    /// A file that was named cannot be used.
    pub fn file(path: &Path, cause: impl Display) -> Self {
        Self::usage(format_args!("{}: {cause}", path.display()))
    }

    pub fn stopped(cause: impl Display) -> Self {
        Self::Stopped(cause.to_string())
    }

    pub fn writing(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::PipeClosed,
            _ => Self::stopped(format_args!("cannot write the output: {error}")),
        }
    }

    pub fn writing_file(path: &Path, error: io::Error) -> Self {
        Self::stopped(format_args!("cannot write {}: {error}", path.display()))
    }

    /// Says what happened, and gives the exit status.
    pub fn report(&self) -> u8 {
        if let Self::Usage(cause) | Self::Stopped(cause) = self {
            complain(cause);
        }
        match self {
            Self::PipeClosed => 0,
            Self::Stopped(_) | Self::Unanswered => 1,
            Self::Usage(_) => 2,
        }
    }
}

pub fn complain(message: impl Display) {
    remark(harmless(&format!("sudoku: {message}"), &[]));
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn remark(message: impl Display) {
    let _ = io::stderr().write_all(harmless(&format!("{message}\n"), &['\n']).as_bytes());
}
