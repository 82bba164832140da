//! The solo game, and the sheet that races share with it.
//!
//! A front end passes each tap or key to a [`Game`], and draws its [`GameView`].
//!
//! ```
//! use sudoku_engine::Cell;
//! use sudoku_engine::game::{Game, Key, Modifiers};
//!
//! let mut game = Game::new(".1....2..3....3.".parse()?)?;
//! game.tap(Cell::new(0, 0))?;
//! game.key(Key::Char('2'), Modifiers::NONE, 1000)?;
//!
//! let view = game.view(3500);
//! assert_eq!((view.elapsed_ms, view.filled_percent), (2500, 8));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clock;
mod controls;
mod hint;
mod hint_view;
mod history;
mod input;
mod key;
mod moves;
mod page;
mod save;
mod sheet;
mod sheet_form;
mod solo;
mod solo_view;
mod view;

pub use controls::{Controls, Mode};
pub use hint::{Hint, HintKind};
pub use hint_view::{HintStage, HintView};
pub use input::Input;
pub use key::{Key, Modifiers};
pub use moves::{Change, DigitChange, Move, MoveError};
pub use save::LoadError;
pub use sheet::Sheet;
pub(crate) use sheet_form::{SheetForm, SheetFormError};
pub use solo::{Game, GameError, GameStatus, HelpUsed};
pub use solo_view::GameView;
pub use view::{CellView, NoteLayout, Shade, SheetView};
