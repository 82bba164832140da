//! The status of each error in reading and writing.

use sudoku_engine::format::{ProgressError, ReadError, ReadErrorKind, WriteError};

use crate::failure::{Failure, SUDOKU_ERROR_IO, SUDOKU_ERROR_UNSUPPORTED};

impl From<ProgressError> for Failure {
    fn from(error: ProgressError) -> Self {
        match error {
            ProgressError::Solve(error) => error.into(),
            _ => Self::invalid(error),
        }
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        match error.kind() {
            ReadErrorKind::Io => Self::new(SUDOKU_ERROR_IO, error),
            _ => Self::invalid(error),
        }
    }
}

impl From<WriteError> for Failure {
    fn from(error: WriteError) -> Self {
        match error {
            WriteError::Io(_) => Self::new(SUDOKU_ERROR_IO, error),
            _ => Self::new(SUDOKU_ERROR_UNSUPPORTED, error),
        }
    }
}
