//! Where the puzzles are in a JSON object that does not have one under a known name.

use serde_json::{Map, Value};

use super::{heading, json, line};
use crate::format::Field;

/// What programs call their levels, easiest first.
const LEVELS: &[&str] = &[
    "beginner",
    "veryeasy",
    "simple",
    "easy",
    "medium",
    "moderate",
    "intermediate",
    "hard",
    "veryhard",
    "expert",
    "master",
    "evil",
    "extreme",
    "diabolical",
    "beyond",
];

/// The rows of a table that is stored column by column, as pandas does by default.
pub(super) fn rows(object: &Map<String, Value>, puzzles: &Value) -> Option<Vec<Value>> {
    let row = |cell: &dyn Fn(&Value) -> Option<&Value>| {
        let named = object.iter().map(|(name, column)| Some((name.clone(), cell(column)?.clone())));
        named.collect::<Option<Map<_, _>>>().map(Value::Object)
    };
    // Each row repeats the names.
    if object.len() < 2 || object.keys().any(|name| name.len() > 100) {
        return None;
    }
    match puzzles {
        Value::Object(column)
            if !column.is_empty() && column.keys().all(|key| is_numbered(key)) =>
        {
            let mut keys: Vec<&String> = column.keys().collect();
            keys.sort_by_cached_key(|key| order(key));
            keys.into_iter().map(|key| row(&|column| column.get(key))).collect()
        }
        Value::Array(column) if column.len() > 1 && !json::is_grid(column) => {
            let is_as_long =
                |other: &Value| other.as_array().is_some_and(|it| it.len() == column.len());
            let places = object.values().all(is_as_long).then_some(0..column.len())?;
            places.map(|place| row(&|column| column.get(place))).collect()
        }
        _ => None,
    }
}

/// Those of `entries` that hold puzzles, in order. There are none unless it is plain that they are
/// different puzzles, and not the stages of one game.
pub(super) fn holders<'a>(
    entries: impl Iterator<Item = (&'a str, &'a Value)>,
) -> Vec<(&'a str, &'a Value)> {
    let mut holders: Vec<_> = entries.filter(|(_, value)| holds_puzzles(value)).collect();
    let is_list = |value: &Value| value.as_array().is_some_and(|items| !json::is_grid(items));
    if holders.len() > 1
        && !holders.iter().all(|(name, value)| field(name).is_some() || is_list(value))
    {
        holders.clear();
    }
    holders.sort_by_cached_key(|(name, _)| order(name));
    holders
}

/// What `name` says of the puzzles under it.
pub(super) fn field(name: &str) -> Option<Field> {
    level(name).map(|_| Field::Level).or(is_numbered(name).then_some(Field::Id))
}

/// Whether there is a puzzle anywhere in `value`, sound or damaged.
pub(super) fn holds_puzzles(value: &Value) -> bool {
    match value {
        Value::String(text) => line::is_like_a_puzzle(text) || line::parse_alone(text).is_ok(),
        Value::Array(items) if json::is_grid(items) => {
            json::leaves(value) >= 60 || json::grid(value).is_ok()
        }
        Value::Array(items) => items.iter().any(holds_puzzles),
        Value::Object(object) => object.values().any(holds_puzzles),
        _ => false,
    }
}

fn level(name: &str) -> Option<usize> {
    let key = heading::key(name);
    LEVELS.iter().position(|level| *level == key)
}

fn is_numbered(name: &str) -> bool {
    name.contains(|symbol: char| symbol.is_ascii_digit())
}

/// The keys of an object have no order, so levels go from the easiest, and 9 comes before 10.
fn order(name: &str) -> (Option<usize>, usize, String) {
    (level(name), name.len(), name.into())
}
