//! Wishes that can be met: how to look for the puzzle, and how to know it.

use std::ops::RangeInclusive;

use super::craft::Craft;
use super::{Pattern, Word, rating_range};
use crate::board::Puzzle;
use crate::deal::draft::{Draft, Miss, require};
use crate::deal::request::Request;
use crate::logic::Grader;
use crate::random::Random;
use crate::rate::RatingVersion;
use crate::solve::Solver;

/// From this rating up, in tenths, fresh grids are too seldom hard enough.
pub(super) const LEAST_HIGH_RATING: u8 = 85;

pub(super) struct Order {
    pub(super) search: Search,
    pub(super) craft: Option<Craft>,
    /// In tenths.
    pub(super) rating: Option<RangeInclusive<u8>>,
    pub(super) word: Option<Word>,
    pub(super) rater: Solver,
}

pub(super) enum Search {
    /// As for any puzzle.
    Dig,
    Pattern(Pattern),
    Sparse,
    /// Towards a high rating.
    Ascend,
}

impl Order {
    /// The name of its share of a seed's randomness. Each pattern, word and rating has its own
    /// grids, or the sections of a book would share theirs.
    pub(super) fn name(&self) -> String {
        let mut name = match &self.search {
            Search::Dig | Search::Ascend => String::from("bespoke"),
            Search::Pattern(pattern) => pattern.to_string(),
            Search::Sparse => String::from("sparse"),
        };
        name.extend(self.craft.iter().map(Craft::name));
        name.extend(self.rating.iter().map(|range| format!(" {}-{}", range.start(), range.end())));
        name.extend(self.word.iter().map(|word| format!(" {word} {}", word.place)));
        name
    }

    /// The range of ratings, if it takes climbing.
    pub(super) fn high_rating(&self) -> Option<&RangeInclusive<u8>> {
        self.rating.as_ref().filter(|range| *range.start() >= LEAST_HIGH_RATING)
    }

    /// The ER of `puzzle` in tenths, unless it is above the range or the deal is cancelled.
    pub(super) fn rate(&self, puzzle: &Puzzle) -> Option<u8> {
        let ceiling = rating_range::rating(*self.rating.as_ref()?.end());
        Some(self.rater.rate_up_to(puzzle, RatingVersion::V1, ceiling).ok()??.tenths()[0])
    }

    /// Passes a `draft` with one solution if it is all that was asked for, and hides the word in it.
    pub(super) fn finish(
        &self,
        request: &Request,
        grader: &Grader,
        mut draft: Draft,
        random: &mut Random,
    ) -> Result<Draft, Miss> {
        let givens = draft.givens.values();
        require(request.givens.contains(&draft.givens.filled()))?;
        require(self.craft.iter().all(|craft| craft.distance(grader, givens) == Some(0)))?;
        require(request.is_met_by(grader, givens))?;
        // A rating can change with the names of the digits, so it comes after.
        self.word.iter().try_for_each(|word| word.hide_in(&mut draft, random))?;
        let puzzle = Puzzle::from_valid(draft.rules.clone(), draft.givens.clone());
        require(!request.minimal || request.solver().needs_each(&puzzle, request.symmetry)?)?;
        let is_in =
            |range: &RangeInclusive<u8>| self.rate(&puzzle).is_some_and(|it| range.contains(&it));
        require(self.rating.as_ref().is_none_or(is_in))?;
        Ok(draft)
    }
}
