//! A puzzle's rules as glyphs, which is all that any picture knows of them.

mod cages;
mod houses;
mod marks;
mod outline;
mod spots;

use serde::Serialize;

pub(super) use self::outline::outline;
pub(super) use self::spots::Spots;
use super::colour::Colour;
use super::{LineWeight, Style, Theme};
use crate::board::glyph::{Glyph, Layer, Rgb, Shape, Sketch};
use crate::board::{Cell, CellSet, Clue, Limit, Rules};
use crate::sorting::Sorting;

/// The side of a cell, in pixels, that the widths of public glyphs suit.
const USUAL_CELL: f32 = 54.0;
/// The least size, in pixels, at which a cage's total is easy to read on a screen.
const LEGIBLE: f32 = 11.0;
/// The most of a cell's side that a total may take to reach that.
const LARGEST_PRINT: f32 = 0.34;

/// A puzzle's empty grid and all that is drawn on it, for a front end that does its own drawing.
///
/// ```
/// use sudoku_engine::Puzzle;
/// use sudoku_engine::render::{Glyphs, Shape, Style};
///
/// let json = r#"{"rules": {"size": 4, "clues": [{"rule": "ratio", "cells": [[0, 0], [0, 1]]}]}}"#;
/// let picture = Glyphs::new(Puzzle::from_json(json)?.rules(), &Style::new());
/// let dot = picture.glyphs.iter().find(|glyph| glyph.clue == Some(0)).expect("it is drawn");
/// assert!(matches!(dot.shape, Shape::Circle { centre, .. } if (centre.x, centre.y) == (1.0, 0.5)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Glyphs {
    /// The room that they need all round the grid, in cells.
    pub margin: f32,
    /// The colour behind them.
    pub paper: Rgb,
    /// The glyphs, in the order in which to paint them.
    pub glyphs: Vec<Glyph>,
}

impl Glyphs {
    /// The glyphs of `rules`, in the colours and the theme of `style`. If it has the grid's
    /// [width](Style::width) on the screen, totals are made large enough to read there.
    pub fn new(rules: &Rules, style: &Style) -> Self {
        let mut look = Look::new(style.colour.unwrap_or(true), style.theme, USUAL_CELL);
        if let Some(width) = style.width {
            let legible = LEGIBLE * rules.side() as f32 / f32::from(width);
            look.small_print = legible.min(LARGEST_PRINT).max(look.small_print);
        }
        let mut layout = Layout::new(rules, look.weighted(style.lines.unwrap_or_default()));
        layout.shading_and_printed_marks();
        let themed =
            |colour: Rgb| if style.theme == Theme::Dark { colour.in_the_dark() } else { colour };
        let Sketch { mut glyphs, margin, colour, .. } = layout.out;
        glyphs.order_by_key(|glyph| glyph.layer);
        for glyph in &mut glyphs {
            let inks =
                glyph.fill.iter_mut().chain(glyph.stroke.iter_mut().map(|it| &mut it.colour));
            inks.for_each(|ink| *ink = themed(if colour { *ink } else { ink.to_grey() }));
        }
        Self { margin, paper: themed(Rgb::WHITE), glyphs }
    }
}

/// What a picture asks of its glyphs.
#[derive(Clone, Copy)]
pub(super) struct Look {
    pub(super) colour: bool,
    theme: Theme,
    pub(super) thin: f32,
    pub(super) thick: f32,
    /// The size of a cage's total, which takes more of a smaller cell.
    small_print: f32,
    /// Whether to draw cages, marks and clues. A small answer grid reads better without them.
    pub(super) clues: bool,
    /// Whether to outline the boxes or regions, and not just the grid.
    pub(super) regions: bool,
    /// Whether houses may be told apart by tint. A step needs the colours for itself.
    pub(super) tints: bool,
    /// The cells that have a digit or notes.
    pub(super) written: CellSet,
}

impl Look {
    /// Lines that suit a cell of `cell_side` points or pixels: a small grid's still print, and a
    /// large grid's do not turn to bars.
    pub(super) fn new(colour: bool, theme: Theme, cell_side: f32) -> Self {
        Self {
            colour,
            theme,
            thin: (cell_side / 54.0).clamp(0.35, 1.0) / cell_side,
            thick: (cell_side / 14.0).clamp(1.1, 3.0) / cell_side,
            small_print: (6.5 / cell_side).clamp(0.245, 0.31),
            clues: true,
            regions: true,
            tints: colour,
            written: CellSet::EMPTY,
        }
    }

    pub(super) fn weighted(self, weight: LineWeight) -> Self {
        // Beyond this a line would run into the cages beside it.
        let thick = (self.thick * weight.factor()).min(self.thick.max(0.11));
        Self { thin: self.thin * weight.factor(), thick, ..self }
    }
}

pub(super) struct Layout<'a> {
    rules: &'a Rules,
    look: Look,
    pub(super) out: Sketch<'a>,
}

impl<'a> Layout<'a> {
    pub(super) fn new(rules: &'a Rules, look: Look) -> Self {
        let mut layout =
            Self { rules, look, out: Sketch::new(rules.frame(), look.colour, look.thin) };
        layout.out.is_dark = look.theme == Theme::Dark;
        for &(cell, limit) in rules.limits() {
            if let Limit::Digits(digits) = limit {
                layout.out.print(cell, digits);
            }
        }
        layout.shade_houses();
        if look.clues {
            layout.stated_cages();
            let is_shown =
                |clue: &Clue| clue.is_drawn(rules.frame()) || !clue.definition().about().is_drawn;
            for (place, clue) in rules.clues().iter().enumerate().filter(|(_, clue)| is_shown(clue))
            {
                layout.out.source = (Some(clue.rule), Some(place));
                clue.definition().glyphs(clue, &mut layout.out);
            }
            layout.limits();
            layout.cages();
            layout.consecutive_marks();
        }
        layout.patterns();
        layout.grid();
        layout
    }

    /// Whether cages take some of each cell's room.
    pub(super) fn is_caged(&self) -> bool {
        !self.out.cages.is_empty()
    }

    /// What a picture paints along with its highlights and its notes, as glyphs like the rest.
    fn shading_and_printed_marks(&mut self) {
        self.out.source = (None, None);
        for (colour, area) in areas(self.out.shades.clone()) {
            self.out.fill(Layer::Shading, Shape::loops(outline(&area, 0.0)), colour);
        }
        let spots = Spots::new(self.rules.size(), self.is_caged());
        for (cell, digits) in self.out.printed.clone() {
            for digit in digits {
                self.out.text(
                    Layer::Notes,
                    spots.of(cell, digit),
                    (0.92 * spots.size().y).min(0.3),
                    digit,
                    Rgb::BLACK,
                );
            }
        }
    }
}

/// The cells of each colour but white.
pub(super) fn areas(colours: impl IntoIterator<Item = (Cell, Colour)>) -> Vec<(Colour, CellSet)> {
    let mut areas: Vec<(Colour, CellSet)> = Vec::new();
    for (cell, colour) in colours.into_iter().filter(|&(_, colour)| colour != Colour::WHITE) {
        match areas.iter_mut().find(|(other, _)| *other == colour) {
            Some((_, area)) => area.insert(cell),
            None => areas.push((colour, cell.into())),
        }
    }
    areas
}

/// A short name for thing `number` of several: a to z, then aa and so on.
fn tag(number: usize) -> String {
    let last = char::from(b'a' + (number % 26) as u8);
    if number < 26 { last.into() } else { format!("{}{last}", tag(number / 26 - 1)) }
}
