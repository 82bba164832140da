//! A player's colours and corner marks, and the notes that make way for them.

use std::f32::consts::TAU;

use super::{Painter, centre};
use crate::board::{Cell, Digit, DigitSet};
use crate::game::{self, Shade};
use crate::render::colour::Colour;
use crate::render::drawing::{Path, Point, Stroke, Type, point};

/// Where the first wedge of a cell begins, as a share of a turn clockwise from the top.
const SLANT: f32 = 0.07;

impl Painter<'_> {
    /// Shares each coloured cell among its colours, in wedges.
    pub(super) fn cell_colours(&mut self) {
        let has_colours = self.plan.picture.cells.iter().any(|view| !view.colours.is_empty());
        for cell in self.rules.cells().filter(|_| has_colours) {
            let (view, index) = (self.view(cell), cell.index(self.rules.side()));
            let count = view.colours.iter().len();
            for (place, colour) in view.colours.iter().enumerate() {
                let [from, to] = [place, place + 1].map(|edge| SLANT + edge as f32 / count as f32);
                self.out.fill(wedge(centre(cell), from, to), self.paint(colour));
                self.backgrounds[index] = self.paint(colour);
            }
            // A tint is covered by a colour, or may be taken for one.
            let frame = match view.shade {
                Shade::Picked => Some(Colour::HOUSE_FRAME),
                _ => (view.hinted && count > 0).then_some(Colour::BADGES[1]),
            };
            if let Some(frame) = frame {
                let stroke = Stroke::solid(self.ink(frame), 0.07);
                self.out.stroke(Path::rectangle(centre(cell), 0.93, 0.93), stroke);
            }
        }
    }

    fn paint(&self, colour: game::Colour) -> Colour {
        self.ink(Colour::PLAYERS[usize::from(colour.get() - 1)])
    }

    /// Whether the notes go in the middle of their cells, because some cell has corner marks.
    pub(super) fn has_corner_marks(&self) -> bool {
        self.plan.picture.cells.iter().any(|view| !view.corner.is_empty())
    }

    /// Corner marks along the top and the bottom, and notes between them. `widest` is in ems.
    pub(super) fn corner_and_centre(&mut self, cell: Cell, notes: DigitSet, widest: f32) {
        let ((middle, area), corner) = (self.note_area(), self.view(cell).corner);
        let middle = centre(cell) + middle;

        let across = corner.len().div_ceil(2).max(2);
        let size = (0.3 * area.y).min(area.x / across as f32 / widest);
        let reach = point(area.x - 1.3 * size * widest, area.y - size);
        for (place, digit) in corner.iter().enumerate() {
            let (row, column) = ((place / across) as f32, (place % across) as f32);
            let in_row = if place < across { across } else { (corner.len() - across).max(2) };
            let at = point((column / (in_row - 1) as f32 - 0.5) * reach.x, (row - 0.5) * reach.y);
            self.small_mark(cell, digit, middle + at, Type::new(size, self.ink(Colour::PEN)));
        }

        let rows = if notes.len() > 6 { 2 } else { 1 };
        let across = notes.len().div_ceil(rows).max(1);
        let size = (0.3_f32.min(0.44 / rows as f32) * area.y).min(area.x / across as f32 / widest);
        for (place, digit) in notes.iter().enumerate() {
            let in_row = if place < across { across } else { notes.len() - across };
            let x = ((place % across) as f32 - (in_row - 1) as f32 / 2.0) * size * widest;
            let y = ((place / across) as f32 - (rows - 1) as f32 / 2.0) * size * 0.95;
            self.small_mark(cell, digit, middle + point(x, y), Type::new(size, Colour::DARK_GREY));
        }
    }

    fn small_mark(&mut self, cell: Cell, digit: Digit, at: Point, set: Type) {
        let set = self.dress(cell, digit, at, set);
        self.symbol(digit, at, set, 0.3 * set.size);
    }

    /// Draws the colour behind a note, and returns how the note is to be set on it.
    pub(super) fn dress(&mut self, cell: Cell, digit: Digit, at: Point, set: Type) -> Type {
        let view = self.view(cell);
        let is_matched = view.matched_note == Some(digit);
        let own = view.note_colours.get(digit).map(|colour| self.paint(colour));
        let Some(fill) = own.or(is_matched.then(|| self.ink(Colour::SAME_DIGIT_TINT))) else {
            return set;
        };
        let rim = own.map(|_| Stroke::solid(Colour::GREY, 0.6 * self.thin));
        self.out.shape(Path::rectangle(at, 0.72 * set.size, set.size), Some(fill), rim);
        Type { bold: is_matched, colour: Colour::BLACK, ..set }
    }
}

/// The part of a cell between two angles, each a share of a turn clockwise from the top.
fn wedge(middle: Point, from: f32, to: f32) -> Path {
    if to - from > 0.99 {
        return Path::rectangle(middle, 1.0, 1.0);
    }
    let on_edge = |turn: f32| {
        let (x, y) = (turn * TAU).sin_cos();
        middle + point(x, -y) * (0.5 / x.abs().max(y.abs()))
    };
    let corners = (0..8_u8).map(|quarter| 0.125 + f32::from(quarter) / 4.0);
    let turns =
        [from].into_iter().chain(corners.filter(|turn| (from..to).contains(turn))).chain([to]);
    Path::polygon([middle].into_iter().chain(turns.map(on_edge)))
}
