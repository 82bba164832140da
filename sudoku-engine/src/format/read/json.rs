//! What a JSON value means: our own form, or the arrays and objects that other programs write.

use serde_json::{Map, Value};

use super::heading::{self, PUZZLE_NAMES};
use super::line;
use super::symbols::{self, Symbol};
use super::text::with_fields;
use crate::board::{Grid, MAX_SIZE, Puzzle, Rules};
use crate::format::error::Fault;
use crate::format::record::{Fields, Origin};
use crate::format::{MAX_RECORD_BYTES, ReadErrorKind, Record};
use crate::keyed;
use crate::names::excerpt;

const MOST_COPIED_BYTES: usize = 16 * MAX_RECORD_BYTES;

/// Keys whose arrays and objects are known not to be rules.
const NOT_RULES: &[&str] = &[
    "solution",
    "solutions",
    "answer",
    "solved",
    "tags",
    "techniques",
    "steps",
    "metadata",
    "meta",
    "completed",
    "unique",
    "minimal",
    "valid",
    "counts",
    "exact",
    "needed",
];

/// The one puzzle in `text`.
pub(super) fn parse(text: &str) -> Result<Record, Fault> {
    let mut records = records(&serde_json::from_str(text)?);
    match records.pop() {
        Some(record) if records.is_empty() => record,
        _ => Err(Fault::damaged("the JSON is not one puzzle")),
    }
}

/// The puzzles in `value`, which may be one, a list, or an object around a list.
pub(super) fn records(value: &Value) -> Vec<Result<Record, Fault>> {
    match value {
        Value::Array(items) if !is_grid(items) => items.iter().flat_map(records).collect(),
        Value::Object(object) => object_records(object).unwrap_or_else(|fault| vec![Err(fault)]),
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

fn cells(value: &Value) -> Result<Record, Fault> {
    match value {
        Value::String(text) => line::parse_alone(text),
        _ => line::plain(grid(value)?),
    }
}

fn grid(value: &Value) -> Result<Grid, Fault> {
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

fn object_records(object: &Map<String, Value>) -> Result<Vec<Result<Record, Fault>>, Fault> {
    let entries: Vec<(String, &Value)> =
        object.iter().map(|(name, value)| (heading::key(name), value)).collect();
    let get = |name: &str| entries.iter().find(|(key, v)| key == name && !v.is_null()).map(|e| e.1);
    let holds_cells = |name: &&&str| get(name).is_some_and(|value| !value.is_number());
    let wrapper = match &entries[..] {
        [(key, Value::Array(_) | Value::Object(_))] if !names_a_rule(key) => Some(key.as_str()),
        _ => None,
    };
    let puzzle_key = PUZZLE_NAMES.iter().find(holds_cells).copied().or(wrapper);
    let rules = get("rules").filter(|rules| rules.is_object());

    let mut fields = Fields::new();
    for ((key, value), name) in entries.iter().zip(object.keys()) {
        let text = value.as_str().map_or_else(|| value.to_string(), |text| text.trim().into());
        let is_ours = Some(key.as_str()) == puzzle_key
            || matches!(key.as_str(), "progress" | "candidates")
            || key == "rules" && rules.is_some();
        match heading::field_named(key) {
            _ if is_ours || value.is_null() || text.is_empty() => {}
            Some(field) => drop(fields.insert(field, text)),
            None if may_be_rule(key, value, &text) => {
                return Err(Fault::unsupported(format_args!(
                    "the key {:?} may be a rule, and is not one that can be read here",
                    excerpt(name)
                )));
            }
            None => {}
        }
    }

    let found = match (rules, puzzle_key.and_then(get)) {
        (Some(rules), givens) => vec![with_rules(rules, givens)],
        (None, Some(puzzles)) => records(puzzles),
        (None, None) => {
            let reported = get("error").and_then(Value::as_str).map(excerpt);
            return Err(Fault::damaged(match reported {
                Some(error) => format!("the object has an error in place of a puzzle: {error:?}"),
                None => "the object has no \"givens\", \"puzzle\" or \"rules\"".into(),
            }));
        }
    };
    // Each puzzle of a list gets its own copy of what is said about the list.
    if found.len() * fields.values().map(String::len).sum::<usize>() > MOST_COPIED_BYTES {
        let cause = format!(
            "the text about the list, repeated for each puzzle, is more than {MOST_COPIED_BYTES} bytes"
        );
        return Err(Fault::new(ReadErrorKind::TooLarge, cause));
    }
    let complete = |mut record: Record| {
        if let Some(progress) = get("progress").filter(|value| !value.is_number()) {
            record = record.with_progress(&grid(progress)?)?;
        }
        if let Some(candidates) = get("candidates") {
            let bad = |cause| Fault::damaged(format_args!("bad candidates: {cause}"));
            record = record.with_candidates(keyed::read(candidates).map_err(bad)?)?;
        }
        Ok(with_fields(record, &fields))
    };
    Ok(found.into_iter().map(|record| record.and_then(complete)).collect())
}

/// A puzzle without one of its rules is another puzzle, so a layout or a switch that is not known
/// is refused. Other words and numbers are only remarks.
fn may_be_rule(key: &str, value: &Value, text: &str) -> bool {
    let has_content = match value {
        Value::Array(items) => !items.is_empty(),
        Value::Object(entries) => !entries.is_empty(),
        Value::Bool(on) => *on,
        _ => return heading::is_rule(key, text),
    };
    has_content && !NOT_RULES.contains(&key)
}

fn names_a_rule(key: &str) -> bool {
    heading::is_rule(key, "yes") || heading::variant_in(key).is_some()
}

fn with_rules(rules: &Value, givens: Option<&Value>) -> Result<Record, Fault> {
    let rules: Rules = keyed::read(rules).map_err(|cause| match cause {
        cause if cause.starts_with("unknown") => {
            Fault::unsupported(format_args!("bad rules: {cause}"))
        }
        cause => Fault::damaged(format_args!("bad rules: {cause}")),
    })?;
    let givens = givens.map_or_else(|| Ok(Grid::empty(rules.size())), grid)?;
    let mut record = Record::new(Puzzle::new(rules, givens)?);
    record.origin = Origin::Rules;
    Ok(record)
}
