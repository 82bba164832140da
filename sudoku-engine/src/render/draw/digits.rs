//! What is written in the cells: digits, notes and printed pencil marks.

use super::{Painter, Plan, centre};
use crate::board::{Cell, Digit, DigitSet};
use crate::game::CellView;
use crate::render::NoteStyle;
use crate::render::colour::Colour;
use crate::render::drawing::{Path, Point, Stroke, Type, point};
use crate::render::symbols::Symbol;
use crate::render::text::rough_width;

impl Plan<'_> {
    /// In ems. All the symbols are set at the size that suits it.
    fn widest_symbol(&self) -> f32 {
        let widths = self.symbols.iter().map(|symbol| match symbol {
            Symbol::Text(text) => rough_width(text),
            Symbol::Disc(_) => 0.0,
        });
        widths.fold(0.0, f32::max)
    }

    /// The size of the type of a symbol in a cell with no cage.
    pub(in crate::render) fn symbol_size(&self) -> f32 {
        (0.78 / self.widest_symbol()).min(self.digit_size)
    }
}

impl Painter<'_> {
    pub(super) fn digits(&mut self) {
        let widest = self.plan.widest_symbol();
        let digit_size = self.plan.symbol_size() * self.digit_scale();
        let spot = self.spots.size();
        let note_size = (0.92 * spot.x / widest).min(0.92 * spot.y).min(0.3);
        let has_corner_marks = self.has_corner_marks();
        for cell in self.rules.cells() {
            let view = self.view(cell);
            match view.digit {
                Some(digit) => self.digit(cell, digit, view, digit_size),
                None if has_corner_marks => {
                    let notes = Some(view.notes).filter(|notes| !notes.is_empty());
                    let notes = notes.or(self.printed_marks(cell)).unwrap_or_default();
                    self.corner_and_centre(cell, notes, widest.max(0.62) * 1.12);
                }
                None => self.notes(cell, view.notes, note_size),
            }
            if let Some(wrong) = view.wrong_digit {
                let at = centre(cell) + point(0.33, -0.3);
                self.strike(at, 0.15);
                self.symbol(wrong, at, Type::new(note_size, Colour::BLACK), 0.08);
            }
        }
    }

    /// Each symbol, below the column of its number.
    pub(super) fn key(&mut self) {
        let set = Type::new((0.78 / self.plan.widest_symbol()).min(0.4), Colour::BLACK);
        for digit in DigitSet::full(self.rules.size()) {
            let at = point(
                digit.index() as f32 + 0.5,
                self.rules.side() as f32 + self.plan.margin + 0.38,
            );
            self.symbol(digit, at, set, 0.18);
        }
    }

    fn digit_scale(&self) -> f32 {
        if self.spots.caged { 0.86 } else { 1.0 }
    }

    fn digit(&mut self, cell: Cell, digit: Digit, view: CellView, size: f32) {
        let wrong = view.clash || view.mistake || view.corrected;
        let colour = match view {
            _ if wrong => self.ink(Colour::WRONG),
            CellView { given: true, .. } => Colour::BLACK,
            CellView { revealed: true, .. } => Colour::GREY,
            _ if self.plan.colour => Colour::PEN,
            // Small grey type breaks up into dots on a press.
            _ if !self.plan.clues => Colour::BLACK,
            _ => Colour::DARK_GREY,
        };
        let bold = view.given && self.plan.bold_givens;
        let at = self.spots.digit(cell);
        let radius = if view.given { 0.35 } else { 0.26 } * self.digit_scale();
        self.symbol(digit, at, Type { bold, ..Type::new(size, colour) }, radius);
        if wrong && matches!(self.plan.symbols[digit.index()], Symbol::Disc(_)) {
            self.out
                .stroke(Path::circle(at, radius + 0.06), Stroke::solid(colour, self.thick * 0.7));
        }
    }

    /// Draws the symbol for `digit`: its text as `set`, or its disc with this `radius`.
    pub(super) fn symbol(&mut self, digit: Digit, at: Point, set: Type, radius: f32) {
        match &self.plan.symbols[digit.index()] {
            Symbol::Text(text) => self.out.text(text, at, set),
            Symbol::Disc(colour) => {
                let rim = Stroke::solid(Colour::DARK_GREY, self.thin * 0.8);
                self.out.shape(Path::circle(at, radius), Some(*colour), Some(rim));
            }
        }
    }

    fn printed_marks(&self, cell: Cell) -> Option<DigitSet> {
        self.sketch.printed.get(&cell).copied()
    }

    fn notes(&mut self, cell: Cell, notes: DigitSet, size: f32) {
        let printed = self.printed_marks(cell).unwrap_or(DigitSet::EMPTY);
        let shown = printed | notes | self.step_digits(cell);
        for digit in shown.iter().take_while(|digit| digit.index() < self.rules.size()) {
            let at = self.spot(cell, digit);
            let colour = match self.badge(cell, digit) {
                Some(ink) => ink,
                None if notes.contains(digit) => Colour::DARK_GREY,
                // Printed marks give way to the player's own.
                None if notes.is_empty() => Colour::BLACK,
                None => Colour::LIGHT_GREY,
            };
            let radius = 0.62 * self.badge_radius();
            let set = self.dress(cell, digit, at, Type::new(size, colour));
            match (self.plan.notes, &self.plan.symbols[digit.index()]) {
                (NoteStyle::Dots, Symbol::Text(_)) => {
                    self.out.fill(Path::circle(at, 0.65 * radius), colour);
                }
                (_, Symbol::Disc(_)) if colour == Colour::LIGHT_GREY => {
                    self.symbol(digit, at, set, 0.4 * radius);
                }
                _ => self.symbol(digit, at, set, radius),
            }
        }
    }

    /// A red stroke, drawn first so that what it strikes out can still be read.
    pub(super) fn strike(&mut self, at: Point, reach: f32) {
        let (half, ink) = (point(0.68, -0.68) * reach, self.ink(Colour::WRONG));
        self.out.stroke(Path::line(at - half, at + half), Stroke::solid(ink, 0.15 * reach));
    }

    pub(super) fn note_area(&self) -> (Point, Point) {
        self.spots.area()
    }

    /// Where the note for `digit` goes in `cell`.
    pub(super) fn spot(&self, cell: Cell, digit: Digit) -> Point {
        self.spots.of(cell, digit)
    }

    /// The radius of the largest disc that suits a note's spot.
    pub(super) fn badge_radius(&self) -> f32 {
        let spot = self.spots.size();
        (0.51 * spot.x.min(spot.y)).min(0.19)
    }
}
