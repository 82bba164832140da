//! The marks that limit a cell or join two.

use super::{Painter, centre};
use crate::board::{Cell, Limit};
use crate::render::colour::Colour;
use crate::render::drawing::{Path, Point, Stroke, point};

/// The middle of segments `a` to `g`, in half lengths of a segment from the cell's centre.
const SEGMENTS: [(f32, f32); 7] =
    [(0.0, -2.0), (1.0, -1.0), (1.0, 1.0), (0.0, 2.0), (-1.0, 1.0), (-1.0, -1.0), (0.0, 0.0)];

impl Painter<'_> {
    /// Every limit but pencil marks, which are drawn with the notes.
    pub(super) fn limits(&mut self) {
        let scale = if self.caged { 0.72 } else { 1.0 };
        for &(cell, limit) in self.rules.limits() {
            let grey = Colour::MARK.over(self.backgrounds[cell.index(self.rules.size())]);
            let middle = self.digit_centre(cell);
            match limit {
                Limit::Odd => self.out.fill(Path::circle(middle, 0.41 * scale), grey),
                Limit::Even => {
                    self.out.fill(Path::rectangle(middle, 0.76 * scale, 0.76 * scale), grey);
                }
                Limit::Digits(_) | Limit::Segments(_) => {}
            }
        }
        for limits in self.rules.limits().chunk_by(|a, b| a.0 == b.0) {
            let shown = limits.iter().filter_map(|(_, limit)| match limit {
                Limit::Segments(segments) => Some(segments.bits()),
                _ => None,
            });
            if let Some(lit) = shown.reduce(|all, bits| all | bits) {
                self.display(limits[0].0, lit, scale);
            }
        }
    }

    /// A seven-segment display, which fades once anything is written over it.
    fn display(&mut self, cell: Cell, lit: u8, scale: f32) {
        let view = self.view(cell);
        let written =
            view.digit.is_some() || !view.notes.is_empty() || self.has_printed_marks(cell);
        let middle = self.digit_centre(cell);
        let segments = |wanted: bool| {
            let chosen = (0..7).filter(move |bit| (lit >> bit & 1 == 1) == wanted);
            chosen.map(|bit| segment(middle, SEGMENTS[bit], 0.17 * scale)).collect()
        };
        let background = self.backgrounds[cell.index(self.rules.size())];
        if !written {
            self.out.fill(segments(false), Colour::SHADE.over(background));
        }
        let ink = if written { Colour::MARK.over(background) } else { Colour::BLACK };
        self.out.fill(segments(true), ink);
    }

    /// A hollow bar across the edge between the two cells.
    pub(super) fn consecutive_marks(&mut self) {
        let bar = |&(a, b): &(Cell, Cell)| {
            let (width, height) = if a.row() == b.row() { (0.13, 0.46) } else { (0.46, 0.13) };
            Path::rectangle((centre(a) + centre(b)) * 0.5, width, height)
        };
        let bars = self.rules.consecutive_marks().iter().map(bar).collect();
        self.out.shape(
            bars,
            Some(Colour::WHITE),
            Some(Stroke::solid(Colour::BLACK, self.thin * 1.3)),
        );
    }
}

/// One pointed bar of a display.
fn segment(centre: Point, (x, y): (f32, f32), half: f32) -> Path {
    let along = if x == 0.0 { point(half, 0.0) } else { point(0.0, half) };
    let corners =
        [(-0.92, 0.0), (-0.67, 0.25), (0.67, 0.25), (0.92, 0.0), (0.67, -0.25), (-0.67, -0.25)];
    let middle = centre + point(x, y) * half;
    Path::polygon(corners.map(|(length, width)| middle + along * length + along.turned() * width))
}
