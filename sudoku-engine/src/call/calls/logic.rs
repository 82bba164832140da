//! Grading, scoring and explaining a puzzle.

use crate::board::Puzzle;
use crate::call::Session;
use crate::call::error::Answer;
use crate::call::forms::{Nothing, Within};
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
}

requests! {
    struct Needs {
        technique: Technique,
        /// The most steps of work.
        budget: Option<u64>,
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
        self.techniques.unwrap_or(TechniqueSet::ALL)
            & self.up_to.map_or(TechniqueSet::ALL, TechniqueSet::up_to)
    }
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
