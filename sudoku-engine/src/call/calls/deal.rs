//! Dealing.

use std::ops::Bound;

use crate::board::{Cell, Grid, Puzzle, Symmetry, Variant};
use crate::call::error::{Answer, At};
use crate::call::forms::{Optionally, SeedForm, check_count};
use crate::call::{CallError, ErrorKind, Session};
use crate::deal::{Deal, DealError, Dealer};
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
    pub(super) struct DealOptions {
        /// The level. With `needs`, a `score` or a `rating` it may be left out.
        level: Option<Level>,
        /// The size and the kinds of rule. The default is classic.
        variant: Option<Variant>,
        /// The symmetry of the givens. The default is a half turn, or none with `pattern` or `sparse`.
        symmetry: Option<Symmetry>,
        /// The least and the most givens. Either may be null.
        givens: Option<(Option<usize>, Option<usize>)>,
        /// Whether every given must be needed.
        minimal: Option<bool>,
        /// A technique without which the puzzle cannot be finished.
        needs: Option<Technique>,
        /// The least and the most score. Either may be null.
        score: Option<(Option<f64>, Option<f64>)>,
        /// Whether singles open the puzzle, one key step follows, and singles finish it. This and
        /// the options down to `word_in` take the whole engine.
        pub crafted: Option<bool>,
        /// How many key steps a crafted puzzle has, from 1 to 4.
        pub key_steps: Option<usize>,
        /// Whether a crafted puzzle has few singles to choose from at a time, or many.
        #[cfg_attr(feature = "schema", schemars(with = "Option<crate::deal::PathWidth>"))]
        pub path: Option<String>,
        /// The cells of the givens: `x` or `.` for each cell, or the name of a shape such as `heart`.
        pub pattern: Option<String>,
        /// Whether to swap givens for others until there are very few.
        pub sparse: Option<bool>,
        /// The least and the most ER, by Sudoku Explainer's scale. Either may be null.
        pub rating: Option<(Option<f64>, Option<f64>)>,
        /// A word for the solution to spell, with a different letter for each digit.
        pub word: Option<String>,
        /// Where the solution spells it. The default is a row.
        #[cfg_attr(feature = "schema", schemars(with = "Option<crate::deal::WordPlace>"))]
        pub word_in: Option<String>,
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
    pub(super) struct Dealt {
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
        /// The version of the dealer.
        version: u32,
        /// The word that it hides, if one was asked for.
        #[serde(skip_serializing_if = "Option::is_none")]
        word: Option<HiddenWord>,
    }

    /// The word of a word sudoku.
    pub(super) struct HiddenWord {
        /// What the digits stand for, from 1 up: the symbols to draw the puzzle with.
        pub letters: String,
        /// Where the solution spells it.
        pub cells: Vec<Cell>,
    }
}

/// Reads the options that only the whole engine has.
pub(super) type Wish = fn(&DealOptions, Option<Dealer>) -> Answer<Wished>;
type FindWord = Box<dyn Fn(&Grid) -> Option<HiddenWord>>;

pub(super) struct Wished {
    pub dealer: Dealer,
    pub find_word: FindWord,
}

impl DealOptions {
    fn has_wishes(&self) -> bool {
        let texts = [&self.path, &self.pattern, &self.word, &self.word_in];
        [self.crafted, self.sparse].contains(&Some(true))
            || self.key_steps.is_some()
            || self.rating.is_some()
            || texts.iter().any(|text| text.is_some())
    }
}

/// A dealer, and where it starts.
pub(super) struct Order {
    pub dealer: Dealer,
    pub seed: Seed,
    pub index: u64,
    version: u32,
    find_word: Option<FindWord>,
}

impl Order {
    pub fn new(with: DealOptions, session: &Session) -> Answer<Self> {
        let dealer = match (with.level.or(with.needs.map(Technique::level)), with.score.map(bounds))
        {
            (Some(level), score) => Some(Dealer::new(level).maybe(score, Dealer::score)),
            (None, score) => score.map(Dealer::for_score),
        };
        let (dealer, find_word) = if with.has_wishes() {
            let too_small = || ErrorKind::UnknownCall.because("this deal needs the whole engine");
            let wished = session.calls().wish().ok_or_else(too_small)?(&with, dealer)?;
            (wished.dealer, Some(wished.find_word))
        } else {
            (dealer.ok_or_else(no_level)?, None)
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
        let (seed, index) = (SeedForm::or_random(with.seed)?, with.index.unwrap_or(0));
        Ok(Self {
            dealer,
            seed,
            index,
            version: with.version.unwrap_or(Dealer::VERSION),
            find_word,
        })
    }

    pub fn describe(&self, deal: Deal, index: u64) -> Dealt {
        let (solution, level) = (deal.solution().clone(), self.dealer.level());
        let word = self.find_word.as_ref().and_then(|find| find(&solution));
        Dealt {
            puzzle: deal.into_puzzle(),
            solution,
            level,
            seed: self.seed.to_text(),
            index,
            version: self.version,
            word,
        }
    }
}

pub(super) fn no_level() -> CallError {
    ErrorKind::BadRequest.because("a deal needs a level").at("level")
}

pub(super) fn bounds<T>((least, most): (Option<T>, Option<T>)) -> (Bound<T>, Bound<T>) {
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
    let describe = |(index, deal): (u64, Result<Deal, DealError>)| {
        let dealt = order.describe(deal?, index);
        session.progress.iter().for_each(|watcher| watcher(index - order.index + 1, with.count));
        Ok(dealt)
    };
    (order.index..end).zip(deals).map(describe).collect()
}
