//! A picture with its title and caption, ready to be written as SVG or PNG.

use super::colour::Colour;
use super::draw::Plan;
use super::drawing::{Anchor, Drawing, Point, Type, point};
use super::text::{rough_width, wrap};
use super::{Picture, Style, Theme};

/// The side of a cell, in the canvas's own units.
const CELL: f32 = 54.0;
/// Around the grid. The half puts thin lines on whole pixels.
const PADDING: f32 = 4.5;

pub(super) struct Canvas {
    pub(super) drawing: Drawing,
    pub(super) paper: Option<Colour>,
    pub(super) extent: Point,
    /// What a screen reader says in its place.
    pub(super) description: String,
}

impl Canvas {
    pub(super) fn new(picture: &Picture, plan: &Plan, style: &Style) -> Self {
        let Point { x: side, y: height } = plan.extent() * CELL;
        let mut drawing = Drawing::default();
        let size = (side / 32.0).max(12.0);

        let title = Type::new(size * 1.3, Colour::BLACK).bold();
        let top = paragraph(&mut drawing, &picture.title, title, PADDING, side);
        drawing.place(plan.draw(CELL), point(PADDING, top), CELL);
        let caption = Type::new(size, Colour::BLACK);
        let bottom = paragraph(&mut drawing, &picture.caption, caption, top + height, side);

        let themed = if style.theme == Theme::Dark { Colour::in_the_dark } else { |colour| colour };
        drawing.recolour(themed);
        Self {
            drawing,
            paper: (!style.is_clear).then(|| themed(Colour::WHITE)),
            extent: point(side + 2.0 * PADDING, bottom + PADDING),
            description: picture.description(),
        }
    }
}

/// Sets `text` from `top` down, and returns where the next thing starts.
fn paragraph(drawing: &mut Drawing, text: &str, set: Type, top: f32, width: f32) -> f32 {
    let lines = wrap(text, |line| rough_width(line) * set.size <= width);
    let (leading, space) = (set.size * 1.4, set.size * 0.3);
    for (number, line) in lines.iter().enumerate() {
        let at = point(PADDING, top + space + (number as f32 + 0.5) * leading);
        drawing.text(line, at, set.anchor(Anchor::Start));
    }
    if lines.is_empty() { top } else { top + (lines.len() as f32 * leading + 2.0 * space).round() }
}
