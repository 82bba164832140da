//! Likely JSON, made up from the calls' schema, so that a new call, field or name is tried unasked.

use std::sync::LazyLock;

use serde_json::{Map, Value, json};
use sudoku_engine::call::JSON_SCHEMA;

use crate::dice::Dice;
use crate::samples;

static SCHEMA: LazyLock<Value> = LazyLock::new(|| JSON_SCHEMA.parse().unwrap());

const MOST_DEPTH: usize = 12;

/// Likely texts for the fields with these names, parted by `;`.
const TEXTS: &[(&str, &str)] = &[
    ("Grid", "21....2..3....3.;2143342143121234;................;....1..5........32......."),
    ("Key", "1;4;a;z;x;c;v; ;ArrowUp;down;Delete;Escape;Tab;n"),
    ("PersonId who host", "ann;bo;cy"),
    ("Seed", "7"),
    ("VariantLike", "4;4;6;5+jigsaw;4+twins;4+thermo;6+kropki+killer;6+sandwich;9;4+butterfly"),
    ("key kind", "cell;text;row;box;list-and;house-row;technique-x_wing"),
    ("language", "en;es;ja;ar;pt-BR"),
    ("page", "a5;letter;6x9in;30x900mm;200x1in"),
    ("margin gutter", "1cm;0in;90mm"),
    ("pattern", "heart;star;x..x.xx..xx.x..x;.*(12|24).*;([1-3][^1]|4)+.?;(.[13]?){2,}"),
    ("symbols", "letters;digits;a,b,c,d;★☆♠♣;W;אבגדהוזחט"),
    ("word", "word;planet;algorithm;añoß"),
    ("meanings", "whisper;renban+odd;nothing"),
    ("source", "cell = { $row }/{ $column };text = { $text }{ $text }"),
];
const OTHER_TEXTS: &str =
    "a;b;;<&\"é;One.\n\nTwo {year}, three;שלום a\u{301}\u{200d}(1);数独\u{ad}\t.";
/// The keys of objects that are maps.
const KEYS: [&str; 8] = ["easy", "expert", "title", "author", "green", "row", "text", "count"];

/// The names of the calls.
pub fn calls() -> impl Iterator<Item = &'static str> {
    let references = SCHEMA["anyOf"].as_array().unwrap().iter();
    references.filter_map(|call| referred(call).filter(|name| !name.ends_with(".gives")))
}

/// Whether `call` has an argument of this name.
pub fn takes(call: &str, argument: &str) -> bool {
    SCHEMA["$defs"][call]["properties"]["with"]["properties"].get(argument).is_some()
}

/// A value of a type that the schema names, or a request for a call.
pub fn named(name: &str, dice: &mut Dice) -> Value {
    value(&SCHEMA["$defs"][name], name, 0, dice)
}

/// A clue for a grid of this side. Only some are valid.
pub fn clue(side: usize, dice: &mut Dice) -> Value {
    let mut clue = named("Clue", dice);
    if !dice.one_in(5) {
        clue["cells"] = cells(side, dice);
    }
    clue
}

fn referred(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.strip_prefix("#/$defs/")
}

/// `name` is that of the nearest type or field.
fn value(schema: &Value, name: &str, depth: usize, dice: &mut Dice) -> Value {
    match name {
        _ if depth > MOST_DEPTH => return Value::Null,
        "on" if referred(schema).is_some() => return json!(1),
        "puzzle" | "on" | "PuzzleLike" if !dice.one_in(20) => {
            return dice.among(&samples::SMALL_PUZZLES).clone();
        }
        "Cell" => return json!([dice.below(4), dice.below(4)]),
        _ => {}
    }
    if let Some(name) = referred(schema) {
        return value(&SCHEMA["$defs"][name], name, depth + 1, dice);
    }
    if let Some(choices) = ["anyOf", "oneOf"].iter().find_map(|key| schema[key].as_array()) {
        let choices: Vec<_> = choices.iter().filter(|it| it["type"] != "null").collect();
        return value(dice.one_of(&choices), name, depth, dice);
    }
    if let Some(names) = schema["enum"].as_array() {
        return dice.among(names).clone();
    }
    if let Some(only) = schema.get("const") {
        return only.clone();
    }
    match schema["type"].as_str().or(schema["type"][0].as_str()) {
        Some("boolean") => json!(!dice.one_in(3)),
        Some("integer") if name == "now" => json!(dice.below(4) * dice.below(30_000)),
        Some("integer") if dice.one_in(8) => json!(dice.below(26)),
        Some("integer") => json!(1 + dice.below(4)),
        Some("number") => json!(dice.below(100) as f64 / 10.0),
        Some("string") => text(name, dice),
        Some("array") => array(schema, name, depth, dice),
        Some("object") => object(schema, name, depth, dice),
        _ => json!({"text": "", "technique": "x_wing", "words": named("WordsLike", dice)}),
    }
}

fn text(name: &str, dice: &mut Dice) -> Value {
    if name == "puzzles" {
        return dice.among(&samples::SMALL_PUZZLES).clone();
    }
    let texts = TEXTS.iter().find(|(names, _)| names.split(' ').any(|other| other == name));
    let texts: Vec<_> = texts.map_or(OTHER_TEXTS, |(_, texts)| texts).split(';').collect();
    json!(dice.among(&texts))
}

fn array(schema: &Value, name: &str, depth: usize, dice: &mut Dice) -> Value {
    if let Some(items) = schema["prefixItems"].as_array() {
        return items.iter().map(|item| value(item, name, depth + 1, dice)).collect();
    }
    let length = match (referred(&schema["items"]), schema["minItems"].as_u64()) {
        (_, Some(length)) => length as usize,
        (Some("Cell"), _) => return cells(4, dice),
        (Some("Clue"), _) => return (0..=dice.below(2)).map(|_| clue(4, dice)).collect(),
        (Some("DigitSet"), _) => 16,
        _ => 1 + dice.below(3),
    };
    (0..length).map(|_| value(&schema["items"], name, depth + 1, dice)).collect()
}

fn object(schema: &Value, name: &str, depth: usize, dice: &mut Dice) -> Value {
    let mut fields = match schema["allOf"].get(0).map(|base| value(base, name, depth, dice)) {
        Some(Value::Object(fields)) => fields,
        _ => Map::new(),
    };
    let properties = schema["properties"].as_object();
    for (key, inner) in properties.into_iter().flatten() {
        let mut required = schema["required"].as_array().into_iter().flatten();
        let is_usual = ["with", "level", "puzzles", "cells"].contains(&&**key) && name != "Clue";
        let odds = 2 + properties.map_or(0, Map::len) / 2;
        if required.any(|other| other == key) || dice.one_in(odds) != is_usual {
            fields.insert(key.clone(), value(inner, key, depth + 1, dice));
        }
    }
    if let Some(inner) = schema.get("additionalProperties").filter(|inner| inner.is_object()) {
        fields.insert((dice.one_of(&KEYS)).into(), value(inner, name, depth + 1, dice));
    }
    fields.into()
}

/// A straight line from a side or a corner, or a walk.
fn cells(side: usize, dice: &mut Dice) -> Value {
    let (start, is_straight) = (dice.below(side), dice.one_in(3));
    let mut step = dice.one_of(&[[0, 1], [1, 1], [-1, 1]]);
    let mut cells = vec![[start, if is_straight { 0 } else { dice.below(side) }]];
    for _ in 0..if is_straight { side } else { dice.below(2 * side).min(dice.below(2 * side)) } {
        if !is_straight {
            step = [0; 2].map(|_| dice.below(3) as isize - 1);
        }
        let next = [0, 1].map(|axis| cells[cells.len() - 1][axis].wrapping_add_signed(step[axis]));
        if next.iter().all(|&at| at < side) && !cells.contains(&next) {
            cells.push(next);
        }
    }
    json!(cells)
}
