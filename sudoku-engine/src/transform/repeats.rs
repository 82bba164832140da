//! Telling which puzzles of a set have come before.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::equivalent::turned_copies;
use super::minlex::minlex;
use super::network;
use crate::board::Puzzle;

/// Remembers puzzles, in a few dozen bytes each, to tell when one comes again, as it was or in
/// disguise.
///
/// Where the rules are houses and limits on cells, a disguise is any moving of cells and renaming
/// of digits that keeps them. With cages, marks or clues it is a turn or a mirror image, and
/// reversing the digits if the rules allow that.
///
/// ```
/// use sudoku_engine::transform::Repeats;
/// use sudoku_engine::{Puzzle, Seed};
///
/// let puzzle: Puzzle = ".1....2..3....3.".parse()?;
/// let mut repeats = Repeats::new();
/// assert_eq!(repeats.note(&puzzle), None);
/// let repeat = repeats.note(&puzzle.random_equivalent(Seed::from(7), 0)).unwrap();
/// assert_eq!((repeat.earlier, repeat.is_identical), (0, false));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Repeats {
    noted: usize,
    /// The number of the first puzzle with each hash.
    as_written: HashMap<u64, usize>,
    in_essence: HashMap<u64, usize>,
}

/// How a puzzle repeats an earlier one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repeat {
    /// Which puzzle, counting those noted from 0: the first that is identical, if any is.
    pub earlier: usize,
    /// Whether they are the very same, and not just equivalent.
    pub is_identical: bool,
}

impl Repeats {
    /// A memory of no puzzles.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds `puzzle`, and says which earlier one it repeats, if any.
    pub fn note(&mut self, puzzle: &Puzzle) -> Option<Repeat> {
        let number = self.noted;
        self.noted += 1;
        let mut earlier = *self.as_written.entry(as_written(puzzle)).or_insert(number);
        let is_identical = earlier < number;
        if !is_identical {
            earlier = *self.in_essence.entry(essence(puzzle)).or_insert(number);
        }
        (earlier < number).then_some(Repeat { earlier, is_identical })
    }
}

/// A hash that equivalent puzzles share.
fn essence(puzzle: &Puzzle) -> u64 {
    match puzzle.as_classic_row() {
        Some(row) => hash(minlex(row)),
        None if network::describes(puzzle.variant()) => network::fingerprint(puzzle),
        None => turned_copies(puzzle).map(|copy| as_written(&copy)).fold(u64::MAX, u64::min),
    }
}

/// A hash of all that a player sees, in which the order of houses and of clues plays no part.
fn as_written(puzzle: &Puzzle) -> u64 {
    let rules = puzzle.rules();
    let houses = rules.houses().iter().map(|house| hash(house.cells()));
    let lists = houses.chain(rules.clues().iter().map(hash)).fold(0, u64::wrapping_add);
    let marks = (rules.cages(), rules.consecutive_marks(), rules.limits(), rules.magic_square());
    hash((puzzle.givens(), rules.variant(), lists, marks))
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
