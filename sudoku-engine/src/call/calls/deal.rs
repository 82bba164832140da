//! Dealing.

use std::ops::Bound;

use crate::board::{Grid, Puzzle, Symmetry, Variant};
use crate::call::error::{Answer, At};
use crate::call::forms::{Optionally, SeedForm, check_count};
use crate::call::{ErrorKind, Session};
use crate::deal::{Deal, Dealer};
use crate::logic::{Level, Technique};
use crate::random::Seed;

calls! {
    /// Deals a puzzle with one solution, at exactly the level asked for.
    "deal": deal,
    /// Deals puzzles at consecutive indices. If any fails, the call does.
    "deal.many": deal_many,
}

requests! {
    /// What to deal.
    struct DealOptions {
        /// The level. With a `score` it may be left out.
        level: Option<Level>,
        /// The size and the kinds of rule. The default is classic.
        variant: Option<Variant>,
        /// The symmetry of the givens. The default is a half turn.
        symmetry: Option<Symmetry>,
        /// The least and the most givens. Either may be null.
        givens: Option<(Option<usize>, Option<usize>)>,
        /// Whether every given must be needed.
        minimal: Option<bool>,
        /// A technique without which the puzzle cannot be finished.
        needs: Option<Technique>,
        /// The least and the most score. Either may be null.
        score: Option<(Option<f64>, Option<f64>)>,
        /// The version of the dealer. Each deals its own puzzles from a seed, for good.
        version: Option<u32>,
        /// How many fresh grids may be tried.
        attempts: Option<u64>,
        /// The same seed, index and options deal the same puzzle everywhere. The default is fresh.
        seed: Option<SeedForm>,
        /// Which of the seed's puzzles, from 0.
        index: Option<u64>,
    }

    struct DealMany {
        /// The first puzzle.
        first: DealOptions,
        /// How many to deal.
        count: u64,
        /// How many threads to use. The default is one for each core.
        threads: Option<usize>,
    }
}

replies! {
    /// A puzzle that was dealt.
    #[cfg_attr(feature = "schema", schemars(rename = "Deal"))]
    struct Dealt {
        /// The puzzle.
        puzzle: Puzzle,
        /// Its one solution.
        solution: Grid,
        /// Its level.
        level: Level,
        /// The seed, with which it can be dealt again.
        seed: String,
        /// Its index.
        index: u64,
    }
}

/// A dealer, and where it starts.
struct Order {
    dealer: Dealer,
    seed: Seed,
    index: u64,
}

impl Order {
    fn new(with: DealOptions, session: &Session) -> Answer<Self> {
        let dealer = match (with.level, with.score.map(bounds)) {
            (Some(level), score) => Dealer::new(level).maybe(score, Dealer::score),
            (None, Some(score)) => Dealer::for_score(score),
            (None, None) => {
                return Err(ErrorKind::BadRequest.because("a deal needs a level").at("level"));
            }
        };
        let dealer = dealer
            .maybe(with.variant, Dealer::variant)
            .maybe(with.symmetry, Dealer::symmetry)
            .maybe(with.givens.map(bounds), Dealer::givens)
            .maybe(with.minimal, Dealer::minimal)
            .maybe(with.needs, Dealer::needs)
            .maybe(with.version, Dealer::version)
            .maybe(with.attempts, Dealer::attempts)
            .maybe(session.cancel.as_ref(), Dealer::cancelled_by);
        dealer.check()?;
        Ok(Self { dealer, seed: SeedForm::or_random(with.seed)?, index: with.index.unwrap_or(0) })
    }

    fn describe(&self, deal: Deal, index: u64) -> Dealt {
        let (solution, level) = (deal.solution().clone(), self.dealer.level());
        Dealt { puzzle: deal.into_puzzle(), solution, level, seed: self.seed.to_text(), index }
    }
}

fn bounds<T>((least, most): (Option<T>, Option<T>)) -> (Bound<T>, Bound<T>) {
    [least, most].map(|end| end.map_or(Bound::Unbounded, Bound::Included)).into()
}

fn deal(with: DealOptions, session: &mut Session) -> Answer<Dealt> {
    let mut order = Order::new(with, session)?;
    if let Some(watcher) = session.progress.clone() {
        order.dealer = order.dealer.on_attempt(move |failed, allowed| watcher(failed, allowed));
    }
    Ok(order.describe(order.dealer.deal(order.seed, order.index)?, order.index))
}

fn deal_many(with: DealMany, session: &mut Session) -> Answer<Vec<Dealt>> {
    let order = Order::new(with.first, session)?;
    let past_the_end =
        || ErrorKind::InvalidArgument.because("the indices run past 2⁶⁴").at("count");
    let end =
        order.index.checked_add(check_count(with.count).at("count")?).ok_or_else(past_the_end)?;
    let deals = session.batch(None, with.threads).deal(&order.dealer, order.seed, order.index..end);
    (order.index..end).zip(deals).map(|(index, deal)| Ok(order.describe(deal?, index))).collect()
}
