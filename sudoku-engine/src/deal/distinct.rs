//! Dealing a set in which no puzzle comes twice.

use std::{fmt, vec};

use super::{Deal, DealError, Dealer};
use crate::random::Seed;
use crate::solve::Batch;
use crate::transform::Repeats;

/// After so many repeats in a row, the request is taken to have no more puzzles.
const MOST_REPEATS_IN_A_ROW: u64 = 1000;
/// The most indices that are dealt at once: enough for the threads, and few enough to flow.
const LONGEST_RUN: u64 = 64;

/// The puzzles of [`Batch::deal_distinct`], each with its index. It ends after an error.
#[must_use]
pub struct DistinctDeals<'a> {
    batch: &'a Batch,
    dealer: &'a Dealer,
    seed: Seed,
    allows_equivalents: bool,
    seen: Repeats,
    found: u64,
    wanted: u64,
    /// The index of the first of `dealt`, which have yet to be looked at.
    index: u64,
    dealt: vec::IntoIter<Result<Deal, DealError>>,
}

impl Batch {
    /// The first `count` puzzles of `seed`, from the index `start`, that do not
    /// [repeat](Repeats) an earlier one of them. Each is just as [`Dealer::deal`] gives it.
    pub fn deal_distinct<'a>(
        &'a self,
        dealer: &'a Dealer,
        seed: Seed,
        start: u64,
        count: u64,
    ) -> DistinctDeals<'a> {
        DistinctDeals {
            batch: self,
            dealer,
            seed,
            allows_equivalents: false,
            seen: Repeats::new(),
            found: 0,
            wanted: count,
            index: start,
            dealt: vec::IntoIter::default(),
        }
    }
}

impl DistinctDeals<'_> {
    /// Sets whether a puzzle may be an earlier one in disguise. A 4×4 has few that are not.
    pub fn allow_equivalents(self, allows_equivalents: bool) -> Self {
        Self { allows_equivalents, ..self }
    }

    fn next_new(&mut self) -> Result<(u64, Deal), DealError> {
        for _ in 0..MOST_REPEATS_IN_A_ROW {
            if self.dealt.len() == 0 {
                let end = self.index.saturating_add(LONGEST_RUN.min(self.wanted - self.found));
                self.dealt = self.batch.deal(self.dealer, self.seed, self.index..end).into_iter();
            }
            let Some(deal) = self.dealt.next().transpose()? else { break };
            self.index += 1;
            let repeat = self.seen.note(deal.puzzle());
            if repeat.is_none_or(|repeat| self.allows_equivalents && !repeat.is_identical) {
                return Ok((self.index - 1, deal));
            }
        }
        Err(DealError::OnlyRepeats { found: self.found })
    }
}

impl Iterator for DistinctDeals<'_> {
    type Item = Result<(u64, Deal), DealError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = (self.found < self.wanted).then(|| self.next_new())?;
        self.found = if next.is_ok() { self.found + 1 } else { self.wanted };
        Some(next)
    }
}

impl fmt::Debug for DistinctDeals<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "DistinctDeals({} of {})", self.found, self.wanted)
    }
}
