//! Pictures, as SVG.

use crate::board::{DigitSet, Grid, Puzzle};
use crate::call::Session;
use crate::call::error::{Answer, At};
use crate::call::forms::{Optionally, Unread};
use crate::game::Game;
use crate::logic::{Position, Step};
use crate::render::{Glyphs, Picture, Style};

calls! {
    /// Draws the puzzle as an SVG document, with any digits and notes.
    "puzzle.svg": of_puzzle,
    /// Draws the position as an SVG document, with any step that was found in it.
    "position.svg": of_position,
    /// Draws the game's view as an SVG document.
    "game.svg": of_game,
}

requests! {
    pub(super) struct Styled {
        style: Option<Style>,
    }

    struct OfPuzzle {
        /// Digits to write in its empty cells: a player's progress, or the solution.
        digits: Option<Grid>,
        /// The notes of each cell, in reading order.
        notes: Option<Vec<DigitSet>>,
        /// Shown above the grid.
        title: Option<String>,
        /// Shown below the grid.
        caption: Option<String>,
        style: Option<Style>,
    }

    struct OfPosition {
        /// A step to show.
        step: Option<Unread<Step>>,
        /// The digits to show as given. By default all are.
        givens: Option<Grid>,
        /// Shown above the grid.
        title: Option<String>,
        /// Shown below the grid.
        caption: Option<String>,
        style: Option<Style>,
    }

    struct OfGame {
        /// Shown above the grid.
        title: Option<String>,
        /// Shown below the grid.
        caption: Option<String>,
        style: Option<Style>,
    }
}

pub(super) fn svg(
    picture: Picture,
    [title, caption]: [Option<String>; 2],
    style: Option<Style>,
) -> Answer<String> {
    let picture = picture.maybe(title.as_deref(), Picture::title);
    let picture = picture.maybe(caption.as_deref(), Picture::caption);
    picture.to_svg_with(&style.unwrap_or_default()).at("style.symbols")
}

/// The puzzle with any `digits` and `notes`.
pub(super) fn marked(
    puzzle: &Puzzle,
    digits: Option<Grid>,
    notes: Option<Vec<DigitSet>>,
) -> Answer<Picture> {
    let picture = match &digits {
        Some(digits) => Picture::progress(puzzle, digits).at("digits")?,
        None => Picture::new(puzzle),
    };
    notes.as_deref().into_iter().try_fold(picture, Picture::notes).at("notes")
}

fn of_puzzle(puzzle: &mut Puzzle, with: OfPuzzle, _: &mut Session) -> Answer<String> {
    svg(marked(puzzle, with.digits, with.notes)?, [with.title, with.caption], with.style)
}

fn of_position(position: &mut Position, with: OfPosition, _: &mut Session) -> Answer<String> {
    let step = with.step.map(|step| Step::from_json(&step.text(), position.rules()));
    let picture = match step.transpose().at("step")? {
        Some(step) => Picture::step(position, &step),
        None => Picture::position(position),
    };
    svg(
        picture.maybe(with.givens.as_ref(), Picture::givens),
        [with.title, with.caption],
        with.style,
    )
}

fn of_game(game: &mut Game, with: OfGame, _: &mut Session) -> Answer<String> {
    let picture = Picture::sheet(game.puzzle().rules(), &game.sheet_view())?;
    svg(picture, [with.title, with.caption], with.style)
}

pub(super) fn glyphs(puzzle: &mut Puzzle, with: Styled, _: &mut Session) -> Answer<Glyphs> {
    Ok(Glyphs::new(puzzle.rules(), &with.style.unwrap_or_default()))
}
