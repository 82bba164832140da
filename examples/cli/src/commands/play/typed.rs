//! An action as a person types it.

use serde_json::{Map, Value, json};
use sudoku_engine::game::{Colour, Mode, Move, Settings};
use sudoku_engine::{Cell, CellSet, Digit};

use super::action::{Action, Call};

pub const HELP: &str = "\
Actions:
  pen r1c3 4        Write 4 in row 1, column 3; any move can name more cells
  pencil r1c3 4     Add or remove the note 4
  corner r1c3 4     Add or remove the corner mark 4
  colour r1c3 2     Add or remove colour 2; note-colour r1c3 4 2 puts it on the note 4
  erase r1c3        Clear the cell
  undo, redo, pause, resume, view, save, help, quit
  hint              Ask again for more; apply-hint plays it, and dismiss-hint hides it
  check             Mark wrong digits with *; a clash has ! at once
  undo-mistakes     Undo to before the first wrong digit
  fill-notes        Note every digit that still fits
  finish-singles    Write every digit that singles give
  checkpoint NAME   Keep the grid; return NAME goes back to it
  clear, restart    Go back to the start, with the clock running on or from zero
  set hints step    Change a setting, as --set does
  log, statistics   After set log true; replay 5 draws turn 5
  show-answer       Give up";

const UNKNOWN: &str = "this is not an action: type help for the list";

/// `words` are in lower case.
pub fn action(words: &[&str]) -> Result<Action, String> {
    Ok(Action::Call(match *words {
        [
            name @ ("pen" | "pencil" | "centre" | "corner" | "colour" | "note-colour" | "erase"),
            ..,
        ] => {
            return any_move(name, &words[1..]).map(Action::Move);
        }
        [name @ ("center" | "color" | "note-color"), ref rest @ ..] => {
            let name = name.replace("center", "centre").replace("color", "colour");
            return any_move(&name, rest).map(Action::Move);
        }
        ["set", name, value] => Call::Configure { settings: setting(&format!("{name}={value}"))? },
        ["set", ..] => return Err("set takes a setting and a value, as in set hints step".into()),
        ["checkpoint", ref name @ ..] => Call::SetCheckpoint { name: name.join(" ") },
        ["return", ref name @ ..] => Call::ReturnToCheckpoint { name: name.join(" ") },
        ["replay", turn] => {
            Call::Replay { turn: turn.parse().map_err(|_| "a turn is a number from 0")? }
        }
        ["unpick"] => return Err(UNKNOWN.into()),
        [name] => {
            let form = json!({"type": name.replace('-', "_")});
            return Action::from_json(form).map_err(|_| UNKNOWN.into());
        }
        _ => return Err(UNKNOWN.into()),
    }))
}

/// Reads `NAME=VALUE`, as the JSON object that changes that setting.
pub fn setting(text: &str) -> Result<Map<String, Value>, String> {
    let (name, value) =
        text.split_once('=').ok_or("a setting is NAME=VALUE, such as hints=step")?;
    let value = value.parse().unwrap_or_else(|_| Value::from(value));
    let change = Map::from_iter([(name.replace('-', "_"), value)]);
    Settings::default().with_json(&json!(change).to_string()).map_err(|error| error.to_string())?;
    Ok(change)
}

fn any_move(name: &str, words: &[&str]) -> Result<Move, String> {
    let (takes, example) = match name {
        "erase" => ("a cell", &[][..]),
        "colour" => ("a cell and a colour", &["2"][..]),
        "note-colour" => ("a cell, a digit and a colour", &["4", "2"][..]),
        _ => ("a cell and a digit", &["4"][..]),
    };
    let Some(count @ 1..) = words.len().checked_sub(example.len()) else {
        return Err(format!(
            "{name} takes {takes}, as in {}",
            [&[name, "r1c3"], example].concat().join(" ")
        ));
    };
    let (places, values) = words.split_at(count);
    let (first, is_one) = (cell(places[0])?, count == 1);
    let cells: CellSet = places.iter().map(|place| cell(place)).collect::<Result<_, _>>()?;
    Ok(match name {
        "erase" if is_one => Move::Erase(first),
        "erase" => Move::EraseAll(cells, Mode::Pen),
        "pen" if is_one => Move::Pen(first, digit(values[0])?),
        "pen" => Move::PenAll(cells, digit(values[0])?),
        "pencil" if is_one => Move::Pencil(first, digit(values[0])?),
        "corner" => Move::Corner(cells, digit(values[0])?),
        "colour" => Move::Colour(cells, colour(values[0])?),
        "note-colour" => Move::NoteColour(cells, digit(values[0])?, colour(values[1])?),
        _ => Move::Centre(cells, digit(values[0])?),
    })
}

/// A cell as the engine's sentences name it.
fn cell(word: &str) -> Result<Cell, String> {
    let from_zero = |number: &str| number.parse::<u8>().ok()?.checked_sub(1);
    let numbers = word.strip_prefix('r').and_then(|rest| rest.split_once('c'));
    let cell = numbers.and_then(|(row, column)| from_zero(row).zip(from_zero(column)));
    let cell = cell.map(Cell::from).ok_or("a cell is a row and a column from 1, such as r1c3")?;
    // A set of cells would leave it out in silence.
    if CellSet::from(cell).is_empty() { Err(format!("{cell} is off the grid")) } else { Ok(cell) }
}

fn digit(word: &str) -> Result<Digit, String> {
    let by_symbol = || Digit::from_char(word.to_ascii_uppercase().parse().ok()?);
    let digit = word.parse().ok().and_then(Digit::new).or_else(by_symbol);
    digit.ok_or_else(|| "a digit is a number from 1, or a letter from A for 10".into())
}

fn colour(word: &str) -> Result<Colour, String> {
    word.parse().ok().and_then(Colour::new).ok_or_else(|| "a colour is a number from 1 to 9".into())
}
