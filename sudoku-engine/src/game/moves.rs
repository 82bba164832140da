//! What a player can do to a sheet, and what came of it.

use serde::{Deserialize, Serialize};

use crate::board::{Cell, CellSet, Digit};

/// Something that a player does to a sheet.
///
/// Its JSON form is that of the race command with the same name, such as
/// `{"type": "pen", "cell": [0, 2], "digit": 4}`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(from = "MoveForm", into = "MoveForm")]
#[non_exhaustive]
pub enum Move {
    /// Writes the digit, and removes that note from the cell's peers. If the cell holds that digit
    /// already, empties it.
    Pen(Cell, Digit),
    /// Adds or removes the note. It replaces a pen digit.
    Pencil(Cell, Digit),
    /// Clears the cell's digit or all its notes.
    Erase(Cell),
    /// Takes back the last move, with its side effects.
    Undo,
    /// Reverses the last undo.
    Redo,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
enum MoveForm {
    Pen { cell: Cell, digit: Digit },
    Pencil { cell: Cell, digit: Digit },
    Erase { cell: Cell },
    Undo {},
    Redo {},
}

impl From<Move> for MoveForm {
    fn from(played: Move) -> Self {
        match played {
            Move::Pen(cell, digit) => Self::Pen { cell, digit },
            Move::Pencil(cell, digit) => Self::Pencil { cell, digit },
            Move::Erase(cell) => Self::Erase { cell },
            Move::Undo => Self::Undo {},
            Move::Redo => Self::Redo {},
        }
    }
}

impl From<MoveForm> for Move {
    fn from(form: MoveForm) -> Self {
        match form {
            MoveForm::Pen { cell, digit } => Self::Pen(cell, digit),
            MoveForm::Pencil { cell, digit } => Self::Pencil(cell, digit),
            MoveForm::Erase { cell } => Self::Erase(cell),
            MoveForm::Undo {} => Self::Undo,
            MoveForm::Redo {} => Self::Redo,
        }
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
    pub(super) fn check_cell(cell: Cell, size: usize) -> Result<u16, Self> {
        cell.index_in(size).map(|index| index as u16).ok_or(Self::OffGrid { cell, size })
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
    /// The pen digit that was written, replaced or cleared. A move changes at most one.
    pub digit: Option<DigitChange>,
    /// The cells whose notes changed.
    pub notes: CellSet,
    /// The cells that began or ceased to clash.
    pub clashes: CellSet,
    /// The cells whose shading or other marks changed. A sheet has none: they come of the pick, of
    /// help and of showing the answer.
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
        let mut cells = self.notes | self.clashes | self.marks;
        cells.extend(self.digit.map(|digit| digit.cell));
        cells
    }
}
