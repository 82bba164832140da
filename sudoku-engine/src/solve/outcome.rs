use std::fmt;

use super::Stopped;
use crate::board::{Clash, Grid};
use crate::names::named_enum;

/// Whether a puzzle has no solution, one, or more.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    /// It has none.
    None,
    /// It has this one and no other.
    Unique(Grid),
    /// It has at least these two. Which two is unspecified.
    Multiple(Grid, Grid),
}

impl Verdict {
    /// The verdict without its grids.
    pub fn status(&self) -> Status {
        match self {
            Self::None => Status::None,
            Self::Unique(_) => Status::Unique,
            Self::Multiple(..) => Status::Multiple,
        }
    }
}

named_enum! {
    /// What became of one puzzle in a batch.
    #[repr(u8)]
    pub enum Status as "status" {
        /// It has exactly one solution.
        Unique = "unique",
        /// It has no solution.
        None = "none",
        /// It has more than one solution.
        Multiple = "multiple",
        /// It is not a puzzle: a value is too large to be a digit.
        Invalid = "invalid",
        /// The budget was spent or the work was cancelled.
        Unknown = "unknown",
    }
}

/// How many solutions a puzzle has. It prints as `12`, or as `1000+` at the limit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Count {
    /// All of them were counted.
    Exactly(u64),
    /// Counting stopped at this limit.
    AtLeast(u64),
}

impl Count {
    /// How many were counted.
    pub fn get(self) -> u64 {
        let (Self::Exactly(count) | Self::AtLeast(count)) = self;
        count
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(count) => write!(f, "{count}"),
            Self::AtLeast(count) => write!(f, "{count}+"),
        }
    }
}

/// Why a puzzle's one solution could not be given.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// There is no solution, because two givens clash.
    #[error("the puzzle has no solution: {0}")]
    Clash(Clash),
    /// There is no solution, although no givens clash.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// There is more than one solution. A [`Verdict`] shows two.
    #[error("the puzzle has more than one solution")]
    MultipleSolutions,
    /// The search did not finish.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl SolveError {
    /// The same outcome, as a batch reports it.
    pub fn status(self) -> Status {
        match self {
            Self::Clash(_) | Self::NoSolution => Status::None,
            Self::MultipleSolutions => Status::Multiple,
            Self::Stopped(_) => Status::Unknown,
        }
    }
}
