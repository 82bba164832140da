//! The builders of the bespoke options. Only they name `bespoke::settle`, so a program that calls
//! none of them has none of that code.

use std::ops::RangeBounds;

use super::bespoke::{self, Wishes, rating_range};
use super::{Dealer, PathWidth, Pattern, Word, score_range};

impl Dealer {
    /// A dealer of classic puzzles with a [rating](Dealer::rating) in `range`, at whichever level
    /// suits it best.
    pub fn for_rating(range: impl RangeBounds<f64>) -> Self {
        Self::new(rating_range::level_for(&score_range::closed(&range))).rating(range)
    }

    /// Sets whether the puzzle has a designed path. Singles open it, and then stall where nothing
    /// simpler than its *key step* does anything. That one step lets singles finish it.
    ///
    /// A key step is of the technique that is [needed](Dealer::needs), or else of the level.
    pub fn crafted(self, crafted: bool) -> Self {
        self.wish(|wishes| wishes.crafted = crafted)
    }

    /// Asks for a [crafted](Dealer::crafted) puzzle with from 1 to 4 key steps, and singles between.
    pub fn key_steps(self, count: usize) -> Self {
        self.wish(|wishes| wishes.key_steps = Some(count))
    }

    /// Asks for a [crafted](Dealer::crafted) puzzle with few singles to choose from, or many.
    pub fn path(self, width: PathWidth) -> Self {
        self.wish(|wishes| wishes.path = Some(width))
    }

    /// Asks for givens in exactly the cells of `pattern`. There is then no default symmetry.
    pub fn pattern(self, pattern: impl Into<Pattern>) -> Self {
        self.wish(|wishes| wishes.pattern = Some(pattern.into()))
    }

    /// Sets whether to swap givens for others until a classic puzzle has very few: by default at
    /// most 20, with no symmetry.
    pub fn sparse(self, sparse: bool) -> Self {
        self.wish(|wishes| wishes.sparse = sparse)
    }

    /// Asks for a classic puzzle whose [ER](crate::rate::Rating::er), by version 1, is in `range`.
    pub fn rating(self, range: impl RangeBounds<f64>) -> Self {
        self.wish(|wishes| wishes.rating = Some(score_range::closed(&range)))
    }

    /// Asks for a puzzle whose solution spells `word`.
    pub fn word(self, word: Word) -> Self {
        self.wish(|wishes| wishes.word = Some(word))
    }

    fn wish(mut self, change: impl FnOnce(&mut Wishes)) -> Self {
        change(&mut self.wishes);
        self.settle = bespoke::settle;
        self
    }
}
