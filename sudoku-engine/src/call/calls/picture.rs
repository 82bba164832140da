//! Pictures, as SVG.

use crate::board::{DigitSet, Grid, Puzzle};
use crate::call::Session;
use crate::call::error::{Answer, At};
use crate::call::forms::{Optionally, Unread};
use crate::game::Game;
use crate::logic::{Position, Step};
use crate::render::{Glyphs, LineWeight, NoteStyle, Picture, Style, Symbols, Theme};

calls! {
    /// Draws the puzzle as an SVG document, with any digits and notes.
    "puzzle.svg": of_puzzle,
    /// Draws the position as an SVG document, with any step that was found in it.
    "position.svg": of_position,
    /// Draws the game's view as an SVG document.
    "game.svg": of_game,
}

requests! {
    /// How a grid is drawn.
    #[derive(Default)]
    #[cfg_attr(feature = "schema", schemars(rename = "Style"))]
    pub(super) struct StyleForm {
        /// What stands for each digit: `digits`, `numbers`, `letters`, `colours`, a character for
        /// each, or words or `#rrggbb` colours with commas between them.
        symbols: Option<String>,
        /// How notes and candidates are shown.
        notes: Option<NoteStyle>,
        /// Whether to use colour, or only black and greys.
        colour: Option<bool>,
        /// Whether to number the rows and columns. By default only the picture of a step does.
        coordinates: Option<bool>,
        /// How thick the lines are. By default they are heavy only in large print.
        lines: Option<LineWeight>,
        /// Whether the givens are bold. By default they are in large print, and among other digits.
        bold_givens: Option<bool>,
        /// The width of an SVG or a PNG in pixels. By default it follows from the grid's size.
        width: Option<u16>,
        /// Whether it is for a light screen or a dark one.
        theme: Option<Theme>,
        /// Whether to leave out an SVG's background.
        clear: Option<bool>,
    }

    pub(super) struct Styled {
        style: Option<StyleForm>,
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
        style: Option<StyleForm>,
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
        style: Option<StyleForm>,
    }

    struct OfGame {
        /// The time in milliseconds, on any clock.
        now: u64,
        /// Shown above the grid.
        title: Option<String>,
        /// Shown below the grid.
        caption: Option<String>,
        style: Option<StyleForm>,
    }
}

impl StyleForm {
    pub(super) fn read(self) -> Answer<Style> {
        let symbols = self.symbols.map(|text| text.parse::<Symbols>());
        Ok(Style::new()
            .maybe(symbols.transpose().at("style.symbols")?, Style::symbols)
            .maybe(self.notes, Style::notes)
            .maybe(self.colour, Style::colour)
            .maybe(self.coordinates, Style::coordinates)
            .maybe(self.lines, Style::lines)
            .maybe(self.bold_givens, Style::bold_givens)
            .maybe(self.width, Style::width)
            .maybe(self.theme, Style::theme)
            .maybe(self.clear, Style::clear))
    }
}

pub(super) fn svg(
    picture: Picture,
    [title, caption]: [Option<String>; 2],
    style: Option<StyleForm>,
) -> Answer<String> {
    let picture = picture.maybe(title.as_deref(), Picture::title);
    let picture = picture.maybe(caption.as_deref(), Picture::caption);
    picture.to_svg_with(&style.unwrap_or_default().read()?).at("style.symbols")
}

fn of_puzzle(puzzle: &mut Puzzle, with: OfPuzzle, _: &mut Session) -> Answer<String> {
    let picture = match &with.digits {
        Some(digits) => Picture::progress(puzzle, digits).at("digits")?,
        None => Picture::new(puzzle),
    };
    let picture =
        with.notes.as_deref().into_iter().try_fold(picture, Picture::notes).at("notes")?;
    svg(picture, [with.title, with.caption], with.style)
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
    // A view moves the game's clock on, and the style may still be refused.
    let view = game.clone().view(with.now);
    svg(Picture::sheet(game.puzzle().rules(), &view)?, [with.title, with.caption], with.style)
}

pub(super) fn glyphs(puzzle: &mut Puzzle, with: Styled, _: &mut Session) -> Answer<Glyphs> {
    Ok(Glyphs::new(puzzle.rules(), &with.style.unwrap_or_default().read()?))
}
