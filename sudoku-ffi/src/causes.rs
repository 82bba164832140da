//! The status of each of the engine's errors.

use sudoku_engine::SeedError;
use sudoku_engine::board::{GridError, PuzzleError, RulesError};
use sudoku_engine::deal::DealError;
use sudoku_engine::game::{GameError, LoadError, MoveError};
use sudoku_engine::logic::{PositionError, ScoreError};
use sudoku_engine::race::{OpenError, ReadError, Refusal, ReplayError};
use sudoku_engine::solve::{SolveError, Stopped};
use sudoku_engine::transform::{MinimiseError, NotClassic};

use crate::failure::*;

macro_rules! causes {
    ($($type:ty { $($pattern:pat => $status:expr,)+ })+) => {$(
        impl From<$type> for Failure {
            #[cold]
            fn from(error: $type) -> Self {
                let message = error.to_string();
                Self { status: match error { $($pattern => $status,)+ }, message }
            }
        }
    )+};
}

fn status_of(error: impl Into<Failure>) -> SudokuStatus {
    error.into().status
}

causes! {
    GridError {
        _ => SUDOKU_ERROR_INVALID,
    }
    PuzzleError {
        _ => SUDOKU_ERROR_INVALID,
    }
    RulesError {
        _ => SUDOKU_ERROR_INVALID,
    }
    PositionError {
        _ => SUDOKU_ERROR_INVALID,
    }
    SeedError {
        SeedError::NoEntropy(_) => SUDOKU_ERROR_UNSUPPORTED,
        _ => SUDOKU_ERROR_INVALID,
    }
    Stopped {
        Stopped::Cancelled => SUDOKU_ERROR_CANCELLED,
        _ => SUDOKU_ERROR_BUDGET_SPENT,
    }
    SolveError {
        SolveError::Stopped(stopped) => status_of(stopped),
        SolveError::MultipleSolutions => SUDOKU_ERROR_MULTIPLE_SOLUTIONS,
        _ => SUDOKU_ERROR_NO_SOLUTION,
    }
    ScoreError {
        ScoreError::Solve(error) => status_of(error),
        _ => SUDOKU_ERROR_UNSUPPORTED,
    }
    NotClassic {
        _ => SUDOKU_ERROR_UNSUPPORTED,
    }
    MinimiseError {
        MinimiseError::Solve(error) => status_of(error),
        _ => SUDOKU_ERROR_INVALID,
    }
    DealError {
        DealError::Stopped(stopped) => status_of(stopped),
        DealError::NoGrid { .. } | DealError::AttemptsSpent { .. } | DealError::OnlyRepeats { .. } => SUDOKU_ERROR_BUDGET_SPENT,
        _ => SUDOKU_ERROR_INVALID,
    }
    MoveError {
        _ => SUDOKU_ERROR_RANGE,
    }
    GameError {
        GameError::Move(error) => status_of(error),
        GameError::Stopped(stopped) => status_of(stopped),
        GameError::Paused => SUDOKU_ERROR_PAUSED,
        _ => SUDOKU_ERROR_GAME_ENDED,
    }
    LoadError {
        LoadError::Stopped(stopped) => status_of(stopped),
        LoadError::NewerVersion(_) => SUDOKU_ERROR_NEWER_VERSION,
        _ => SUDOKU_ERROR_INVALID,
    }
    OpenError {
        OpenError::Seed(error) => status_of(error),
        _ => SUDOKU_ERROR_INVALID,
    }
    ReadError {
        ReadError::Version { .. } => SUDOKU_ERROR_NEWER_VERSION,
        _ => SUDOKU_ERROR_INVALID,
    }
    Refusal {
        _ => SUDOKU_ERROR_REFUSED,
    }
    ReplayError {
        _ => SUDOKU_ERROR_INVALID,
    }
}
