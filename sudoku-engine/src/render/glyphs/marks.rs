//! The marks that limit a cell or join two.

use super::{Layout, Spots};
use crate::board::glyph::{Layer, Point, Shape, Stroke, centre, corners, point};
use crate::board::{Cell, Limit, RuleKind};
use crate::render::colour::Colour;

/// The middle of segments `a` to `g`, in half lengths of a segment from the cell's centre.
const SEGMENTS: [(f32, f32); 7] =
    [(0.0, -2.0), (1.0, -1.0), (1.0, 1.0), (0.0, 2.0), (-1.0, 1.0), (-1.0, -1.0), (0.0, 0.0)];

impl Layout<'_> {
    /// Every limit but pencil marks, which are drawn with the notes.
    pub(super) fn limits(&mut self) {
        let (spots, scale) = (
            Spots::new(self.rules.size(), self.is_caged()),
            if self.is_caged() { 0.72 } else { 1.0 },
        );
        self.out.source = (Some(RuleKind::OddEven), None);
        for &(cell, limit) in self.rules.limits() {
            let shape = match limit {
                Limit::Odd => Shape::Circle { centre: spots.digit(cell), radius: 0.41 * scale },
                Limit::Even => Shape::rectangle(spots.digit(cell), 0.76 * scale, 0.76 * scale),
                Limit::Digits(_) | Limit::Segments(_) => continue,
            };
            self.out.fill(Layer::Tints, shape, Colour::MARK);
        }
        self.out.source = (Some(RuleKind::Segments), None);
        for limits in self.rules.limits().chunk_by(|a, b| a.0 == b.0) {
            let shown = limits.iter().filter_map(|(_, limit)| match limit {
                Limit::Segments(segments) => Some(segments.bits()),
                _ => None,
            });
            if let Some(lit) = shown.reduce(|all, bits| all | bits) {
                self.display(limits[0].0, spots, lit, scale);
            }
        }
    }

    /// A seven-segment display, which fades once anything is written over it.
    fn display(&mut self, cell: Cell, spots: Spots, lit: u8, scale: f32) {
        let written = self.look.written.contains(cell) || self.out.printed.contains_key(&cell);
        let segments = |wanted: bool| {
            let chosen = (0..7).filter(move |bit| (lit >> bit & 1 == 1) == wanted);
            Shape::loops(chosen.map(|bit| segment(spots.digit(cell), SEGMENTS[bit], 0.17 * scale)))
        };
        if !written {
            self.out.fill(Layer::Cells, segments(false), Colour::SHADE);
        }
        self.out.fill(
            Layer::Cells,
            segments(true),
            if written { Colour::MARK } else { Colour::BLACK },
        );
    }

    /// A hollow bar across the edge between the two cells.
    pub(super) fn consecutive_marks(&mut self) {
        let bar = |&(a, b): &(Cell, Cell)| {
            let (width, height) = if a.row() == b.row() { (0.13, 0.46) } else { (0.46, 0.13) };
            corners((centre(a) + centre(b)) * 0.5, width, height)
        };
        let bars = Shape::loops(self.rules.consecutive_marks().iter().map(bar));
        self.out.source = (Some(RuleKind::Consecutive), None);
        self.out.add(
            Layer::Marks,
            bars,
            Some(Colour::WHITE),
            Some(Stroke::solid(Colour::BLACK, self.look.thin * 1.3)),
        );
    }
}

/// One pointed bar of a display.
fn segment(centre: Point, (x, y): (f32, f32), half: f32) -> Vec<Point> {
    let along = if x == 0.0 { point(half, 0.0) } else { point(0.0, half) };
    let outline =
        [(-0.92, 0.0), (-0.67, 0.25), (0.67, 0.25), (0.92, 0.0), (0.67, -0.25), (-0.67, -0.25)];
    let middle = centre + point(x, y) * half;
    outline.map(|(length, width)| middle + along * length + along.turned() * width).into()
}
