//! The solo game, and the sheet that races share with it.

mod controls;
mod history;
mod input;
mod key;
mod moves;
mod page;
mod sheet;
mod sheet_form;
mod view;

pub use controls::{Controls, Mode};
pub use input::Input;
pub use key::{Key, Modifiers};
pub use moves::{Change, DigitChange, Move, MoveError};
pub use sheet::Sheet;
pub(crate) use sheet_form::{SheetForm, SheetFormError};
pub use view::{CellView, NoteLayout, Shade, SheetView};
