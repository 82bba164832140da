use std::{fmt, io};

use super::Format;
use crate::board::{Cell, Digit, GridError, PuzzleError, RulesError, Variant, VariantError};
use crate::names::{named_enum, one_line_cause};
use crate::solve::SolveError;

named_enum! {
    /// What kind of trouble a [`ReadError`] is.
    pub enum ReadErrorKind as "kind of read error" {
        /// The record is not a puzzle, or part of it is missing.
        Damaged = "damaged",
        /// The record could be read in more than one way.
        Ambiguous = "ambiguous",
        /// The record has a rule, or the file has a format, that cannot be read.
        Unsupported = "unsupported",
        /// The record is past a limit on size or nesting.
        TooLarge = "too_large",
        /// The input failed. Nothing more is read after this.
        Io = "io",
        /// The record is a link that only names its puzzle, and so needs the network.
        ShortLink = "short_link",
        /// The record is a link with a rule that was not read. A partial reading gives the rest.
        NotUnderstood = "not_understood",
    }
}

/// Why one record could not be read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ReadError {
    line: u64,
    kind: ReadErrorKind,
    cause: String,
}

impl ReadError {
    /// The line where the trouble is, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// What kind of trouble it is.
    pub fn kind(&self) -> ReadErrorKind {
        self.kind
    }

    /// The trouble in words, without the line.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

/// A [`ReadError`] that does not know its line yet.
#[derive(Debug, Clone)]
pub(super) struct Fault(ReadErrorKind, String);

impl Fault {
    pub(super) fn new(kind: ReadErrorKind, cause: impl fmt::Display) -> Self {
        Self(kind, one_line_cause(cause))
    }

    pub(super) fn damaged(cause: impl fmt::Display) -> Self {
        Self::new(ReadErrorKind::Damaged, cause)
    }

    pub(super) fn ambiguous(cause: impl fmt::Display) -> Self {
        Self::new(ReadErrorKind::Ambiguous, cause)
    }

    pub(super) fn unsupported(cause: impl fmt::Display) -> Self {
        Self::new(ReadErrorKind::Unsupported, cause)
    }

    pub(super) fn too_long(what: &str) -> Self {
        let limit = super::MAX_RECORD_BYTES;
        Self::new(ReadErrorKind::TooLarge, format_args!("the {what} is longer than {limit} bytes"))
    }

    pub(super) fn at(self, line: u64) -> ReadError {
        ReadError { line, kind: self.0, cause: self.1 }
    }
}

macro_rules! faults_from {
    ($($error:ty),+) => {$(
        impl From<$error> for Fault {
            fn from(error: $error) -> Self {
                Self::damaged(error)
            }
        }
    )+};
}

faults_from!(PuzzleError, RecordError, RulesError, VariantError, serde_json::Error);

/// Why a player's digits or candidates do not belong to a puzzle.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum RecordError {
    /// They are for a grid of another size.
    #[error("the progress or candidates cover {cells} cells, but the puzzle has {}", size * size)]
    #[non_exhaustive]
    Size { cells: usize, size: usize },
    /// A player's digit is written over a different given.
    #[error("the player's digit in {0} is not the given there")]
    OverGiven(Cell),
    /// A candidate is too large for the grid.
    #[error("{cell} has the candidate {digit}, but the digits run from 1 to {size}")]
    #[non_exhaustive]
    Candidate { cell: Cell, digit: Digit, size: usize },
    /// A player's digit does not fit the overlapping grids.
    #[error(transparent)]
    Digits(#[from] GridError),
}

/// Why there is nothing to explain from where a player stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProgressError {
    /// The puzzle does not have exactly one solution, or the budget was spent.
    #[error(transparent)]
    Solve(#[from] SolveError),
    /// The player has written a wrong digit in this cell.
    #[error("the player's digit in {0} is wrong")]
    WrongDigit(Cell),
    /// The player has ruled out the answer of this cell.
    #[error("the candidates of {0} do not include its answer")]
    MissingCandidate(Cell),
}

/// Why a record was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format has no way to state the puzzle's size or rules. Nothing of it was written.
    #[error("the {format} format cannot hold a {variant} puzzle; lines, csv and json hold any")]
    #[non_exhaustive]
    Unsupported {
        /// The format being written.
        format: Format,
        /// The puzzle's variant.
        variant: Variant,
    },
    /// The output failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}
