use std::ops::{Bound, Range, RangeBounds};

use super::attempt::attempt;
use super::bespoke::Wishes;
use super::certify::{Deal, certify};
use super::draft::Miss;
use super::layout::has_no_grid;
use super::options::{self, Options};
use super::request::Request;
use super::settle::settle;
use super::stream::stream;
use super::{DealError, score_range};
use crate::board::{Symmetry, Variant};
use crate::logic::{Level, Technique};
use crate::random::Seed;
use crate::solve::{Batch, Cancel, Watcher};

/// What kind of puzzle to deal. It holds no seed and no state, so one dealer can serve any number
/// of threads.
#[derive(Debug, Clone)]
#[must_use]
pub struct Dealer {
    options: Options,
    pub(super) wishes: Wishes,
    /// The builders of `wishes` put their own here.
    pub(super) settle: fn(&Options, &Wishes) -> Result<Request, DealError>,
}

impl Dealer {
    /// The version of the dealer that is used unless another is asked for. It never changes, so a
    /// seed deals the same puzzles in every release.
    pub const VERSION: u32 = options::VERSION;

    /// A dealer of classic puzzles at exactly this level, with givens that look the same after a
    /// half turn.
    pub fn new(level: Level) -> Self {
        let options = Options {
            level,
            variant: Variant::CLASSIC,
            symmetry: Symmetry::default(),
            is_symmetry_stated: false,
            givens: None,
            minimal: false,
            needs: None,
            score: None,
            version: Self::VERSION,
            attempts: None,
            cancel: None,
            watcher: None,
        };
        Self { options, wishes: Wishes::default(), settle: |options, _| settle(options) }
    }

    /// A dealer of classic puzzles with a [score](Dealer::score) in `range`, at whichever level
    /// suits it best.
    pub fn for_score(range: impl RangeBounds<f64>) -> Self {
        Self::new(score_range::level_for(&score_range::closed(&range))).score(range)
    }

    /// The level of its puzzles.
    pub fn level(&self) -> Level {
        self.options.level
    }

    /// Sets the size and the kinds of rule. Regions, cages and marks are dealt with the givens.
    pub fn variant(self, variant: Variant) -> Self {
        Self { options: Options { variant, ..self.options }, ..self }
    }

    /// Sets the symmetry of the givens.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { options: Options { symmetry, is_symmetry_stated: true, ..self.options }, ..self }
    }

    /// Sets how many givens there may be. The default is 32 to 38 for a classic Easy puzzle that
    /// need not be minimal, and otherwise at most 55% of the cells.
    pub fn givens(self, range: impl RangeBounds<usize>) -> Self {
        let least = match range.start_bound() {
            Bound::Included(&least) => least,
            Bound::Excluded(&below) => below.saturating_add(1),
            Bound::Unbounded => 0,
        };
        let givens = match range.end_bound() {
            Bound::Included(&most) => (least, most),
            Bound::Excluded(0) => (least.max(1), 0),
            Bound::Excluded(&above) => (least, above - 1),
            Bound::Unbounded => (least, usize::MAX),
        };
        Self { options: Options { givens: Some(givens), ..self.options }, ..self }
    }

    /// Sets whether every given must be needed: taking one away, with its images under the
    /// symmetry, leaves more than one solution.
    pub fn minimal(self, minimal: bool) -> Self {
        Self { options: Options { minimal, ..self.options }, ..self }
    }

    /// Asks for a puzzle that [needs](crate::Puzzle::needs) `technique`, which the level must allow.
    pub fn needs(self, technique: Technique) -> Self {
        Self { options: Options { needs: Some(technique), ..self.options }, ..self }
    }

    /// Asks for a classic puzzle whose [score](crate::Puzzle::score), by version 1, is in `range`. The
    /// number of givens then has no default limit.
    pub fn score(self, range: impl RangeBounds<f64>) -> Self {
        Self {
            options: Options { score: Some(score_range::closed(&range)), ..self.options },
            ..self
        }
    }

    /// Sets the version of the dealer. Each version deals its own puzzles from a seed, for good.
    pub fn version(self, version: u32) -> Self {
        Self { options: Options { version, ..self.options }, ..self }
    }

    /// Sets how many fresh grids one deal may try. More attempts never change a deal that
    /// succeeded with fewer. The default falls as the grid grows.
    pub fn attempts(self, attempts: u64) -> Self {
        Self { options: Options { attempts: Some(attempts), ..self.options }, ..self }
    }

    /// Ends deals early when `cancel` is raised.
    pub fn cancelled_by(self, cancel: &Cancel) -> Self {
        Self { options: Options { cancel: Some(cancel.clone()), ..self.options }, ..self }
    }

    /// Calls `watcher` before each attempt, on the thread that makes it, with how many have failed
    /// and how many are allowed.
    pub fn on_attempt(self, watcher: impl Fn(u64, u64) + Send + Sync + 'static) -> Self {
        Self { options: Options { watcher: Some(Watcher::new(watcher)), ..self.options }, ..self }
    }

    /// Refuses a request that is known to be impossible, as [`Dealer::deal`] would, but without
    /// dealing.
    pub fn check(&self) -> Result<(), DealError> {
        self.request().map(drop)
    }

    /// Puzzle number `index` of `seed`. It does not depend on any other index being dealt.
    pub fn deal(&self, seed: Seed, index: u64) -> Result<Deal, DealError> {
        deal(&self.request()?, seed, index)
    }

    fn request(&self) -> Result<Request, DealError> {
        (self.settle)(&self.options, &self.wishes)
    }
}

fn deal(request: &Request, seed: Seed, index: u64) -> Result<Deal, DealError> {
    let &Request { variant, level, attempts, .. } = request;
    let maker = request.maker.as_deref();
    let mut random = stream(seed, index, level, variant);
    if let Some(maker) = maker {
        random = maker.stream(random);
    }
    let mut gridless = 0;
    for made in 0..attempts {
        request.go_on()?;
        request.watcher.iter().for_each(|watcher| watcher.tell(made, attempts));
        let draft = match maker {
            Some(maker) => maker.attempt(request, &mut random),
            None => attempt(request, &mut random),
        };
        match draft.and_then(|draft| certify(request, draft)) {
            Ok(deal) => return Ok(deal),
            Err(Miss::Stopped(stopped)) => return Err(stopped.into()),
            // On a larger grid this search is too slow to make before there is cause.
            Err(Miss::NoGrid)
                if made == 0 && has_no_grid(variant.on_one_grid(), 9, &request.solver()) =>
            {
                return Err(DealError::RulesConflict(variant));
            }
            Err(Miss::NoGrid) => gridless += 1,
            Err(Miss::Unfit) => {}
        }
    }
    request.go_on()?;
    Err(if gridless == attempts && attempts > 0 {
        DealError::NoGrid { variant, attempts }
    } else {
        DealError::AttemptsSpent { variant, level, attempts }
    })
}

impl Batch {
    /// The puzzles of `seed` with these indices, each just as [`Dealer::deal`] gives it.
    ///
    /// They are all held in memory, at a few hundred bytes for a classic puzzle, so deal a very
    /// large set one range at a time.
    pub fn deal(
        &self,
        dealer: &Dealer,
        seed: Seed,
        indices: Range<u64>,
    ) -> Vec<Result<Deal, DealError>> {
        let request =
            dealer.request().map(|request| Request { kernel: self.solver.kernel, ..request });
        let indices: Vec<u64> = indices.collect();
        self.map(&indices, |&index| deal(request.as_ref().map_err(DealError::clone)?, seed, index))
    }
}
