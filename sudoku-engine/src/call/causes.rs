//! The kind of each of the engine's errors.

use super::CallError;
use super::ErrorKind::{self, *};
use crate::SeedError;
use crate::board::{GridError, PuzzleError};
use crate::deal::DealError;
use crate::game::{GameError, LoadError, MoveError, SettingsError, StartError};
use crate::logic::{PositionError, ScoreError, StepError};
use crate::race::{self, OpenError, Refusal, ReplayError};
use crate::rate::RateError;
use crate::render::{PictureError, SymbolsError};
use crate::solve::{SolveError, Stopped};
use crate::transform::{self, MinimiseError};

macro_rules! causes {
    ($($type:ty { $($(#[$only:meta])? $pattern:pat => $kind:expr),+ $(,)? })+) => {$(
        impl From<$type> for CallError {
            fn from(error: $type) -> Self {
                let message = error.to_string();
                ErrorKind::because(match error { $($(#[$only])? $pattern => $kind,)+ }, message)
            }
        }
    )+};
}

fn kind_of(error: impl Into<CallError>) -> ErrorKind {
    error.into().kind()
}

causes! {
    GridError { _ => InvalidPuzzle }
    PuzzleError { _ => InvalidPuzzle }
    crate::meta::MetaError { _ => InvalidPuzzle }
    PositionError { _ => InvalidPuzzle }
    PictureError { _ => InvalidPuzzle }
    SymbolsError { _ => InvalidArgument }
    crate::words::CatalogueError { _ => InvalidArgument }
    StepError { _ => InvalidData }
    ReplayError { _ => InvalidData }
    MoveError { _ => IllegalMove }
    transform::NotClassic { _ => NotClassic }
    SeedError { SeedError::NoEntropy(_) => Unsupported, _ => InvalidArgument }
    ScoreError { ScoreError::Solve(error) => kind_of(error), _ => NotClassic }
    RateError { RateError::Solve(error) => kind_of(error), _ => NotClassic }
    MinimiseError { MinimiseError::Solve(error) => kind_of(error), _ => InvalidArgument }
    race::ReadError { race::ReadError::Version { .. } => NewerVersion, _ => InvalidData }
    Stopped {
        Stopped::BudgetSpent => BudgetSpent,
        Stopped::Cancelled => Cancelled,
        #[cfg(feature = "small")]
        Stopped::LeftOut => UnknownCall,
    }
    SolveError {
        SolveError::Stopped(stopped) => kind_of(stopped),
        SolveError::MultipleSolutions => MultipleSolutions,
        _ => NoSolution,
    }
    DealError {
        DealError::Stopped(Stopped::BudgetSpent) | DealError::OnlyRepeats { .. } => DealFailed,
        DealError::NoGrid { .. } | DealError::AttemptsSpent { .. } => DealFailed,
        DealError::Stopped(stopped) => kind_of(stopped),
        _ => ImpossibleDeal,
    }
    GameError {
        GameError::Move(error) => kind_of(error),
        GameError::Stopped(stopped) => kind_of(stopped),
        GameError::Ended => GameOver,
        GameError::Paused => Paused,
        _ => InvalidArgument,
    }
    StartError { StartError::Puzzle(error) => kind_of(error), _ => InvalidPuzzle }
    SettingsError { _ => BadRequest }
    LoadError {
        LoadError::Stopped(stopped) => kind_of(stopped),
        LoadError::NewerVersion(_) => NewerVersion,
        _ => InvalidData,
    }
    OpenError {
        OpenError::Seed(error) => kind_of(error),
        OpenError::Deal(error) => kind_of(error),
        OpenError::Puzzle(error) => kind_of(error),
        _ => InvalidArgument,
    }
}

#[cfg(feature = "formats")]
causes! {
    crate::format::RecordError { _ => InvalidPuzzle }
    crate::format::WriteError { _ => Unsupported }
}

#[cfg(feature = "pdf")]
causes! {
    crate::render::FontError { _ => InvalidArgument }
    crate::render::MeasureError { _ => InvalidArgument }
    crate::render::BookError {
        crate::render::BookError::Puzzle { cause, .. } => kind_of(cause),
        crate::render::BookError::Cancelled => Cancelled,
        crate::render::BookError::NoPng => Unsupported,
        _ => InvalidArgument,
    }
}

impl From<Refusal> for CallError {
    fn from(refusal: Refusal) -> Self {
        Refused.because(&refusal).refused(&refusal)
    }
}
