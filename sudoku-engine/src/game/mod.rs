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

mod builder;
mod checkpoints;
mod clock;
mod colour;
mod controls;
mod desk;
mod edit;
mod help;
mod hint;
mod hint_view;
mod history;
mod input;
mod key;
mod keyboard;
mod log;
mod mistakes;
mod move_form;
mod moves;
mod page;
mod play;
mod ruled_out;
mod save;
mod save_form;
mod settings;
mod settle;
mod sheet;
mod sheet_form;
mod solo;
mod solo_view;
mod statistics;
mod step_hint;
mod view;
mod writing;

pub use builder::{GameBuilder, StartError};
pub use colour::{Colour, ColourSet, NoteColours};
pub(crate) use controls::Context;
pub use controls::{Controls, Mode};
pub use desk::Desk;
pub use help::HelpUsed;
pub use hint::{Hint, HintKind};
pub use hint_view::{HintStage, HintView};
pub use input::Input;
pub use key::{Key, Modifiers};
pub use log::{Turn, TurnKind};
pub use moves::{Change, DigitChange, Move, MoveError};
pub use save::LoadError;
pub use settings::{ClockStart, HintStyle, KeyLayout, MistakeTiming, Settings, SettingsError};
pub use sheet::Sheet;
pub(crate) use sheet_form::{SheetForm, SheetFormError};
pub use solo::{Game, GameError, GameStatus};
pub use solo_view::GameView;
pub use statistics::{Statistics, TimedDigit};
pub use view::{CellView, NoteLayout, Shade, SheetView};
