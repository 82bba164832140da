//! The dealing that a solo game can do without.

use super::deal::{DealOptions, Dealt, HiddenWord, Order, Wished, bounds, no_level};
use crate::board::Grid;
use crate::call::error::{Answer, At};
use crate::call::forms::{Optionally, check_count};
use crate::call::{ErrorKind, Session};
use crate::deal::{Dealer, Pattern, Word};

calls! {
    /// Deals puzzles at rising indices, passing over each that repeats an earlier one or is
    /// equivalent to it. If there are too few, the call fails.
    "deal.distinct": deal_distinct,
}

requests! {
    struct DealDistinct {
        /// The first puzzle.
        first: DealOptions,
        /// How many to deal.
        count: u64,
        /// Whether a puzzle may be an earlier one in disguise. A 4×4 has few that are not.
        allow_equivalents: Option<bool>,
        /// How many threads to use. The default is one for each core.
        threads: Option<usize>,
    }
}

fn deal_distinct(with: DealDistinct, session: &mut Session) -> Answer<Vec<Dealt>> {
    let (order, count) = (Order::new(with.first, session)?, check_count(with.count).at("count")?);
    let batch = session.batch(None, with.threads);
    let deals = batch.deal_distinct(&order.dealer, order.seed, order.index, count);
    let describe = |(done, dealt)| {
        let (index, deal) = dealt?;
        session.progress.iter().for_each(|watcher| watcher(done, count));
        Ok(order.describe(deal, index))
    };
    (1..).zip(deals.allow_equivalents(with.allow_equivalents == Some(true))).map(describe).collect()
}

/// Gives the options that take a search of their own to `dealer`, if a level or a score made one.
pub(super) fn wish(with: &DealOptions, dealer: Option<Dealer>) -> Answer<Wished> {
    let dealer = match (dealer, with.rating.map(bounds)) {
        (Some(dealer), rating) => dealer.maybe(rating, Dealer::rating),
        (None, rating) => Dealer::for_rating(rating.ok_or_else(no_level)?),
    };
    let word = match (parse::<Word>(&with.word, "word")?, parse(&with.word_in, "word_in")?) {
        (None, Some(_)) => {
            return Err(ErrorKind::BadRequest.because("there is no word").at("word_in"));
        }
        (word, place) => word.map(|word| word.placed(place.unwrap_or_default())),
    };
    let dealer = dealer
        .maybe(with.crafted, Dealer::crafted)
        .maybe(with.key_steps, Dealer::key_steps)
        .maybe(parse(&with.path, "path")?, Dealer::path)
        .maybe(parse::<Pattern>(&with.pattern, "pattern")?, Dealer::pattern)
        .maybe(with.sparse, Dealer::sparse)
        .maybe(word.clone(), Dealer::word);
    let find_word = Box::new(move |solution: &Grid| {
        let word = word.as_ref()?;
        Some(HiddenWord { letters: word.letters(), cells: word.cells_in(solution)? })
    });
    Ok(Wished { dealer, find_word })
}

fn parse<T: std::str::FromStr<Err: std::fmt::Display>>(
    text: &Option<String>,
    field: &'static str,
) -> Answer<Option<T>> {
    let parsed = text.as_deref().map(str::parse).transpose();
    parsed.map_err(|error| ErrorKind::InvalidArgument.because(error).at(field))
}
