//! Meta-sudoku.

use super::picture::svg;
use crate::board::{Grid, Puzzle};
use crate::call::Session;
use crate::call::error::{Answer, At};
use crate::call::forms::{SeedForm, Unread};
use crate::meta::{Border, Fault, Hint, MetaPuzzle, MetaSolution};
use crate::render::{Picture, Style};

calls! {
    /// Deals a meta-sudoku with one solution, and no border or given to spare.
    "meta.deal": deal,
    /// Checks a meta-sudoku's form, and puts its borders in reading order.
    "meta.read": read,
    /// The one way to finish its borders.
    "meta.solve": solve,
    /// Every way to finish its borders.
    "meta.solutions": solutions,
    /// How many ways there are to finish its borders.
    "meta.count": count,
    /// What is wrong with a player's borders, which is nothing if they solve it.
    "meta.check": check,
    /// A border to erase or to draw, or null once all are right.
    "meta.hint": hint,
    /// Draws it as an SVG document, with any borders of a player's.
    "meta.svg": draw,
}

requests! {
    struct Deal {
        /// The same seed and index give the same puzzle for good. The default is a fresh one.
        seed: Option<SeedForm>,
        /// Which of the seed's puzzles, from 0.
        index: Option<u64>,
    }

    struct Set {
        puzzle: Unread<MetaPuzzle>,
    }

    struct Played {
        puzzle: Unread<MetaPuzzle>,
        /// The borders that a player has added.
        drawn: Option<Vec<Border>>,
    }

    struct Shown {
        puzzle: Unread<MetaPuzzle>,
        /// The borders that a player has added.
        drawn: Option<Vec<Border>>,
        /// Shown above the grid.
        title: Option<String>,
        /// Shown below the grid.
        caption: Option<String>,
        style: Option<Style>,
    }
}

replies! {
    /// A meta-sudoku that was dealt, with what it takes to deal it again.
    struct MetaDeal {
        puzzle: MetaPuzzle,
        seed: String,
        index: u64,
    }

    /// One way to finish the borders of a meta-sudoku.
    struct MetaAnswer {
        /// The number of each cell's region, from 0 in reading order.
        regions: Vec<u8>,
        /// All the borders between those.
        borders: Vec<Border>,
        /// The jigsaw sudoku that they make.
        puzzle: Puzzle,
        /// Its one solution.
        solution: Grid,
    }
}

impl From<MetaSolution> for MetaAnswer {
    fn from(it: MetaSolution) -> Self {
        let (regions, puzzle) = (it.regions().into(), it.puzzle());
        Self { regions, borders: it.borders(), puzzle, solution: it.solution().clone() }
    }
}

impl Unread<MetaPuzzle> {
    fn read(&self) -> Answer<MetaPuzzle> {
        self.text().parse().at("puzzle")
    }
}

fn deal(with: Deal, _: &mut Session) -> Answer<MetaDeal> {
    let (seed, index) = (SeedForm::or_random(with.seed)?, with.index.unwrap_or(0));
    Ok(MetaDeal { puzzle: MetaPuzzle::deal(seed, index), seed: seed.to_text(), index })
}

fn read(with: Set, _: &mut Session) -> Answer<MetaPuzzle> {
    with.puzzle.read()
}

fn solve(with: Set, _: &mut Session) -> Answer<MetaAnswer> {
    Ok(with.puzzle.read()?.solve()?.into())
}

fn solutions(with: Set, _: &mut Session) -> Answer<Vec<MetaAnswer>> {
    Ok(with.puzzle.read()?.solutions().into_iter().map(MetaAnswer::from).collect())
}

fn count(with: Set, _: &mut Session) -> Answer<usize> {
    Ok(with.puzzle.read()?.solutions().len())
}

fn check(with: Played, _: &mut Session) -> Answer<Vec<Fault>> {
    Ok(with.puzzle.read()?.check(&with.drawn.unwrap_or_default()))
}

fn hint(with: Played, _: &mut Session) -> Answer<Option<Hint>> {
    Ok(with.puzzle.read()?.hint(&with.drawn.unwrap_or_default())?)
}

fn draw(with: Shown, _: &mut Session) -> Answer<String> {
    let picture = Picture::meta(&with.puzzle.read()?, &with.drawn.unwrap_or_default());
    svg(picture, [with.title, with.caption], with.style)
}
