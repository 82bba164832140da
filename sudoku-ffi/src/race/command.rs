//! What a person asks of a table.

use sudoku_engine::game::Move;
use sudoku_engine::race::{Command, CommandKind};

use crate::failure::{Failure, Fallible};
use crate::pointers::{Text, parse, require};
use crate::values::{SudokuLevel, cell, choose, digit, level};

/// What a person asks of a table: one of the `SUDOKU_COMMAND_` values.
pub type SudokuCommandKind = i32;
/// Comes to the table, with `text` as a display name if it is not NULL.
pub const SUDOKU_COMMAND_JOIN: SudokuCommandKind = 0;
/// A watcher takes a free seat in the lobby.
pub const SUDOKU_COMMAND_SIT: SudokuCommandKind = 1;
/// Leaves the table, which in a race is resigning.
pub const SUDOKU_COMMAND_LEAVE: SudokuCommandKind = 2;
/// A seated friend is ready to start.
pub const SUDOKU_COMMAND_READY: SudokuCommandKind = 3;
/// Takes Ready back.
pub const SUDOKU_COMMAND_UNREADY: SudokuCommandKind = 4;
/// The host makes the friend whose id is `text` a watcher.
pub const SUDOKU_COMMAND_UNSEAT: SudokuCommandKind = 5;
/// The host changes to `level`, which clears Ready.
pub const SUDOKU_COMMAND_SET_LEVEL: SudokuCommandKind = 6;
/// The host starts the race.
pub const SUDOKU_COMMAND_START: SudokuCommandKind = 7;
/// Writes `digit` at `row` and `column`.
pub const SUDOKU_COMMAND_PEN: SudokuCommandKind = 8;
/// Toggles the note `digit` at `row` and `column`.
pub const SUDOKU_COMMAND_PENCIL: SudokuCommandKind = 9;
/// Clears the cell at `row` and `column`.
pub const SUDOKU_COMMAND_ERASE: SudokuCommandKind = 10;
/// Takes back a move.
pub const SUDOKU_COMMAND_UNDO: SudokuCommandKind = 11;
/// Reverses an undo.
pub const SUDOKU_COMMAND_REDO: SudokuCommandKind = 12;
/// Gives up the race and keeps the seat.
pub const SUDOKU_COMMAND_RESIGN: SudokuCommandKind = 13;
/// Offers a draw, or agrees to the one on offer.
pub const SUDOKU_COMMAND_OFFER_DRAW: SudokuCommandKind = 14;
/// Agrees to the draw on offer.
pub const SUDOKU_COMMAND_ACCEPT_DRAW: SudokuCommandKind = 15;
/// Turns down the draw on offer.
pub const SUDOKU_COMMAND_DECLINE_DRAW: SudokuCommandKind = 16;
/// Deals again at once to those still seated.
pub const SUDOKU_COMMAND_PLAY_AGAIN: SudokuCommandKind = 17;
/// The host takes the table back to the lobby after a race.
pub const SUDOKU_COMMAND_CHANGE_SETTINGS: SudokuCommandKind = 18;
/// The person's connection is lost. The server sends this for them.
pub const SUDOKU_COMMAND_DISCONNECT: SudokuCommandKind = 19;
/// The person is back.
pub const SUDOKU_COMMAND_RECONNECT: SudokuCommandKind = 20;
/// A note in many cells. It is sent as JSON, or by a client's input, and so are the next three.
pub const SUDOKU_COMMAND_CENTRE: SudokuCommandKind = 21;
/// A corner mark.
pub const SUDOKU_COMMAND_CORNER: SudokuCommandKind = 22;
/// A colour on cells.
pub const SUDOKU_COMMAND_COLOUR: SudokuCommandKind = 23;
/// A colour on notes.
pub const SUDOKU_COMMAND_NOTE_COLOUR: SudokuCommandKind = 24;

/// A command, which the caller fills in. Only the fields that its kind names are read. A client
/// adds the numbers that make a command safe to retry; they travel in its JSON form. A later
/// release may add fields at the end, which only its new kinds read.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuCommand<'call> {
    /// What is asked.
    pub kind: SudokuCommandKind,
    /// A row, from 0.
    pub row: u32,
    /// A column, from 0.
    pub column: u32,
    /// A digit, from 1.
    pub digit: u32,
    /// A level.
    pub level: SudokuLevel,
    /// A display name or an id.
    pub text: Text<'call>,
}

impl SudokuCommand<'_> {
    pub(crate) fn read(&self) -> Fallible<Command> {
        let (at, text) = (|| cell(self.row, self.column), self.text);
        Ok(match choose(CommandKind::ALL, self.kind, "kind")? {
            CommandKind::Join => Command::Join { name: text.optional("text")?.map(str::to_owned) },
            CommandKind::Unseat => {
                require!(text);
                Command::Unseat(parse(text)?)
            }
            CommandKind::SetLevel => Command::SetLevel(level(self.level)?),
            CommandKind::Pen => Move::Pen(at()?, digit(self.digit)?).into(),
            CommandKind::Pencil => Move::Pencil(at()?, digit(self.digit)?).into(),
            CommandKind::Erase => Move::Erase(at()?).into(),
            kind => kind
                .to_command()
                .ok_or_else(|| Failure::invalid(format_args!("{kind} needs JSON")))?,
        })
    }
}
