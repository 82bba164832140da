//! Grading, scoring and explaining a puzzle.

pub(super) mod words;

use crate::board::{Cage, DigitSet, Puzzle, Variant};
use crate::call::error::Answer;
use crate::call::forms::{Nothing, Within};
use crate::call::{ErrorKind, Session};
use crate::logic::{Explanation, Level, Score, ScoreVersion, Technique, TechniqueSet};

calls! {
    /// Its level: the lowest whose techniques finish it.
    "puzzle.grade": grade,
    /// Whether it cannot be finished without a technique.
    "puzzle.needs": needs,
    /// How much effort a classic puzzle takes a person.
    "puzzle.score": score,
    /// The steps from its givens to its one solution, or as far as the techniques go.
    "puzzle.explain": explain,
    /// Every technique, in the order in which they are tried.
    "techniques": techniques,
    /// Every set of different digits that fills a cage and comes to its total.
    "combinations": combinations,
    /// Makes a catalogue: the engine's for a language, or your own from Fluent text.
    "catalogue.new": words::new,
    /// Some words as text.
    "catalogue.text": words::text,
    /// Any of the engine's JSON, such as a step or a table's reply, with its text in this language.
    "catalogue.translate": words::translate,
    /// The title and the description of each technique, rule and level.
    "catalogue.glossary": words::glossary,
    /// The keys of the messages that it gives in English, for want of its own.
    "catalogue.missing": words::missing,
    /// The Fluent text of each catalogue in this build, by language.
    "languages": words::languages,
}

requests! {
    struct Needs {
        technique: Technique,
        /// The most steps of work.
        budget: Option<u64>,
    }

    struct Filling {
        cage: Cage,
        /// The side of the grid, which is its largest digit. The default is 9.
        size: Option<usize>,
    }

    struct Scoring {
        /// The version of the score. Each gives a puzzle the same score for good.
        version: Option<ScoreVersion>,
        /// The most steps of work.
        budget: Option<u64>,
    }

    pub(super) struct Reasoning {
        /// The techniques that may be used. The default is all of them.
        techniques: Option<TechniqueSet>,
        /// The hardest level whose techniques may be used.
        up_to: Option<Level>,
        /// The most steps of work.
        pub budget: Option<u64>,
    }
}

impl Reasoning {
    pub(super) fn techniques(&self) -> TechniqueSet {
        allowed(self.techniques, self.up_to)
    }
}

/// Those of `techniques` that are `up_to` a level. Either may be left out.
pub(super) fn allowed(techniques: Option<TechniqueSet>, up_to: Option<Level>) -> TechniqueSet {
    techniques.unwrap_or(TechniqueSet::ALL) & up_to.map_or(TechniqueSet::ALL, TechniqueSet::up_to)
}

replies! {
    /// A way of making a deduction.
    struct TechniqueInfo {
        /// Its name in requests and steps.
        name: Technique,
        /// Its name as a heading.
        title: &'static str,
        /// The lowest level that may use it.
        level: Level,
    }
}

fn grade(puzzle: &mut Puzzle, with: Within, session: &mut Session) -> Answer<Level> {
    Ok(session.solver(with.budget).grade(puzzle)?)
}

fn needs(puzzle: &mut Puzzle, with: Needs, session: &mut Session) -> Answer<bool> {
    Ok(session.solver(with.budget).needs(puzzle, with.technique)?)
}

fn score(puzzle: &mut Puzzle, with: Scoring, session: &mut Session) -> Answer<Score> {
    Ok(session.solver(with.budget).score(puzzle, with.version.unwrap_or_default())?)
}

fn explain(puzzle: &mut Puzzle, with: Reasoning, session: &mut Session) -> Answer<Explanation> {
    Ok(session.solver(with.budget).explain(puzzle, with.techniques())?)
}

fn techniques(_: Nothing, _: &mut Session) -> Answer<Vec<TechniqueInfo>> {
    let info = |name: Technique| TechniqueInfo { name, title: name.title(), level: name.level() };
    Ok(TechniqueSet::ALL.iter().map(info).collect())
}

fn combinations(with: Filling, _: &mut Session) -> Answer<Vec<DigitSet>> {
    let size = with.size.unwrap_or(9);
    Variant::jigsaw(size).map_err(|error| ErrorKind::InvalidArgument.because(error).at("size"))?;
    Ok(with.cage.combinations(size))
}
