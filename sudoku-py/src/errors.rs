//! Which Python exception each of the engine's errors becomes.

use std::str::FromStr;

use pyo3::prelude::*;
use sudoku_engine::board::{GridError, PuzzleError, RulesError, VariantError};
use sudoku_engine::format::{ProgressError, RecordError, WriteError};
use sudoku_engine::game::{GameError, LoadError, MoveError};
use sudoku_engine::logic::{PositionError, ScoreError, StepError};
use sudoku_engine::race::{self, OpenError, Refusal, ReplayError};
use sudoku_engine::render::{BookError, FontError, MeasureError, PictureError, SymbolsError};
use sudoku_engine::solve::{SolveError, Stopped, UnsupportedKernel};
use sudoku_engine::transform::{self, MinimiseError};
use sudoku_engine::{DealError, SeedError, UnknownName};

pyo3::import_exception!(sudoku_rs._errors, BudgetSpent);
pyo3::import_exception!(sudoku_rs._errors, DealFailed);
pyo3::import_exception!(sudoku_rs._errors, GameOver);
pyo3::import_exception!(sudoku_rs._errors, GamePaused);
pyo3::import_exception!(sudoku_rs._errors, IllegalMove);
pyo3::import_exception!(sudoku_rs._errors, ImpossibleDeal);
pyo3::import_exception!(sudoku_rs._errors, InvalidArgument);
pyo3::import_exception!(sudoku_rs._errors, InvalidData);
pyo3::import_exception!(sudoku_rs._errors, InvalidPuzzle);
pyo3::import_exception!(sudoku_rs._errors, InvalidRules);
pyo3::import_exception!(sudoku_rs._errors, MultipleSolutions);
pyo3::import_exception!(sudoku_rs._errors, NoSolution);
pyo3::import_exception!(sudoku_rs._errors, NotClassic);
pyo3::import_exception!(sudoku_rs._errors, Refused);
pyo3::import_exception!(sudoku_rs._errors, UnsupportedFormat);

/// An error that has a Python exception.
pub trait Raise {
    fn raise(self) -> PyErr;
}

/// Makes the error of a result its exception.
pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T, E: Raise> OrRaise<T> for Result<T, E> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(Raise::raise)
    }
}

/// Reads a value from its name or its text form.
pub fn parse<T: FromStr<Err: Raise>>(text: &str) -> PyResult<T> {
    text.parse().or_raise()
}

macro_rules! raise_as {
    ($($exception:ident: $($error:ty),+;)+) => {$($(
        impl Raise for $error {
            fn raise(self) -> PyErr {
                $exception::new_err(self.to_string())
            }
        }
    )+)+};
}

raise_as! {
    BudgetSpent: Stopped;
    IllegalMove: MoveError;
    InvalidArgument: FontError, MeasureError, SymbolsError, SeedError, UnknownName, UnsupportedKernel;
    InvalidData: race::ReadError, ReplayError, StepError;
    InvalidPuzzle: GridError, PictureError, PositionError, PuzzleError, RecordError;
    InvalidRules: RulesError, VariantError;
    NotClassic: transform::NotClassic;
    UnsupportedFormat: WriteError;
}

impl Raise for SolveError {
    fn raise(self) -> PyErr {
        unsolved(self, self.to_string())
    }
}

fn unsolved(cause: SolveError, message: String) -> PyErr {
    match cause {
        SolveError::MultipleSolutions => MultipleSolutions::new_err(message),
        SolveError::Stopped(_) => BudgetSpent::new_err(message),
        _ => NoSolution::new_err(message),
    }
}

impl Raise for ScoreError {
    fn raise(self) -> PyErr {
        match self {
            Self::Solve(error) => error.raise(),
            _ => NotClassic::new_err(self.to_string()),
        }
    }
}

impl Raise for ProgressError {
    fn raise(self) -> PyErr {
        match self {
            Self::Solve(error) => error.raise(),
            _ => NoSolution::new_err(self.to_string()),
        }
    }
}

impl Raise for MinimiseError {
    fn raise(self) -> PyErr {
        match self {
            Self::Solve(error) => error.raise(),
            _ => InvalidArgument::new_err(self.to_string()),
        }
    }
}

impl Raise for BookError {
    fn raise(self) -> PyErr {
        match self {
            Self::Puzzle { cause, .. } => unsolved(cause, self.to_string()),
            _ => InvalidArgument::new_err(self.to_string()),
        }
    }
}

impl Raise for DealError {
    fn raise(self) -> PyErr {
        match self {
            Self::AttemptsSpent { .. }
            | Self::OnlyRepeats { .. }
            | Self::NoGrid { .. }
            | Self::Stopped(_) => DealFailed::new_err(self.to_string()),
            _ => ImpossibleDeal::new_err(self.to_string()),
        }
    }
}

impl Raise for GameError {
    fn raise(self) -> PyErr {
        match self {
            Self::Move(error) => error.raise(),
            Self::Stopped(stopped) => stopped.raise(),
            Self::Paused => GamePaused::new_err(self.to_string()),
            _ => GameOver::new_err(self.to_string()),
        }
    }
}

impl Raise for LoadError {
    fn raise(self) -> PyErr {
        match self {
            Self::Stopped(stopped) => stopped.raise(),
            _ => InvalidData::new_err(self.to_string()),
        }
    }
}

impl Raise for Refusal {
    fn raise(self) -> PyErr {
        let words = serde_json::to_string(self.words()).ok();
        Refused::new_err((self.message().to_owned(), self.kind().name(), None::<()>, words))
    }
}

impl Raise for OpenError {
    fn raise(self) -> PyErr {
        match self {
            Self::Deal(error) => error.raise(),
            Self::Puzzle(error) => error.raise(),
            _ => InvalidArgument::new_err(self.to_string()),
        }
    }
}
