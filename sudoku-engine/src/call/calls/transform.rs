//! Puzzles that are made from another.

use crate::board::{Puzzle, Symmetry};
use crate::call::Session;
use crate::call::error::Answer;
use crate::call::forms::{Nothing, Optionally, SeedForm, Within};
use crate::transform::Minimiser;

calls! {
    /// The form that all of a classic puzzle's equivalents share.
    "puzzle.canonical": canonical,
    /// The same puzzle in disguise, with its digits, rows and columns moved.
    "puzzle.random_equivalent": random_equivalent,
    /// A puzzle with the same solution in which every given is needed.
    "puzzle.minimise": minimise,
    /// Whether every given is needed.
    "puzzle.is_minimal": is_minimal,
    /// The symmetry of the pattern of givens.
    "puzzle.symmetry": symmetry,
}

requests! {
    struct Disguise {
        /// The default is fresh.
        seed: Option<SeedForm>,
        /// Which of the seed's equivalents, from 0.
        index: Option<u64>,
    }

    struct Minimise {
        /// A symmetry of the givens to keep.
        symmetry: Option<Symmetry>,
        /// It sets the order in which givens are tried. The default is 0.
        seed: Option<SeedForm>,
        /// The most steps of work for each given.
        budget: Option<u64>,
    }
}

fn canonical(puzzle: &mut Puzzle, _: Nothing, _: &mut Session) -> Answer<Puzzle> {
    Ok(puzzle.canonical()?)
}

fn random_equivalent(puzzle: &mut Puzzle, with: Disguise, _: &mut Session) -> Answer<Puzzle> {
    Ok(puzzle.random_equivalent(SeedForm::or_random(with.seed)?, with.index.unwrap_or(0)))
}

fn minimise(puzzle: &mut Puzzle, with: Minimise, session: &mut Session) -> Answer<Puzzle> {
    let minimiser = Minimiser::new()
        .solver(session.solver(with.budget))
        .maybe(with.symmetry, Minimiser::symmetry)
        .maybe(with.seed.map(|seed| seed.0), Minimiser::seed);
    Ok(minimiser.minimise(puzzle)?)
}

fn is_minimal(puzzle: &mut Puzzle, with: Within, session: &mut Session) -> Answer<bool> {
    Ok(session.solver(with.budget).is_minimal(puzzle)?)
}

fn symmetry(puzzle: &mut Puzzle, _: Nothing, _: &mut Session) -> Answer<Symmetry> {
    Ok(puzzle.symmetry())
}
