//! What a link only draws. `figure` gathers the drawings that look alike, `sense` lists what each
//! look may mean, and `guess` chooses.

mod colour;
mod figure;
mod guess;
mod lines;
mod meaning;
mod prose;
mod sense;

pub(super) use self::colour::colour;
pub(super) use self::guess::{Reading, Weight};
pub use self::meaning::{Meaning, MeaningError};
pub(super) use self::prose::Prose;
use super::values::cell_at;
use crate::board::Cell;
use crate::board::glyph::{Point, Rgb, centre};

#[derive(Debug, Clone, Default)]
pub(super) struct Picture {
    pub(super) strokes: Vec<Stroke>,
    pub(super) shapes: Vec<Shape>,
    pub(super) outlines: Vec<Outline>,
    /// What each drawing that has no form here is called.
    pub(super) others: Vec<String>,
    /// Whether the format has only drawings. One that has a key for a cage draws a cage for a reason.
    pub(super) is_all: bool,
}

#[derive(Debug, Clone)]
pub(super) struct Stroke {
    pub(super) points: Vec<Point>,
    pub(super) colour: Rgb,
    /// In the format's own unit. It only tells one kind of line from another.
    pub(super) width: f32,
    pub(super) has_head: bool,
}

/// A circle, a rectangle or a text.
#[derive(Debug, Clone)]
pub(super) struct Shape {
    pub(super) centre: Point,
    pub(super) width: f32,
    pub(super) height: f32,
    /// In degrees, clockwise.
    pub(super) angle: f32,
    pub(super) is_round: bool,
    pub(super) fill: Option<Rgb>,
    pub(super) outline: Option<Rgb>,
    pub(super) text: String,
}

/// A dashed cage.
#[derive(Debug, Clone)]
pub(super) struct Outline {
    pub(super) cells: Vec<Cell>,
    pub(super) label: String,
}

impl Picture {
    pub(super) fn count(&self) -> usize {
        self.strokes.len() + self.shapes.len() + self.outlines.len() + self.others.len()
    }
}

impl Shape {
    pub(super) fn words(centre: Point, text: String) -> Self {
        let (width, height, angle) = (0.0, 0.0, 0.0);
        Self { centre, width, height, angle, is_round: false, fill: None, outline: None, text }
    }

    pub(super) fn shading(cell: Cell, fill: Rgb) -> Self {
        Self {
            width: 1.0,
            height: 1.0,
            fill: Some(fill),
            ..Self::words(centre(cell), String::new())
        }
    }

    /// The cell that it is in, if it is about the size of one.
    fn seat(&self, size: usize) -> Option<Cell> {
        let is_in = |&cell: &Cell| (self.centre - centre(cell)).length() < 0.15;
        let cell = cell_at(figure::place(self.centre), size).filter(is_in);
        cell.filter(|_| (0.4..1.05).contains(&self.width.max(self.height)))
    }

    /// The colour inside it, unless that is the paper's.
    fn tint(&self) -> Option<Rgb> {
        self.fill.filter(|&fill| fill != Rgb::WHITE)
    }

    /// The colour by which it is seen, if it is more than its text.
    fn ink(&self) -> Option<Rgb> {
        let outline = self.outline.filter(|&outline| outline != Rgb::WHITE);
        self.tint().or(outline).filter(|_| self.width > 0.0 && self.height > 0.0)
    }
}
