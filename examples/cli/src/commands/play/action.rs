//! What a line asks of a game, as JSON or in words.

use serde::Deserialize;
use serde::de::Error;
use serde_json::{Value, json};
use sudoku_engine::game::{Change, Game, GameError, Input, Move};
use sudoku_engine::{Cell, Digit};

pub enum Action {
    Move(Move),
    Input(Input),
    Call(Call),
}

/// The methods of a game that take only the time, under their own names.
#[derive(Clone, Copy, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Call {
    Hint {},
    ApplyHint {},
    Check {},
    FillNotes {},
    ShowAnswer {},
    Pause {},
    Resume {},
    View {},
    Save {},
}

impl Action {
    pub fn from_json(json: Value) -> serde_json::Result<Self> {
        let has_cell = json.get("cell").is_some();
        match json["type"].as_str() {
            Some("pen" | "pencil" | "undo" | "redo") => Move::deserialize(json).map(Self::Move),
            Some("erase") if has_cell => Move::deserialize(json).map(Self::Move),
            Some("tap" | "key" | "digit" | "erase" | "set_mode" | "unpick") => {
                Input::deserialize(json).map(Self::Input)
            }
            _ => Call::deserialize(json).map(Self::Call).map_err(|error| {
                Error::custom(format_args!("this is not a move, an input or a call: {error}"))
            }),
        }
    }

    /// `words` are in lower case.
    pub fn from_words(words: &[&str]) -> Result<Self, String> {
        let unknown = || "this is not an action: type help for the list".to_owned();
        Ok(match *words {
            ["pen", at, written] => Self::Move(Move::Pen(cell(at)?, digit(written)?)),
            ["pencil", at, written] => Self::Move(Move::Pencil(cell(at)?, digit(written)?)),
            ["erase", at] => Self::Move(Move::Erase(cell(at)?)),
            [name @ ("pen" | "pencil"), ..] => {
                return Err(format!("{name} takes a cell and a digit, as in {name} r1c3 4"));
            }
            ["erase", ..] => return Err("erase takes a cell, as in erase r1c3".into()),
            ["unpick"] => return Err(unknown()),
            [name] => {
                Self::from_json(json!({"type": name.replace('-', "_")})).map_err(|_| unknown())?
            }
            _ => return Err(unknown()),
        })
    }

    /// Gives the change, where the game's method does.
    pub fn apply(&self, game: &mut Game, now: u64) -> Result<Option<Change>, GameError> {
        match *self {
            Self::Move(played) => return game.play(played, now).map(Some),
            Self::Input(input) => return game.input(input, now).map(Some),
            Self::Call(Call::ApplyHint {}) => return game.apply_hint(now).map(Some),
            Self::Call(Call::FillNotes {}) => return game.fill_notes(now).map(Some),
            Self::Call(Call::ShowAnswer {}) => return game.show_answer(now).map(Some),
            Self::Call(Call::Hint {}) => _ = game.hint()?,
            Self::Call(Call::Check {}) => _ = game.check()?,
            Self::Call(Call::Pause {}) => game.pause(now),
            Self::Call(Call::Resume {}) => game.resume(now),
            Self::Call(Call::View {} | Call::Save {}) => {}
        }
        Ok(None)
    }
}

/// A cell as the engine's sentences name it.
fn cell(word: &str) -> Result<Cell, String> {
    let from_zero = |number: &str| number.parse::<u8>().ok()?.checked_sub(1);
    let numbers = word.strip_prefix('r').and_then(|rest| rest.split_once('c'));
    let cell = numbers.and_then(|(row, column)| from_zero(row).zip(from_zero(column)));
    cell.map(Cell::from).ok_or_else(|| "a cell is a row and a column from 1, such as r1c3".into())
}

fn digit(word: &str) -> Result<Digit, String> {
    let by_symbol = || Digit::from_char(word.to_ascii_uppercase().parse().ok()?);
    let digit = word.parse().ok().and_then(Digit::new).or_else(by_symbol);
    digit.ok_or_else(|| "a digit is a number from 1, or a letter from A for 10".into())
}
