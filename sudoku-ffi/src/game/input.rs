//! Taps, keys and buttons.

use std::mem::MaybeUninit;

use sudoku_engine::game::{Input, Key, Mode, Modifiers};

use crate::failure::{Failure, Fallible, SudokuStatus, guard};
use crate::pointers::{Text, require};
use crate::values::{SUDOKU_MAX_SIZE, cell, choose, digit};

/// A key: the Unicode character on it, such as '5' or 'n', or one of the `SUDOKU_KEY_` values. Pass
/// the key and not the symbol that it types: Shift+1 is '1' with `SUDOKU_MODIFIER_SHIFT`.
pub type SudokuKey = i32;
/// The left arrow.
pub const SUDOKU_KEY_LEFT: SudokuKey = -1;
/// The right arrow.
pub const SUDOKU_KEY_RIGHT: SudokuKey = -2;
/// The up arrow.
pub const SUDOKU_KEY_UP: SudokuKey = -3;
/// The down arrow.
pub const SUDOKU_KEY_DOWN: SudokuKey = -4;
/// Delete.
pub const SUDOKU_KEY_DELETE: SudokuKey = -5;
/// Backspace.
pub const SUDOKU_KEY_BACKSPACE: SudokuKey = -6;
/// Escape.
pub const SUDOKU_KEY_ESCAPE: SudokuKey = -7;
/// Any other key. It does nothing.
pub const SUDOKU_KEY_OTHER: SudokuKey = -8;

const KEYS: [(SudokuKey, Key); 8] = [
    (SUDOKU_KEY_LEFT, Key::Left),
    (SUDOKU_KEY_RIGHT, Key::Right),
    (SUDOKU_KEY_UP, Key::Up),
    (SUDOKU_KEY_DOWN, Key::Down),
    (SUDOKU_KEY_DELETE, Key::Delete),
    (SUDOKU_KEY_BACKSPACE, Key::Backspace),
    (SUDOKU_KEY_ESCAPE, Key::Escape),
    (SUDOKU_KEY_OTHER, Key::Other),
];

/// The modifier keys that are held: 0, or `SUDOKU_MODIFIER_` values joined with `|`.
pub type SudokuModifiers = i32;
/// Shift.
pub const SUDOKU_MODIFIER_SHIFT: SudokuModifiers = 1;
/// Ctrl.
pub const SUDOKU_MODIFIER_CTRL: SudokuModifiers = 2;
/// Command, or the Windows key.
pub const SUDOKU_MODIFIER_META: SudokuModifiers = 4;
/// Alt or Option.
pub const SUDOKU_MODIFIER_ALT: SudokuModifiers = 8;

/// A button on the screen: a digit from 1, or one of the `SUDOKU_BUTTON_` values.
pub type SudokuButton = i32;
/// Clears the picked cell.
pub const SUDOKU_BUTTON_ERASE: SudokuButton = -1;
/// Undo.
pub const SUDOKU_BUTTON_UNDO: SudokuButton = -2;
/// Redo.
pub const SUDOKU_BUTTON_REDO: SudokuButton = -3;
/// Switches to pen.
pub const SUDOKU_BUTTON_PEN: SudokuButton = -4;
/// Switches to pencil.
pub const SUDOKU_BUTTON_PENCIL: SudokuButton = -5;
/// A tap away from the grid, after which no cell is picked.
pub const SUDOKU_BUTTON_UNPICK: SudokuButton = -6;
/// Switches to corner marks.
pub const SUDOKU_BUTTON_CORNER: SudokuButton = -7;
/// Switches to colours, in which a digit's button is that colour's.
pub const SUDOKU_BUTTON_COLOUR: SudokuButton = -8;
/// Switches to colouring notes.
pub const SUDOKU_BUTTON_NOTE_COLOUR: SudokuButton = -9;

/// What a finger or a mouse does on a cell: one of the `SUDOKU_GESTURE_` values.
pub type SudokuGesture = i32;
/// Picks it alone, and writes the held digit if there is one.
pub const SUDOKU_GESTURE_TAP: SudokuGesture = 0;
/// Adds it to the selection or takes it out: a click with Ctrl or Shift.
pub const SUDOKU_GESTURE_TOGGLE: SudokuGesture = 1;
/// A drag reaches it, and goes on as the tap or the toggle began.
pub const SUDOKU_GESTURE_DRAG: SudokuGesture = 2;

/// The key with this name: one character, or a browser's `key` or `code`, such as "ArrowLeft" or
/// "Digit5". Any other name is `SUDOKU_KEY_OTHER`.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_key_from_name(
    name: Text,
    key: Option<&mut MaybeUninit<SudokuKey>>,
) -> SudokuStatus {
    guard(|| {
        require!(name, key);
        key.write(match Key::from_name(name) {
            Key::Char(symbol) => symbol as SudokuKey,
            named => {
                KEYS.iter().find(|pair| pair.1 == named).map_or(SUDOKU_KEY_OTHER, |pair| pair.0)
            }
        });
        Ok(())
    })
}

pub(crate) fn tap(row: u32, column: u32) -> Fallible<Input> {
    Ok(Input::Tap(cell(row, column)?))
}

pub(crate) fn gesture(gesture: SudokuGesture, row: u32, column: u32) -> Fallible<Input> {
    let inputs = [Input::Tap, Input::Toggle, Input::Drag];
    Ok(choose(&inputs, gesture, "gesture")?(cell(row, column)?))
}

pub(crate) fn key(key: SudokuKey, modifiers: SudokuModifiers) -> Fallible<Input> {
    let named = KEYS.iter().find(|pair| pair.0 == key).map(|pair| pair.1);
    let pressed = named.or(char::from_u32(key.cast_unsigned()).map(Key::Char));
    let pressed =
        pressed.ok_or_else(|| Failure::range("key", key, "a character or a SUDOKU_KEY_ value"))?;
    if !(0..2 * SUDOKU_MODIFIER_ALT).contains(&modifiers) {
        return Err(Failure::range("modifiers", modifiers, "made of SUDOKU_MODIFIER_ values"));
    }
    let held = Modifiers::NONE
        .with(Modifiers::SHIFT, modifiers & SUDOKU_MODIFIER_SHIFT != 0)
        .with(Modifiers::CTRL, modifiers & SUDOKU_MODIFIER_CTRL != 0)
        .with(Modifiers::META, modifiers & SUDOKU_MODIFIER_META != 0)
        .with(Modifiers::ALT, modifiers & SUDOKU_MODIFIER_ALT != 0);
    Ok(Input::Key(pressed, held))
}

pub(crate) fn button(button: SudokuButton) -> Fallible<Input> {
    Ok(match (button, button.cast_unsigned()) {
        (SUDOKU_BUTTON_ERASE, _) => Input::Erase,
        (SUDOKU_BUTTON_UNDO, _) => Input::Undo,
        (SUDOKU_BUTTON_REDO, _) => Input::Redo,
        (SUDOKU_BUTTON_PEN, _) => Input::SetMode(Mode::Pen),
        (SUDOKU_BUTTON_PENCIL, _) => Input::SetMode(Mode::Pencil),
        (SUDOKU_BUTTON_CORNER, _) => Input::SetMode(Mode::Corner),
        (SUDOKU_BUTTON_COLOUR, _) => Input::SetMode(Mode::Colour),
        (SUDOKU_BUTTON_NOTE_COLOUR, _) => Input::SetMode(Mode::NoteColour),
        (SUDOKU_BUTTON_UNPICK, _) => Input::Unpick,
        (_, value @ 1..=SUDOKU_MAX_SIZE) => Input::Digit(digit(value)?),
        _ => return Err(Failure::range("button", button, "a digit or a SUDOKU_BUTTON_ value")),
    })
}

pub(crate) fn from_json(json: &str) -> Fallible<Input> {
    serde_json::from_str(json).map_err(Failure::invalid)
}
