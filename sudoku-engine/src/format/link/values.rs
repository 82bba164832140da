//! The values in an editor's object, where a number is as often text.

use serde_json::Value;

use crate::board::{Cell, Digit};
use crate::format::error::Fault;
use crate::names::excerpt;

pub(super) fn unexpected(value: &Value, wanted: &str) -> Fault {
    Fault::damaged(format_args!(
        "the link has {} in place of {wanted}",
        excerpt(&value.to_string())
    ))
}

/// The items of a list that may be missing.
pub(super) fn list(value: &Value) -> Result<&[Value], Fault> {
    match value {
        Value::Array(items) => Ok(items),
        Value::Null => Ok(&[]),
        _ => Err(unexpected(value, "a list")),
    }
}

pub(super) fn each<T>(
    value: &Value,
    read: impl FnMut(&Value) -> Result<T, Fault>,
) -> Result<Vec<T>, Fault> {
    list(value)?.iter().map(read).collect()
}

pub(super) fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().into(),
        Value::Null => String::new(),
        Value::Array(lines) => lines.iter().map(text).collect::<Vec<_>>().join("\n"),
        _ => value.to_string(),
    }
}

pub(super) fn integer(value: &Value) -> Result<i32, Fault> {
    text(value).parse().map_err(|_| unexpected(value, "a whole number"))
}

pub(super) fn length(value: &Value) -> Option<f32> {
    text(value).parse().ok().filter(|length: &f32| length.abs() < 1e4)
}

/// Whether a switch is on, or a list has anything in it.
pub(super) fn is_set(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(is_set),
        Value::Object(entries) => !entries.is_empty(),
        _ => !matches!(text(value).as_str(), "" | "0" | "false"),
    }
}

/// The digit that `text` is on a grid of this size, as a number or a letter.
pub(super) fn digit_in(text: &str, size: usize) -> Option<Digit> {
    let letter = || Digit::from_char(text.parse().ok()?);
    text.parse().ok().map_or_else(letter, Digit::new).filter(|digit| digit.index() < size)
}

pub(super) fn digit(text: &str, size: usize) -> Result<Digit, Fault> {
    digit_in(text, size).ok_or_else(|| {
        let text = excerpt(text);
        Fault::unsupported(format_args!(
            "the puzzle has a {text:?}, but digits run from 1 to {size}"
        ))
    })
}

/// The cell in this row and column, from 0, if it is on the grid.
pub(super) fn cell_at((row, column): (i32, i32), size: usize) -> Option<Cell> {
    let cell = Cell::new(row.try_into().ok()?, column.try_into().ok()?);
    cell.index_in(size).and(Some(cell))
}

/// The cells from `first` to the edge, each a `step` on from the last.
pub(super) fn ray(first: (i32, i32), step: (i32, i32), size: usize) -> Vec<Cell> {
    let places = (0..size as i32).map(|count| (first.0 + count * step.0, first.1 + count * step.1));
    places.map_while(|place| cell_at(place, size)).collect()
}

/// The row or column that a place outside the grid looks along, if it is beside one.
pub(super) fn line_from((row, column): (i32, i32), size: usize) -> Option<Vec<Cell>> {
    let last = size as i32 - 1;
    let first = (row.clamp(0, last), column.clamp(0, last));
    let step = (first.0.cmp(&row) as i32, first.1.cmp(&column) as i32);
    ((step.0 == 0) != (step.1 == 0)).then(|| ray(first, step, size))
}
