//! What a JSON value means: our own form, or the arrays and objects that other programs write.

use serde_json::Value;

use super::symbols::{self, Symbol};
use super::{line, literal, object};
use crate::board::{Grid, MAX_SIZE};
use crate::format::Record;
use crate::format::error::Fault;
use crate::names::excerpt;

/// The one puzzle in `text`.
pub(super) fn parse(text: &str) -> Result<Record, Fault> {
    let mut records = records(&literal::parse(text)?);
    match records.pop() {
        Some(record) if records.is_empty() => record,
        _ => Err(Fault::damaged("the JSON is not one puzzle")),
    }
}

/// The puzzles in `value`, which may be one, a list, or an object around a list.
pub(super) fn records(value: &Value) -> Vec<Result<Record, Fault>> {
    match value {
        Value::Array(items) if !is_grid(items) => items.iter().flat_map(records).collect(),
        Value::Object(entries) => object::records(entries).unwrap_or_else(|fault| vec![Err(fault)]),
        _ => vec![cells(value)],
    }
}

/// Whether `value` could be a cell or a row of a grid.
pub(super) fn is_part(value: &Value) -> bool {
    match value {
        Value::Array(cells) => {
            cells.len() <= MAX_SIZE + 1
                && !cells.iter().any(|c| c.is_array() || c.is_object())
                && cells.iter().all(|cell| cell.as_str().is_none_or(|text| text.len() < 4))
        }
        Value::String(text) => text.chars().count() <= MAX_SIZE + 1 && !text.contains(':'),
        Value::Object(_) => false,
        _ => true,
    }
}

/// Whether `items` are the cells or the rows of one grid, and not a puzzle each.
pub(super) fn is_grid(items: &[Value]) -> bool {
    let is_small_puzzle = |item: &Value| {
        (item.is_array() || item.is_string()) && grid(item).is_ok_and(|grid| grid.size() == 4)
    };
    !items.is_empty()
        && items.iter().all(is_part)
        && 4 * items.iter().filter(|item| is_small_puzzle(item)).count() < 3 * items.len()
}

/// How many numbers, strings and switches there are in `value`.
pub(super) fn leaves(value: &Value) -> usize {
    match value {
        Value::Array(items) => items.iter().map(leaves).sum(),
        Value::Object(entries) => entries.values().map(leaves).sum(),
        _ => 1,
    }
}

pub(super) fn cells(value: &Value) -> Result<Record, Fault> {
    match value {
        Value::String(text) => line::parse_alone(text),
        _ => line::plain(grid(value)?),
    }
}

pub(super) fn grid(value: &Value) -> Result<Grid, Fault> {
    let is_row = |item: &Value| item.is_array() || item.as_str().is_some_and(|row| row.len() >= 4);
    let symbols = match value {
        Value::Array(rows) if rows.first().is_some_and(is_row) => {
            let mut symbols = Vec::new();
            for (number, row) in (1..).zip(rows) {
                let row = row_symbols(row)?;
                if row.len() != rows.len() {
                    return Err(Fault::damaged(format_args!(
                        "row {number} has {} cells, and the grid has {} rows",
                        row.len(),
                        rows.len()
                    )));
                }
                symbols.extend(row);
            }
            symbols
        }
        _ => row_symbols(value)?,
    };
    Ok(symbols::grid(&symbols)?)
}

fn row_symbols(row: &Value) -> Result<Vec<Symbol>, Fault> {
    let symbol = |cell: &Value| {
        match cell {
            Value::Null => Some(Symbol::Blank),
            Value::String(text) => Symbol::of_cell(symbols::fold(text).trim()),
            Value::Number(number) => Symbol::of_cell(&number.to_string()),
            _ => None,
        }
        .ok_or_else(|| Fault::damaged(format_args!("{} is not a cell", excerpt(&cell.to_string()))))
    };
    match row {
        Value::Array(cells) => cells.iter().map(symbol).collect(),
        Value::String(text) => {
            Ok(symbols::fold(text).chars().filter(|&c| c != ' ').map(Symbol::of_char).collect())
        }
        _ => Err(line::no_puzzle(&row.to_string())),
    }
}
