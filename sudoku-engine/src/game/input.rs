//! What a front end passes on.

use serde::{Deserialize, Serialize};

use super::{Colour, Key, Mode, Modifiers};
use crate::board::{Cell, CellSet, Digit};

/// A tap, a key or a button. [`Controls`](super::Controls) turns it into a move.
///
/// Its JSON form has a `type` of `tap` (with `cell`), `key` (with `key`, and any of `shift`,
/// `ctrl`, `meta` and `alt`), `digit` (with `digit`), `erase`, `undo`, `redo`, `set_mode` (with
/// `mode`), `unpick`, `toggle` or `drag` (with `cell`), `select` (with `cells`), `select_digit`
/// (with `digit`) or `colour` (with `colour`).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(from = "InputForm", into = "InputForm")]
#[non_exhaustive]
pub enum Input {
    /// A tap or a click on a cell, which picks it alone, and writes the held digit if there is one.
    Tap(Cell),
    /// A key press.
    Key(Key, Modifiers),
    /// A digit's button, which writes in the selection in the current mode.
    Digit(Digit),
    /// The Erase button, which clears the selection.
    Erase,
    /// The Undo button.
    Undo,
    /// The Redo button.
    Redo,
    /// A mode's button.
    SetMode(Mode),
    /// A tap away from the grid, after which no cell is picked.
    Unpick,
    /// A click with Ctrl or Shift, which adds a cell to the selection or takes it out.
    Toggle(Cell),
    /// A drag that reaches a cell. It adds the cell, or takes it out if the drag began with a
    /// toggle that took one out.
    Drag(Cell),
    /// Selects these cells and no others.
    Select(CellSet),
    /// Selects every cell with this digit: as a note, a corner mark or a colour in those modes.
    SelectDigit(Digit),
    /// A colour's button, which toggles it on the selection. In [`Mode::NoteColour`] it only chooses
    /// the colour.
    Colour(Colour),
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
enum InputForm {
    Tap {
        cell: Cell,
    },
    Key {
        key: Key,
        #[serde(default)]
        shift: bool,
        #[serde(default)]
        ctrl: bool,
        #[serde(default)]
        meta: bool,
        #[serde(default)]
        alt: bool,
    },
    Digit {
        digit: Digit,
    },
    Erase {},
    Undo {},
    Redo {},
    SetMode {
        mode: Mode,
    },
    Unpick {},
    Toggle {
        cell: Cell,
    },
    Drag {
        cell: Cell,
    },
    Select {
        cells: CellSet,
    },
    SelectDigit {
        digit: Digit,
    },
    Colour {
        colour: Colour,
    },
}

impl From<Input> for InputForm {
    fn from(input: Input) -> Self {
        match input {
            Input::Tap(cell) => Self::Tap { cell },
            Input::Key(key, held) => Self::Key {
                key,
                shift: held.has(Modifiers::SHIFT),
                ctrl: held.has(Modifiers::CTRL),
                meta: held.has(Modifiers::META),
                alt: held.has(Modifiers::ALT),
            },
            Input::Digit(digit) => Self::Digit { digit },
            Input::Erase => Self::Erase {},
            Input::Undo => Self::Undo {},
            Input::Redo => Self::Redo {},
            Input::SetMode(mode) => Self::SetMode { mode },
            Input::Unpick => Self::Unpick {},
            Input::Toggle(cell) => Self::Toggle { cell },
            Input::Drag(cell) => Self::Drag { cell },
            Input::Select(cells) => Self::Select { cells },
            Input::SelectDigit(digit) => Self::SelectDigit { digit },
            Input::Colour(colour) => Self::Colour { colour },
        }
    }
}

impl From<InputForm> for Input {
    fn from(form: InputForm) -> Self {
        match form {
            InputForm::Tap { cell } => Self::Tap(cell),
            InputForm::Key { key, shift, ctrl, meta, alt } => {
                let held = Modifiers::NONE
                    .with(Modifiers::SHIFT, shift)
                    .with(Modifiers::CTRL, ctrl)
                    .with(Modifiers::META, meta)
                    .with(Modifiers::ALT, alt);
                Self::Key(key, held)
            }
            InputForm::Digit { digit } => Self::Digit(digit),
            InputForm::Erase {} => Self::Erase,
            InputForm::Undo {} => Self::Undo,
            InputForm::Redo {} => Self::Redo,
            InputForm::SetMode { mode } => Self::SetMode(mode),
            InputForm::Unpick {} => Self::Unpick,
            InputForm::Toggle { cell } => Self::Toggle(cell),
            InputForm::Drag { cell } => Self::Drag(cell),
            InputForm::Select { cells } => Self::Select(cells),
            InputForm::SelectDigit { digit } => Self::SelectDigit(digit),
            InputForm::Colour { colour } => Self::Colour(colour),
        }
    }
}
