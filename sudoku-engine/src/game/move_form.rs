//! The JSON form of a move.

use serde::{Deserialize, Serialize};

use super::{Colour, Mode, Move};
use crate::board::{Cell, CellSet, Digit};

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum MoveForm {
    /// Writes a digit in `cell`, or in each of `cells`.
    Pen {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        cell: Option<Cell>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        cells: Option<CellSet>,
        digit: Digit,
    },
    /// Toggles a note in one cell, where it replaces a pen digit.
    Pencil { cell: Cell, digit: Digit },
    /// Toggles a note in the empty cells.
    Centre { cells: CellSet, digit: Digit },
    /// Toggles a corner mark in the empty cells.
    Corner { cells: CellSet, digit: Digit },
    /// Toggles a colour on the cells.
    Colour { cells: CellSet, colour: Colour },
    /// Toggles the colour of a note, in the cells that show it.
    NoteColour { cells: CellSet, digit: Digit, colour: Colour },
    /// Clears `cell`, or one kind of writing from `cells`: that of `mode` if they have any.
    Erase {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        cell: Option<Cell>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        cells: Option<CellSet>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        mode: Option<Mode>,
    },
    /// Takes back the last move.
    Undo {},
    /// Reverses the last undo.
    Redo {},
}

impl From<Move> for MoveForm {
    fn from(played: Move) -> Self {
        match played {
            Move::Pen(cell, digit) => Self::Pen { cell: Some(cell), cells: None, digit },
            Move::PenAll(cells, digit) => Self::Pen { cell: None, cells: Some(cells), digit },
            Move::Pencil(cell, digit) => Self::Pencil { cell, digit },
            Move::Centre(cells, digit) => Self::Centre { cells, digit },
            Move::Corner(cells, digit) => Self::Corner { cells, digit },
            Move::Colour(cells, colour) => Self::Colour { cells, colour },
            Move::NoteColour(cells, digit, colour) => Self::NoteColour { cells, digit, colour },
            Move::Erase(cell) => Self::Erase { cell: Some(cell), cells: None, mode: None },
            Move::EraseAll(cells, mode) => {
                Self::Erase { cell: None, cells: Some(cells), mode: Some(mode) }
            }
            Move::Undo => Self::Undo {},
            Move::Redo => Self::Redo {},
        }
    }
}

impl TryFrom<MoveForm> for Move {
    type Error = &'static str;

    fn try_from(form: MoveForm) -> Result<Self, &'static str> {
        use MoveForm::{Erase, Pen};
        Ok(match form {
            Pen { cell: Some(cell), cells: None, digit } => Self::Pen(cell, digit),
            Pen { cell: None, cells: Some(cells), digit } => Self::PenAll(cells, digit),
            Erase { cell: Some(cell), cells: None, mode: None } => Self::Erase(cell),
            Erase { cell: None, cells: Some(cells), mode } => {
                Self::EraseAll(cells, mode.unwrap_or_default())
            }
            Pen { cell: None, .. } | Erase { cell: None, .. } => {
                return Err("missing field `cell`, or `cells`");
            }
            Erase { cells: None, .. } => return Err("`mode` goes with `cells`, not with `cell`"),
            Pen { .. } | Erase { .. } => return Err("a move takes `cell` or `cells`, not both"),
            MoveForm::Pencil { cell, digit } => Self::Pencil(cell, digit),
            MoveForm::Centre { cells, digit } => Self::Centre(cells, digit),
            MoveForm::Corner { cells, digit } => Self::Corner(cells, digit),
            MoveForm::Colour { cells, colour } => Self::Colour(cells, colour),
            MoveForm::NoteColour { cells, digit, colour } => Self::NoteColour(cells, digit, colour),
            MoveForm::Undo {} => Self::Undo,
            MoveForm::Redo {} => Self::Redo,
        })
    }
}
