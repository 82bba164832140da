//! Changes to JSON that leave it JSON. Nearly every change to its bytes stops at the syntax.

use std::fmt::Display;
use std::mem::discriminant;

use serde::de::IgnoredAny;
use serde_json::{Value, json};

use crate::dice::Dice;

const EDGES: [u64; 15] = [
    0,
    1,
    2,
    3,
    4,
    9,
    25,
    26,
    255,
    256,
    60_000,
    i32::MAX as u64,
    u32::MAX as u64,
    (1 << 53) - 1,
    u64::MAX,
];
const SIGNED_EDGES: [&str; 8] =
    ["-1", "-1000", "-2147483648", "0.5", "-0.5", "1e9", "1e300", "-1e300"];

/// `input` with `line` put in after one of its lines.
pub fn with_line(input: &str, line: impl Display, dice: &mut Dice) -> String {
    let ends: Vec<_> =
        input.match_indices('\n').map(|(at, _)| at).chain([input.len(); 2]).collect();
    let (before, after) = input.split_at(dice.one_of(&ends));
    format!("{before}\n{line}{after}")
}

/// `input` with one value changed in the JSON that ends one of its lines. It is `None` for a fifth
/// of the throws, and if the line has no JSON.
pub fn json_in(input: &[u8], dice: &mut Dice) -> Option<Vec<u8>> {
    if dice.one_in(5) {
        return None;
    }
    let is_break = |byte: &u8| *byte == b'\n';
    let place = dice.below(input.len());
    let line = input[..place].iter().rposition(is_break).map_or(0, |before| before + 1);
    let end = input[place..].iter().position(is_break).map_or(input.len(), |more| place + more);
    let start = line + input[line..end].iter().position(|&byte| byte == b'{')?;
    let mut root: Value = serde_json::from_slice(&input[start..end]).ok()?;

    let mut paths = Vec::new();
    list_paths(&root, String::new(), &mut paths);
    let path = dice.among(&paths);
    let old = root.pointer(path)?;
    let alike = |other: &&Value| old.is_null() || discriminant(*other) == discriminant(old);
    let donors: Vec<_> = paths.iter().filter_map(|path| root.pointer(path)).filter(alike).collect();
    let donor = donors[dice.below(donors.len())].clone();
    change(root.pointer_mut(path)?, donor, dice);
    Some([&input[..start], root.to_string().as_bytes(), &input[end..]].concat())
}

/// Whether each line of `input` that has a brace ends in JSON.
pub fn is_sound(input: &[u8]) -> bool {
    input.split(|&byte| byte == b'\n').all(|line| {
        let start = line.iter().position(|&byte| byte == b'{');
        start.is_none_or(|start| serde_json::from_slice::<IgnoredAny>(&line[start..]).is_ok())
    })
}

fn list_paths(value: &Value, path: String, paths: &mut Vec<String>) {
    for (key, inner) in value.as_object().into_iter().flatten() {
        list_paths(inner, format!("{path}/{key}"), paths);
    }
    for (index, inner) in value.as_array().into_iter().flatten().enumerate() {
        list_paths(inner, format!("{path}/{index}"), paths);
    }
    paths.push(path);
}

fn change(value: &mut Value, donor: Value, dice: &mut Dice) {
    match (dice.below(8), &mut *value) {
        (0, _) => *value = Value::Null,
        (1, _) => *value = donor,
        (_, Value::Bool(flag)) => *flag ^= true,
        (2, Value::Number(number)) if number.is_f64() => {
            *value =
                json!(number.as_f64().unwrap_or(0.0) + dice.among(&[-1.0, -0.5, 0.1, 0.5, 1.0]));
        }
        (7, Value::Number(_)) => *value = dice.among(&SIGNED_EDGES).parse().unwrap(),
        (2..=5, Value::String(text)) => {
            let (mut bytes, length) = (text.clone().into_bytes(), text.len());
            // Givens are refused at any other length.
            let most = length + dice.one_of(&[0, 8]);
            bytes.resize(most.max(1), 0);
            let length = libfuzzer_sys::fuzzer_mutate(&mut bytes, length, most.max(1));
            *text = String::from_utf8_lossy(&bytes[..length]).into();
        }
        (2..=4, Value::Number(number)) => {
            let step = dice.one_of(&[-1, 1, -60_000, 60_000]);
            *value = json!(number.as_u64().unwrap_or(0).wrapping_add_signed(step));
        }
        (2..=4, Value::Null) | (_, Value::Number(_)) => *value = json!(dice.among(&EDGES)),
        (2..=4, Value::Array(items)) if !items.is_empty() => {
            items.remove(dice.below(items.len()));
        }
        (5..=6, Value::Array(items)) if !items.is_empty() => items.push(dice.among(items).clone()),
        (2..=5, Value::Object(fields)) if !fields.is_empty() => {
            let key = fields.keys().nth(dice.below(fields.len())).cloned();
            fields.remove(&key.unwrap_or_default());
        }
        _ => *value = donor,
    }
}
