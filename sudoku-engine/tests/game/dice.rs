//! Random moves, inputs and settings.

use std::num::NonZeroU32;

use sudoku_engine::game::{
    ClockStart, Colour, HintStyle, Input, Key, KeyLayout, MistakeTiming, Mode, Modifiers,
};

use crate::*;

/// A source of small choices.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }

    pub fn one_in(&mut self, bound: usize) -> bool {
        self.below(bound) == 0
    }

    pub fn pick<T: Copy>(&mut self, from: &[T]) -> T {
        from[self.below(from.len())]
    }

    pub fn cell(&mut self, size: usize) -> Cell {
        at(self.below(size) as u8, self.below(size) as u8)
    }

    pub fn digit(&mut self, size: usize) -> Digit {
        digit(self.below(size) as u8 + 1)
    }

    pub fn colour(&mut self) -> Colour {
        Colour::new(self.pick(&[1, 2, 9])).unwrap()
    }

    pub fn any_move(&mut self, size: usize) -> Move {
        let (cell, digit) = (self.cell(size), self.digit(size));
        let cells = (0..self.below(6)).map(|_| self.cell(size)).collect();
        match self.below(20) {
            0 | 1 => Move::Pen(cell, digit),
            2 => Move::PenAll(cells, digit),
            3 | 4 => Move::Pencil(cell, digit),
            5..8 => Move::Centre(cells, digit),
            8 | 9 => Move::Corner(cells, digit),
            10 => Move::Colour(cells, self.colour()),
            11 | 12 => Move::NoteColour(cells, digit, self.colour()),
            13 => Move::Erase(cell),
            14 | 15 => Move::EraseAll(cells, self.pick(Mode::ALL)),
            16..19 => Move::Undo,
            _ => Move::Redo,
        }
    }

    pub fn input(&mut self, size: usize) -> Input {
        let keys =
            [Key::Left, Key::Down, Key::Escape, ' '.into(), 'a'.into(), '2'.into(), '9'.into()];
        let held = [Modifiers::NONE, Modifiers::SHIFT, Modifiers::CTRL];
        match self.below(10) {
            0 | 1 => Input::Tap(self.cell(size)),
            2 => Input::Toggle(self.cell(size)),
            3 => Input::Drag(self.cell(size)),
            4 => Input::SelectDigit(self.digit(size)),
            5 => Input::SetMode(self.pick(Mode::ALL)),
            6 => Input::Digit(self.digit(size)),
            7 => Input::Colour(self.colour()),
            _ => Input::Key(self.pick(&keys), self.pick(&held)),
        }
    }

    pub fn settings(&mut self) -> Settings {
        let mut settings = Settings::default();
        if self.one_in(6) {
            return settings;
        }
        settings.keys = self.pick(KeyLayout::ALL);
        (settings.digit_first, settings.highlight_notes) = (self.one_in(3), self.one_in(2));
        (settings.remove_notes, settings.keep_notes) = (!self.one_in(4), self.one_in(2));
        (settings.auto_candidates, settings.show_clashes) = (self.one_in(3), self.one_in(2));
        (settings.mistakes, settings.count_mistakes) =
            (self.pick(MistakeTiming::ALL), self.one_in(2));
        settings.mistake_limit = NonZeroU32::new(self.pick(&[0, 0, 0, 20]));
        (settings.clock, settings.strict_pause) = (self.pick(ClockStart::ALL), self.one_in(2));
        (settings.hints, settings.log) = (self.pick(HintStyle::ALL), !self.one_in(5));
        settings
    }
}
