//! What a front end passes on.

use serde::{Deserialize, Serialize};

use super::{Key, Mode, Modifiers};
use crate::board::{Cell, Digit};

/// A tap, a key or a button. [`Controls`](super::Controls) turns it into a move.
///
/// Its JSON form has a `type` of `tap` (with `cell`), `key` (with `key`, and any of `shift`,
/// `ctrl`, `meta` and `alt`), `digit` (with `digit`), `erase`, `undo`, `redo`, `set_mode` (with
/// `mode`) or `unpick`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(from = "InputForm", into = "InputForm")]
#[non_exhaustive]
pub enum Input {
    /// A tap or a click on a cell, which picks it.
    Tap(Cell),
    /// A key press.
    Key(Key, Modifiers),
    /// A digit's button, which writes in the picked cell in the current mode.
    Digit(Digit),
    /// The Erase button, which clears the picked cell.
    Erase,
    /// The Undo button.
    Undo,
    /// The Redo button.
    Redo,
    /// The Pen or the Pencil button.
    SetMode(Mode),
    /// A tap away from the grid, after which no cell is picked.
    Unpick,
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
        }
    }
}
