//! What each key does.

use super::{Controls, Key, KeyLayout, Mode, Modifiers, Move, Settings};
use crate::board::{Cell, CellSet, Digit, Frame, MAX_SIZE};

impl Controls {
    pub(super) fn key(
        &mut self,
        key: Key,
        held: Modifiers,
        frame: Frame,
        settings: &Settings,
    ) -> Option<Move> {
        let (shift, ctrl) =
            (held.has(Modifiers::SHIFT), held.has(Modifiers::CTRL | Modifiers::META));
        let is_extended = settings.keys == KeyLayout::Extended;
        let key =
            if let Key::Char(symbol) = key { symbol.to_ascii_lowercase().into() } else { key };
        match key {
            _ if held.has(Modifiers::ALT) => return None,
            Key::Char('z') if ctrl => return Some(if shift { Move::Redo } else { Move::Undo }),
            Key::Char('y') if ctrl => return Some(Move::Redo),
            _ if ctrl && !is_extended => return None,
            _ => {}
        }
        let mode = match (shift, ctrl) {
            (false, false) => self.mode,
            (true, false) if is_extended => Mode::Corner,
            (true, true) => Mode::Colour,
            _ => Mode::Pencil,
        };
        // Digits come first, because on a large grid letters are digits.
        if let Key::Char(symbol) = key
            && let Some(digit) =
                Digit::from_char(symbol).filter(|it| it.index() < mode.choices(frame.digits()))
        {
            return if shift || ctrl {
                self.write(digit, mode, settings)
            } else {
                self.press(digit, settings)
            };
        }
        let extends = is_extended && (shift || ctrl);
        match key {
            Key::Delete | Key::Backspace | Key::Char('0') => {
                return Self { mode: if extends { mode } else { self.mode }, ..*self }
                    .erase(settings);
            }
            Key::Left => self.step((0, -1), frame, extends),
            Key::Right => self.step((0, 1), frame, extends),
            Key::Up => self.step((-1, 0), frame, extends),
            Key::Down => self.step((1, 0), frame, extends),
            Key::Escape => {
                self.select(CellSet::EMPTY);
                self.held = None;
            }
            Key::Char('a') if ctrl => self.select(frame.cells().collect()),
            _ if ctrl => {}
            Key::Char(' ') if self.held.is_some() => {
                return self.write_held(frame.digits(), settings);
            }
            Key::Char(symbol) => self.mode = mode_after(self.mode, symbol, is_extended),
            Key::Other => {}
        }
        None
    }

    /// Moves the pick, over any holes, as far as the edge. With none, picks the first cell.
    fn step(&mut self, (down, right): (i8, i8), frame: Frame, extends: bool) {
        let last = u8::try_from(frame.side().saturating_sub(1)).unwrap_or(u8::MAX);
        let moved = |line: u8, by| line.saturating_add_signed(by).min(last);
        let next =
            |cell: &Cell| Some(Cell::new(moved(cell.row(), down), moved(cell.column(), right)));
        let mut onward =
            std::iter::successors(self.pick, next).skip(1).take(frame.side().min(MAX_SIZE));
        let cell = onward.find(|&cell| frame.contains(cell)).or(self.pick);
        let cell = cell.or_else(|| frame.cells().next()).unwrap_or(Cell::new(0, 0));
        self.select(if extends { self.selection } else { CellSet::EMPTY });
        self.drag(cell);
    }
}

fn mode_after(mode: Mode, symbol: char, is_extended: bool) -> Mode {
    match (symbol, is_extended, mode) {
        (' ', true, Mode::Pen) | ('x', true, _) => Mode::Corner,
        (' ', true, Mode::Corner) | ('c', true, _) | ('n' | ' ', _, Mode::Pen) => Mode::Pencil,
        (' ', true, Mode::Pencil) | ('v', true, _) => Mode::Colour,
        ('n' | ' ', ..) | ('z', true, _) => Mode::Pen,
        _ => mode,
    }
}
