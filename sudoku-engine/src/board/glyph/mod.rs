//! The few shapes from which every rule is drawn.

mod point;
mod sketch;

use std::fmt;

use serde::{Serialize, Serializer};

pub use self::point::Point;
pub(crate) use self::point::{centre, point};
pub(crate) use self::sketch::{Ink, Sketch, middle};
use super::RuleKind;
use crate::names::named_enum;

/// A colour's red, green and blue. It prints as `#rrggbb`, which is also its JSON form.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String"))]
pub struct Rgb(pub [u8; 3]);

pub(crate) const fn rgb(code: u32) -> Rgb {
    let [_, red, green, blue] = code.to_be_bytes();
    Rgb([red, green, blue])
}

impl Rgb {
    pub(crate) const BLACK: Self = rgb(0x000000);
    pub(crate) const WHITE: Self = rgb(0xffffff);
    pub(crate) const DARK_GREY: Self = rgb(0x4d4d4d);
    pub(crate) const GREY: Self = rgb(0x8c8c8c);
    /// Thermometers, odd and even marks, and lit segments behind a digit.
    pub(crate) const MARK: Self = rgb(0xd2d2d2);
    /// Windows, and unlit segments.
    pub(crate) const SHADE: Self = rgb(0xe6e6e6);
    pub(crate) const DIAGONAL: Self = rgb(0x9dbbe6);
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl Serialize for Rgb {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

named_enum! {
    /// When a glyph is painted. Digits and notes go on top of them all.
    pub enum Layer as "layer" {
        /// The tints of whole cells. A player's highlights go over these.
        Shading = "shading",
        /// Grey discs and squares. Like those of `cells`, their fills suit being multiplied.
        Tints = "tints",
        /// Lines and bulbs, under the grid.
        Lines = "lines",
        /// The lines of the grid.
        Grid = "grid",
        /// What lies within cells, such as cages. Its fills look best multiplied by any highlight.
        Cells = "cells",
        /// Dots on edges and corners, and numbers outside the grid.
        Marks = "marks",
        /// Printed pencil marks, to be hidden in a cell that has a digit or notes.
        Notes = "notes",
    }
}

/// What a glyph covers. Lengths are in cells.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Shape {
    /// Straight lines from point to point.
    #[non_exhaustive]
    Path {
        /// Each stroke of the pen. A hole runs the other way round from its outline.
        lines: Vec<Vec<Point>>,
        /// Whether each goes back to its start.
        closed: bool,
    },
    /// A circle.
    #[non_exhaustive]
    Circle {
        /// Its centre.
        centre: Point,
        /// Its radius.
        radius: f32,
    },
    /// A line of text, in the colour of the fill.
    #[non_exhaustive]
    Text {
        /// Its middle, level with the middle of its capitals.
        centre: Point,
        /// The size of its type.
        size: f32,
        /// What it says.
        text: String,
    },
}

/// How a shape is outlined. A solid line that is not closed has round ends and corners.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Stroke {
    /// Its colour.
    pub colour: Rgb,
    /// Its width.
    pub width: f32,
    /// The lengths of a dash and of a gap, unless it is solid.
    pub dash: Option<[f32; 2]>,
}

impl Stroke {
    pub(crate) fn solid(colour: Rgb, width: f32) -> Self {
        Self { colour, width, dash: None }
    }
}

/// One shape of a puzzle's picture.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Glyph {
    /// When it is painted.
    pub layer: Layer,
    /// What it covers.
    pub shape: Shape,
    /// The colour inside it.
    pub fill: Option<Rgb>,
    /// Its outline, which is painted after the fill.
    pub stroke: Option<Stroke>,
    /// The rule that it shows, unless it is part of the grid or its shading.
    pub rule: Option<RuleKind>,
    /// The place of its clue among those of the rules.
    pub clue: Option<usize>,
}

impl Shape {
    pub(crate) fn line(points: impl IntoIterator<Item = Point>) -> Self {
        Self::Path { lines: vec![points.into_iter().collect()], closed: false }
    }

    pub(crate) fn loops(lines: impl IntoIterator<Item = Vec<Point>>) -> Self {
        Self::Path { lines: lines.into_iter().collect(), closed: true }
    }

    pub(crate) fn rectangle(centre: Point, width: f32, height: f32) -> Self {
        Self::loops([corners(centre, width, height)])
    }

    pub(crate) fn diamond(centre: Point, reach: f32) -> Self {
        let tips = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)];
        Self::loops([tips.map(|(x, y)| centre + point(x, y) * reach).into()])
    }

    /// Two strokes that meet at `tip`, and point along the unit vector `towards`.
    pub(crate) fn chevron(tip: Point, towards: Point, length: f32, spread: f32) -> Self {
        let (back, aside) = (tip - towards * length, towards.turned() * spread);
        Self::line([back + aside, tip, back - aside])
    }
}

pub(crate) fn corners(centre: Point, width: f32, height: f32) -> Vec<Point> {
    let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
    corners.map(|(x, y)| centre + point(x * width, y * height)).into()
}
