//! What lies under the digits: the rules' glyphs, and the tints of a game or a step among them.

use super::Painter;
use super::outline::outline;
use crate::board::Cell;
use crate::board::glyph::{Layer, Shape};
use crate::game::Shade;
use crate::render::colour::Colour;
use crate::render::glyphs::areas;

impl Painter<'_> {
    pub(super) fn backgrounds(&mut self) {
        let own = |cell| self.sketch.shades.get(&cell).copied().unwrap_or(Colour::WHITE);
        self.backgrounds = self
            .rules
            .cells()
            .map(|cell| self.ink(self.state_tint(cell).over(own(cell))))
            .collect();
        for (colour, area) in areas(self.rules.cells().zip(self.backgrounds.iter().copied())) {
            self.out.fill(outline(&area, 0.0), colour);
        }
    }

    /// The tint that a game or a step gives to `cell`.
    fn state_tint(&self, cell: Cell) -> Colour {
        let view = self.view(cell);
        self.step_tint(cell).unwrap_or(match view.shade {
            Shade::Picked => Colour::PICKED_TINT,
            _ if view.clash || view.mistake => Colour::WRONG_TINT,
            _ if view.hinted => Colour::FOCUS_TINT,
            Shade::SameDigit => Colour::SAME_DIGIT_TINT,
            Shade::Peer => Colour::PEER_TINT,
            Shade::None => Colour::WHITE,
        })
    }

    pub(super) fn glyphs(&mut self, layer: Layer) {
        for mut glyph in
            self.sketch.glyphs.extract_if(.., |glyph| glyph.layer == layer).collect::<Vec<_>>()
        {
            let under = match &glyph.shape {
                _ if layer == Layer::Marks => None,
                Shape::Circle { centre, .. } => Some(*centre),
                Shape::Path { lines, .. } => lines[0].first().copied(),
                Shape::Text { .. } => None,
            };
            // A bulb is one with its line, so only a white one takes the tint.
            let takes_tint = layer != Layer::Lines || glyph.fill == Some(Colour::WHITE);
            let cell = under.filter(|_| takes_tint).map(|at| Cell::new(at.y as u8, at.x as u8));
            let tint = cell
                .and_then(|cell| cell.index_in(self.rules.side()))
                .map_or(Colour::WHITE, |index| self.backgrounds[index]);
            glyph.fill = glyph.fill.map(|colour| self.ink(colour).over(tint));
            glyph.stroke.iter_mut().for_each(|stroke| stroke.colour = self.ink(stroke.colour));
            self.out.glyph(glyph);
        }
    }
}
