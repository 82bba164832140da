//! The bespoke options as they were given.

use std::ops::RangeInclusive;

use super::{PathWidth, Pattern, Word};

#[derive(Debug, Clone, Default)]
pub(in crate::deal) struct Wishes {
    pub crafted: bool,
    pub key_steps: Option<usize>,
    pub path: Option<PathWidth>,
    pub pattern: Option<Pattern>,
    pub sparse: bool,
    pub rating: Option<RangeInclusive<f64>>,
    pub word: Option<Word>,
}
