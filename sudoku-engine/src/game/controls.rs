//! Selecting cells, and turning input into moves.

use super::{Colour, Input, KeyLayout, Move, MoveError, Settings, Sheet};
use crate::board::{Cell, CellSet, Digit, Frame};
use crate::names::named_enum;

named_enum! {
    /// What a digit key writes.
    #[derive(Default)]
    pub enum Mode as "mode" {
        /// The cell's digit.
        #[default]
        Pen = "pen",
        /// A note, which is also called a centre mark.
        Pencil = "pencil",
        /// A corner mark.
        Corner = "corner",
        /// The colour with that number, on the cell.
        Colour = "colour",
        /// The chosen colour, on that note.
        NoteColour = "note_colour",
    }
}

/// The selected cells and the mode. It turns taps and keys into moves, and never changes a sheet.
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
    /// One of the selection, unless that is empty.
    pub(super) pick: Option<Cell>,
    pub(super) selection: CellSet,
    pub(super) mode: Mode,
    pub(super) held: Option<Digit>,
    pub(super) colour: Colour,
    /// Whether the drag in progress began by taking a cell out of the selection.
    pub(super) is_unselecting: bool,
}

/// What decides the meaning of an input, besides the controls themselves.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) frame: Frame<'a>,
    pub(crate) settings: Settings,
    pub(crate) sheet: Option<&'a Sheet>,
}

impl<'a> From<&'a Sheet> for Context<'a> {
    #[inline]
    fn from(sheet: &'a Sheet) -> Self {
        Self {
            frame: sheet.puzzle().rules().frame(),
            settings: sheet.settings(),
            sheet: Some(sheet),
        }
    }
}

impl Controls {
    /// Pen mode, with no cell picked.
    pub fn new() -> Self {
        Self::default()
    }

    /// The picked cell: the one that was selected last, from which the arrows move.
    pub fn pick(&self) -> Option<Cell> {
        self.pick
    }

    /// The cells that input goes to, the picked one among them.
    pub fn selection(&self) -> CellSet {
        self.selection
    }

    /// The mode.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The digit that each tap writes, under [`Settings::digit_first`].
    pub fn held_digit(&self) -> Option<Digit> {
        self.held
    }

    /// The colour that [`Mode::NoteColour`] gives.
    pub fn colour(&self) -> Colour {
        self.colour
    }

    /// Takes an input on a grid of side `size`, and returns the move that it asks for, if any.
    ///
    /// A key that means nothing is ignored. A tap off the grid, or the button of a digit that the
    /// grid lacks, is an error. It has the default settings and sees no digits, which a
    /// [`Desk`](super::Desk) adds.
    pub fn input(&mut self, input: Input, size: usize) -> Result<Option<Move>, MoveError> {
        let frame = Frame::square(size);
        self.input_in(input, Context { frame, settings: Settings::default(), sheet: None })
    }

    pub(crate) fn input_in(
        &mut self,
        input: Input,
        context: Context<'_>,
    ) -> Result<Option<Move>, MoveError> {
        let Context { frame, settings, sheet } = context;
        let size = frame.digits();
        let on_grid = |cell| MoveError::check_cell(cell, frame).and(Ok(cell));
        match input {
            Input::Key(key, held) => return Ok(self.key(key, held, frame, &settings)),
            Input::Digit(digit) => {
                let digit = self.check(digit, size)?;
                return Ok(self.press(digit, &settings));
            }
            Input::Colour(colour) => {
                self.colour = colour;
                let paints = self.mode != Mode::NoteColour && self.pick.is_some();
                return Ok(paints.then_some(Move::Colour(self.selection, colour)));
            }
            Input::Erase => return Ok(self.erase(&settings)),
            Input::Undo => return Ok(Some(Move::Undo)),
            Input::Redo => return Ok(Some(Move::Redo)),
            Input::Tap(cell) => {
                self.select(on_grid(cell)?.into());
                return Ok(self.write_held(size, &settings));
            }
            Input::Toggle(cell) => {
                self.is_unselecting = self.selection.contains(on_grid(cell)?);
                self.drag(cell);
            }
            Input::Drag(cell) => self.drag(on_grid(cell)?),
            Input::Select(cells) => self.select(*MoveError::check_cells(&cells, frame)?),
            Input::SelectDigit(digit) => {
                let digit = self.check(digit, size)?;
                self.select(
                    sheet.map_or(CellSet::EMPTY, |sheet| sheet.cells_with(digit, self.mode)),
                );
            }
            Input::SetMode(mode) => self.mode = mode,
            Input::Unpick => self.select(CellSet::EMPTY),
        }
        Ok(None)
    }

    /// In colour mode even a small grid has nine buttons.
    fn check(&self, digit: Digit, size: usize) -> Result<Digit, MoveError> {
        if digit.index() < self.mode.choices(size) {
            Ok(digit)
        } else {
            MoveError::check_digit(digit, size)
        }
    }

    /// Drops what `settings` have no use for.
    pub(crate) fn suit(&mut self, settings: &Settings) {
        self.held = self.held.filter(|_| settings.digit_first);
    }

    pub(super) fn select(&mut self, cells: CellSet) {
        (self.selection, self.pick, self.is_unselecting) = (cells, cells.iter().next(), false);
    }

    pub(super) fn drag(&mut self, cell: Cell) {
        if self.is_unselecting {
            self.selection.remove(cell);
            self.pick = self.pick.filter(|&pick| pick != cell).or(self.selection.iter().last());
        } else {
            self.selection.insert(cell);
            self.pick = Some(cell);
        }
    }

    /// A digit's key or button, with no modifier.
    pub(super) fn press(&mut self, digit: Digit, settings: &Settings) -> Option<Move> {
        if settings.digit_first {
            self.held = Some(digit).filter(|_| self.held != Some(digit));
            return None;
        }
        self.write(digit, self.mode, settings)
    }

    /// A colour that was taken up may be no digit of a small grid, and a large digit is no colour.
    pub(super) fn write_held(&self, size: usize, settings: &Settings) -> Option<Move> {
        let digit = self.held.filter(|digit| digit.index() < self.mode.choices(size))?;
        self.write(digit, self.mode, settings)
    }

    pub(super) fn write(&self, digit: Digit, mode: Mode, settings: &Settings) -> Option<Move> {
        let (cell, cells) = (self.pick?, self.selection);
        Some(match mode {
            Mode::Pen if cells == cell.into() => Move::Pen(cell, digit),
            Mode::Pen => Move::PenAll(cells, digit),
            Mode::Pencil if self.is_basic(settings) => Move::Pencil(cell, digit),
            Mode::Pencil => Move::Centre(cells, digit),
            Mode::Corner => Move::Corner(cells, digit),
            Mode::Colour => Move::Colour(cells, Colour::new(digit.get())?),
            Mode::NoteColour => Move::NoteColour(cells, digit, self.colour),
        })
    }

    pub(super) fn erase(&self, settings: &Settings) -> Option<Move> {
        let cell = self.pick?;
        let is_basic = self.is_basic(settings);
        Some(if is_basic { Move::Erase(cell) } else { Move::EraseAll(self.selection, self.mode) })
    }

    fn is_basic(&self, settings: &Settings) -> bool {
        settings.keys == KeyLayout::Basic && self.mode <= Mode::Pencil && self.selection.len() == 1
    }
}

impl Mode {
    /// How many digit keys mean something in it.
    pub(super) fn choices(self, size: usize) -> usize {
        if self == Self::Colour { Colour::COUNT.into() } else { size }
    }
}
