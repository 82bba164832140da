//! A dealer's options, as they were given.

use std::ops::RangeInclusive;

use crate::board::{Symmetry, Variant};
use crate::logic::{Level, Technique};
use crate::solve::{Cancel, Watcher};

/// The default version of the dealer, and so far the only one.
pub(super) const VERSION: u32 = 1;

#[derive(Debug, Clone)]
pub(super) struct Options {
    pub(super) level: Level,
    pub(super) variant: Variant,
    pub(super) symmetry: Symmetry,
    pub(super) is_symmetry_stated: bool,
    /// The least and the most, where they are stated.
    pub(super) givens: Option<(usize, usize)>,
    pub(super) minimal: bool,
    pub(super) needs: Option<Technique>,
    pub(super) score: Option<RangeInclusive<f64>>,
    pub(super) version: u32,
    pub(super) attempts: Option<u64>,
    pub(super) cancel: Option<Cancel>,
    pub(super) watcher: Option<Watcher>,
}
