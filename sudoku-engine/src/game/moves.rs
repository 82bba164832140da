//! What a player can do to a sheet, and what came of it.

use serde::{Deserialize, Serialize};

use super::move_form::MoveForm;
use super::{Colour, Mode, SheetView};
use crate::board::{Cell, CellSet, Digit, Frame};

/// Something that a player does to a sheet.
///
/// Its JSON form is that of the race command with the same name, such as
/// `{"type": "pen", "cell": [0, 2], "digit": 4}`. A move on a set of `cells` is one undo. It adds to
/// each of them that can take it, unless they all have it already: then it takes it away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "MoveForm", into = "MoveForm")]
#[non_exhaustive]
pub enum Move {
    /// Writes the digit, and removes that note from the cell's peers. If the cell holds that digit
    /// already, empties it.
    Pen(Cell, Digit),
    /// Adds or removes the note. It replaces a pen digit.
    Pencil(Cell, Digit),
    /// Clears the cell's digit; without one, its notes and corner marks; without those, its colours.
    Erase(Cell),
    /// Takes back the last move, with its side effects.
    Undo,
    /// Reverses the last undo.
    Redo,
    /// Toggles the digit in the cells that are not givens.
    PenAll(CellSet, Digit),
    /// Toggles the note in the cells that have no digit.
    Centre(CellSet, Digit),
    /// Toggles the corner mark in the cells that have no digit.
    Corner(CellSet, Digit),
    /// Toggles the colour on the cells, givens too. A cell can have several.
    Colour(CellSet, Colour),
    /// Toggles the colour of this note or corner mark, in the cells that show it.
    NoteColour(CellSet, Digit, Colour),
    /// Clears what the mode writes. If the cells have none of that, clears the first that they have
    /// of digits, notes, corner marks and colours.
    EraseAll(CellSet, Mode),
}

impl Move {
    /// Whether it is one of the five moves that every table takes: pen, pencil or erase on one
    /// cell, undo or redo.
    pub fn is_basic(&self) -> bool {
        matches!(self, Self::Pen(..) | Self::Pencil(..) | Self::Erase(_) | Self::Undo | Self::Redo)
    }
}

/// Why a move makes no sense on a grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The cell is not on the grid.
    #[error("{cell} is off the {size}×{size} grid")]
    OffGrid {
        /// The cell.
        cell: Cell,
        /// The grid's side.
        size: usize,
    },
    /// The cell is a hole between overlapping grids.
    #[error("{0} is in none of the grids")]
    Hole(Cell),
    /// The digit is too large for the grid.
    #[error("a {size}×{size} grid has digits from 1 to {size}, not {}", digit.get())]
    Digit {
        /// The digit.
        digit: Digit,
        /// The grid's side.
        size: usize,
    },
}

impl MoveError {
    #[inline]
    pub(crate) fn check_cell(cell: Cell, frame: Frame) -> Result<u16, Self> {
        match frame.contains(cell) {
            true => Ok(frame.place(cell)),
            false if frame.is_hole(cell) => Err(Self::Hole(cell)),
            false => Err(Self::OffGrid { cell, size: frame.side() }),
        }
    }

    pub(super) fn check_cells<'a>(cells: &'a CellSet, frame: Frame) -> Result<&'a CellSet, Self> {
        cells.iter().try_for_each(|cell| Self::check_cell(cell, frame).map(drop)).and(Ok(cells))
    }

    pub(super) fn check_digit(digit: Digit, size: usize) -> Result<Digit, Self> {
        if digit.index() < size { Ok(digit) } else { Err(Self::Digit { digit, size }) }
    }
}

/// What an input changed, so that a front end can animate or redraw only that.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Change {
    /// The pen digit that was written, replaced or cleared; of several, the last.
    pub digit: Option<DigitChange>,
    /// The cells whose pen digits changed.
    #[serde(default)]
    pub digits: CellSet,
    /// The cells whose notes, corner marks or colours changed.
    pub notes: CellSet,
    /// The cells that began or ceased to clash.
    pub clashes: CellSet,
    /// Other cells that may look different: because of the pick, help, the answer, the settings
    /// or automatic candidates.
    pub marks: CellSet,
}

/// A cell whose pen digit changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct DigitChange {
    /// The cell.
    pub cell: Cell,
    /// The digit that it held.
    pub before: Option<Digit>,
    /// The digit that it holds now.
    pub after: Option<Digit>,
}

impl Change {
    /// Whether the sheet changed. Input on a given, erasing an empty cell, undo with nothing to
    /// undo, and picking are not moves.
    #[inline]
    pub fn is_move(&self) -> bool {
        self.digit.is_some() || !self.notes.is_empty()
    }

    /// Whether every cell looks as it did.
    #[inline]
    pub fn is_empty(&self) -> bool {
        !self.is_move() && self.marks.is_empty()
    }

    /// Every cell that must be drawn again.
    pub fn cells(&self) -> CellSet {
        let mut cells = self.digits | self.notes | self.clashes | self.marks;
        cells.extend(self.digit.map(|digit| digit.cell));
        cells
    }

    /// This change, with the cells that differ between two views as its marks.
    pub(super) fn redrawn(self, before: &SheetView, after: &SheetView) -> Self {
        Self { marks: before.difference(after), ..self }
    }
}
