//! From wishes to a request: refusing those that cannot be met, and filling in their defaults.

use super::craft::Craft;
use super::order::{LEAST_HIGH_RATING, Order, Search};
use super::{Pattern, Wishes, Word, WordPlace, rating_range};
use crate::board::{RuleKind, Symmetry, Variant};
use crate::deal::options::Options;
use crate::deal::request::Request;
use crate::deal::{self, DealError};
use crate::solve::{Budget, Solver};

/// The default for the most givens of a sparse puzzle.
const SPARSE_GIVENS: usize = 20;

pub(in crate::deal) fn settle(options: &Options, wishes: &Wishes) -> Result<Request, DealError> {
    let Wishes { crafted, key_steps, path, pattern, sparse, rating, word } = wishes;
    let &Options { variant, level, needs, .. } = options;
    let is_crafted = *crafted || key_steps.is_some() || path.is_some();
    let asked = [
        ("crafted", is_crafted),
        ("pattern", pattern.is_some()),
        ("sparse", *sparse),
        ("rating", rating.is_some()),
        ("word", word.is_some()),
    ];
    let asked: Vec<&str> = asked.into_iter().filter_map(|(name, is)| is.then_some(name)).collect();
    if asked.is_empty() {
        return deal::settle::settle(options);
    }
    asked.iter().try_for_each(|&option| check_rules(option, variant).map_err(refuse(option)))?;

    let rating = rating.as_ref().map(|range| rating_range::settle(level, range));
    let rating = rating.transpose().map_err(refuse("rating"))?;
    let is_high = rating.as_ref().is_some_and(|range| *range.start() >= LEAST_HIGH_RATING);
    let search = match pattern {
        Some(_) if *sparse => return Err(refuse("sparse")("a pattern fixes the givens".into())),
        Some(pattern) => Search::Pattern(pattern.clone()),
        None if *sparse => Search::Sparse,
        None if is_high => Search::Ascend,
        None => Search::Dig,
    };
    let mut ordinary = options.clone();
    match &search {
        Search::Pattern(pattern) => fit_to(pattern, &mut ordinary).map_err(refuse("pattern"))?,
        Search::Sparse => thin_out(&mut ordinary).map_err(refuse("sparse"))?,
        Search::Ascend | Search::Dig => {}
    }
    word.iter().try_for_each(|word| check_word(word, variant, &search)).map_err(refuse("word"))?;
    let attempts = match search {
        Search::Pattern(_) if variant == Variant::CLASSIC && !is_high => Some(2000),
        Search::Pattern(_) | Search::Sparse | Search::Ascend => Some(200),
        // Some ratings turn up once in 100,000 grids.
        Search::Dig => rating.as_ref().map(|_| 3_000_000),
    };
    ordinary.attempts = options.attempts.or(attempts);
    let request = deal::settle::settle(&ordinary)?;

    let craft = is_crafted.then(|| Craft::new(level, needs, key_steps.unwrap_or(1), *path));
    let craft = craft.transpose().map_err(refuse("crafted"))?;
    // What a seed deals must not hang on how far a budget goes.
    let budget = options.cancel.iter().fold(Budget::unlimited(), Budget::cancelled_by);
    let rater = Solver::new().budget(budget);
    let order = Order { search, craft, rating, word: word.clone(), rater };
    Ok(Request { maker: Some(Box::new(order)), ..request })
}

fn refuse(option: &'static str) -> impl Fn(String) -> DealError {
    move |cause| DealError::OptionRefused { option, cause }
}

fn check_rules(option: &str, variant: Variant) -> Result<(), String> {
    let takes = match option {
        "sparse" | "rating" if variant != Variant::CLASSIC => "classic 9×9 puzzles",
        _ if !variant.has_only_houses() || variant.side() > variant.size() => {
            "one grid whose rules are all houses"
        }
        _ => return Ok(()),
    };
    Err(format!("it is for {takes}, and not for {}", variant.in_words()))
}

/// Gives `options` the number of givens and the symmetry that `pattern` implies.
fn fit_to(pattern: &Pattern, options: &mut Options) -> Result<(), String> {
    let (variant, count) = (options.variant, pattern.cells().len());
    let (size, drawn) = (variant.size(), pattern.size());
    let fewest = if variant == Variant::CLASSIC { 17 } else { size - 1 };
    let symmetry = stated_symmetry(options);
    if drawn != size {
        Err(format!("it is {drawn}×{drawn}, and the grid is {size}×{size}"))
    } else if count < fewest {
        Err(format!("it has {count} givens, and one solution takes at least {fewest}"))
    } else if count == size * size {
        Err("it leaves no cell to fill".into())
    } else if let Some(lines) = pattern.swappable_lines(variant) {
        Err(format!("{lines} are empty and cross the same boxes, so they could swap places"))
    } else if !pattern.has(symmetry) {
        Err(format!("it does not have {symmetry} symmetry"))
    } else if options.givens.is_some_and(|(least, most)| !(least..=most).contains(&count)) {
        Err(format!("it has {count} givens, which is not a number that was asked for"))
    } else {
        (options.symmetry, options.givens) = (symmetry, Some((count, count)));
        Ok(())
    }
}

fn thin_out(options: &mut Options) -> Result<(), String> {
    options.givens.get_or_insert((0, SPARSE_GIVENS));
    let symmetry = stated_symmetry(options);
    options.symmetry = symmetry;
    if symmetry.orbits(Variant::CLASSIC).iter().any(|orbit| orbit.len() > 2) {
        return Err(format!(
            "it swaps one or two givens at a time, which cannot keep {symmetry} symmetry"
        ));
    }
    Ok(())
}

fn stated_symmetry(options: &Options) -> Symmetry {
    if options.is_symmetry_stated { options.symmetry } else { Symmetry::None }
}

fn check_word(word: &Word, variant: Variant, search: &Search) -> Result<(), String> {
    let (letters, size) = (word.size(), variant.size());
    if letters != size {
        Err(format!("it has {letters} letters, and the grid has {size} digits"))
    } else if word.place == WordPlace::Row || variant.has(RuleKind::Diagonal) {
        Ok(())
    } else if !variant.is_plain() {
        Err("with these rules, hide it in a row, or add the diagonal rule".into())
    } else if !matches!(search, Search::Dig) {
        Err("with a pattern, few givens or a high rating, it can be hidden only in a row".into())
    } else {
        Ok(())
    }
}
