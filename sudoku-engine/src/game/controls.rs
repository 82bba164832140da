//! Picking and typing.

use super::{Input, Key, Modifiers, Move, MoveError};
use crate::board::{Cell, Digit};
use crate::names::named_enum;

named_enum! {
    /// What a digit key writes.
    #[derive(Default)]
    pub enum Mode as "mode" {
        /// The cell's digit.
        #[default]
        Pen = "pen",
        /// A note.
        Pencil = "pencil",
    }
}

/// The picked cell and the mode. It turns taps and keys into moves, and never touches a sheet.
///
/// ```
/// use sudoku_engine::game::{Controls, Input, Key, Modifiers, Move};
/// use sudoku_engine::{Cell, Digit};
///
/// let mut controls = Controls::new();
/// controls.input(Input::Tap(Cell::new(0, 2)), 9)?;
/// let played = controls.input(Input::Key(Key::Char('4'), Modifiers::SHIFT), 9)?;
/// assert_eq!(played, Some(Move::Pencil(Cell::new(0, 2), Digit::new(4).unwrap())));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Controls {
    pub(super) pick: Option<Cell>,
    pub(super) mode: Mode,
}

impl Controls {
    /// Pen mode, with no cell picked.
    pub fn new() -> Self {
        Self::default()
    }

    /// The picked cell.
    pub fn pick(&self) -> Option<Cell> {
        self.pick
    }

    /// The mode.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Takes an input on a grid of side `size`, and returns the move that it asks for, if any.
    ///
    /// A key that means nothing is ignored. A tap off the grid, or the button of a digit that the
    /// grid lacks, is an error.
    pub fn input(&mut self, input: Input, size: usize) -> Result<Option<Move>, MoveError> {
        match input {
            Input::Key(key, held) => return Ok(self.key(key, held, size)),
            Input::Digit(digit) => {
                return Ok(self.write(MoveError::check_digit(digit, size)?, self.mode));
            }
            Input::Erase => return Ok(self.pick.map(Move::Erase)),
            Input::Undo => return Ok(Some(Move::Undo)),
            Input::Redo => return Ok(Some(Move::Redo)),
            Input::Tap(cell) => {
                MoveError::check_cell(cell, size)?;
                self.pick = Some(cell);
            }
            Input::SetMode(mode) => self.mode = mode,
            Input::Unpick => self.pick = None,
        }
        Ok(None)
    }

    fn key(&mut self, key: Key, held: Modifiers, size: usize) -> Option<Move> {
        let shift = held.has(Modifiers::SHIFT);
        if held.has(Modifiers::ALT) {
            return None;
        }
        if held.has(Modifiers::CTRL | Modifiers::META) {
            return match key {
                Key::Char('z' | 'Z') => Some(if shift { Move::Redo } else { Move::Undo }),
                Key::Char('y' | 'Y') => Some(Move::Redo),
                _ => None,
            };
        }
        // Digits come first, because from 23×23 up N is one. Space switches mode at every size.
        if let Key::Char(symbol) = key
            && let Some(digit) = Digit::from_char(symbol).filter(|digit| digit.index() < size)
        {
            return self.write(digit, if shift { Mode::Pencil } else { self.mode });
        }
        match key {
            Key::Delete | Key::Backspace | Key::Char('0') => return self.pick.map(Move::Erase),
            Key::Char('n' | 'N' | ' ') => {
                self.mode = if self.mode == Mode::Pen { Mode::Pencil } else { Mode::Pen };
            }
            Key::Left => self.step(0, -1, size),
            Key::Right => self.step(0, 1, size),
            Key::Up => self.step(-1, 0, size),
            Key::Down => self.step(1, 0, size),
            Key::Escape => self.pick = None,
            Key::Char(_) | Key::Other => {}
        }
        None
    }

    fn write(&self, digit: Digit, mode: Mode) -> Option<Move> {
        self.pick.map(|cell| match mode {
            Mode::Pen => Move::Pen(cell, digit),
            Mode::Pencil => Move::Pencil(cell, digit),
        })
    }

    /// Moves the pick as far as the edge. With none, picks the first cell.
    fn step(&mut self, down: i8, right: i8, size: usize) {
        let last = u8::try_from(size.saturating_sub(1)).unwrap_or(u8::MAX);
        let moved = |line: u8, by| line.saturating_add_signed(by).min(last);
        self.pick = Some(self.pick.map_or(Cell::new(0, 0), |cell| {
            Cell::new(moved(cell.row(), down), moved(cell.column(), right))
        }));
    }
}
