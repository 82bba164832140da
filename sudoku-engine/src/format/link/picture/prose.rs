//! The rules as a setter wrote them. Their words only suggest what to test, and never decide.

use super::sense::{Means, SENSES, UNDRAWN};
use crate::board::{Limit, RuleKind, Rules};

/// No setter writes more, and each sentence is searched many times.
const MOST_BYTES: usize = 20_000;
const QUOTED_CHARS: usize = 160;

pub(in crate::format::link) struct Prose<'a> {
    /// Each as it was written, and in lower case.
    sentences: Vec<(&'a str, String)>,
}

impl<'a> Prose<'a> {
    pub(in crate::format::link) fn new(text: &'a str) -> Self {
        let sentences =
            text[..text.floor_char_boundary(MOST_BYTES)].split(['.', '\n', ';']).map(str::trim);
        let sentences =
            sentences.map(|it| (it, it.to_lowercase() + " ")).filter(|it| !is_routine(&it.1));
        Self { sentences: sentences.collect() }
    }

    /// Whether it says more than that this is a sudoku.
    pub(in crate::format::link) fn says_anything(&self) -> bool {
        !self.sentences.is_empty()
    }

    /// Whether one sentence has a word from each of these lists.
    pub(super) fn says(&self, lists: &[&[&str]]) -> bool {
        self.sentences
            .iter()
            .any(|(_, sentence)| lists.iter().all(|words| has_any(sentence, words)))
    }

    /// Whether it says that all of some marks are given, and does not deny it.
    pub(super) fn gives_all(&self, marks: &[&str]) -> bool {
        let claims = |it: &str| {
            has_any(it, &["all "]) && has_any(it, &["given", "shown", "marked"])
                || has_any(it, &["negative"])
        };
        let mut sentences = self.sentences.iter().map(|(_, sentence)| sentence);
        sentences.any(|it| claims(it) && has_any(it, marks) && !has_any(it, &["not ", "no "]))
    }

    /// The longest sentence that speaks of none of `rules`, and so may state another.
    pub(in crate::format::link) fn beyond(&self, rules: &Rules) -> Option<String> {
        let is_there = |means| match means {
            Means::Rule(rule, _) => rules.variant().has(rule),
            Means::Limit(Limit::Odd | Limit::Even) => rules.variant().has(RuleKind::OddEven),
            _ => false,
        };
        let senses = SENSES.iter().flat_map(|(_, senses)| *senses).chain(UNDRAWN);
        let known: Vec<&str> =
            senses.filter(|it| is_there(it.means)).flat_map(|it| it.words).copied().collect();
        let strangeness = |(_, it): &&(&str, String)| {
            (!has_any(it, &["sudoku", "each row", "every row"]), !has_any(it, &known), it.len())
        };
        let (sentence, _) = self.sentences.iter().max_by_key(strangeness)?;
        let cut = sentence.chars().nth(QUOTED_CHARS).map(|_| '…');
        Some(sentence.chars().take(QUOTED_CHARS).chain(cut).collect())
    }
}

/// Whether a word of `sentence` starts with one of `words`.
fn has_any(sentence: &str, words: &[&str]) -> bool {
    let mut found = words.iter().flat_map(|word| sentence.match_indices(word));
    found.any(|(at, _)| !sentence[..at].ends_with(char::is_alphabetic))
}

fn is_routine(sentence: &str) -> bool {
    let routine = ["", "normal", "standard", "classic", "sudoku", "rules", "apply", "x"];
    sentence.split(|it: char| !it.is_alphabetic()).all(|word| routine.contains(&word))
}
