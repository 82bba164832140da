//! The borders of a meta-sudoku, which take the place of a grid's heavy lines.

use super::{Painter, centre};
use crate::meta::Border;
use crate::render::colour::Colour;
use crate::render::drawing::{Path, Stroke};

impl Painter<'_> {
    pub(super) fn borders(&mut self) {
        let Some((puzzle, drawn)) = &self.plan.picture.meta else { return };
        let line = |border: &Border| {
            let [one, other] = border.cells().map(centre);
            let (middle, half) = ((one + other) * 0.5, (other - one).turned() * 0.5);
            Path::line(middle - half, middle + half)
        };
        let pen = if self.plan.colour { Colour::PEN } else { Colour::GREY };
        // A short stroke needs more weight than a long one to stand out.
        let width = 1.5 * self.thick;
        for (borders, ink) in [(&drawn[..], pen), (puzzle.borders(), Colour::BLACK)] {
            self.out.stroke(borders.iter().map(line).collect(), Stroke::solid(ink, width));
        }
    }
}
