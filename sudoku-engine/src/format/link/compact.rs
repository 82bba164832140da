//! SudokuPad's compact text, which is JSON with short keys and few quotes.

use serde_json::Value;

#[rustfmt::skip]
const KEYS: [(&str, &str); 25] = [
    ("a", "arrows"), ("c", "color"), ("c1", "borderColor"), ("c2", "backgroundColor"),
    ("ca", "cages"), ("ce", "cells"), ("cs", "cellSize"), ("ct", "center"), ("d", "duration"),
    ("d2", "d"), ("fs", "fontSize"), ("h", "height"), ("hl", "headLength"), ("l", "lines"),
    ("o", "overlays"), ("r", "rounded"), ("re", "regions"), ("t", "title"), ("te", "text"),
    ("th", "thickness"), ("u", "underlays"), ("v", "value"), ("vd", "videos"), ("w", "width"),
    ("wp", "wayPoints"),
];

/// A longer run of digits, such as a solution, would lose some as a number.
const LONGEST_NUMBER: usize = 15;

/// The same as JSON. Nothing is checked: what is broken here is broken there.
pub(super) fn to_json(text: &str) -> String {
    let (mut json, mut rest, mut key) = (String::new(), text, "");
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '\'' | '"' => copy_string(rest, first, &mut json),
            '[' | ']' | '{' | '}' | ',' | ':' => {
                if matches!(first, ',' | ']') && json.ends_with(['[', ',']) {
                    json.push_str("{}");
                }
                json.push(first);
                1
            }
            _ => {
                let length = rest.find(['[', ']', '{', '}', ',', ':']).unwrap_or(rest.len());
                let word = rest[..length].trim();
                if rest[length..].starts_with(':') {
                    key = KEYS.iter().find(|(short, _)| *short == word).map_or(word, |it| it.1);
                    json += &Value::from(key).to_string();
                } else {
                    json += &bare_value(word, key).to_string();
                }
                length
            }
        };
        rest = &rest[length..];
    }
    json
}

/// Copies the string that `text` starts with, and gives its length.
fn copy_string(text: &str, quote: char, json: &mut String) -> usize {
    json.push('"');
    let mut symbols = text.char_indices().skip(1);
    while let Some((at, symbol)) = symbols.next() {
        match symbol {
            _ if symbol == quote => {
                json.push('"');
                return at + 1;
            }
            '\\' => match symbols.next() {
                Some((_, '\'')) => json.push('\''),
                escaped => json.extend(['\\'].into_iter().chain(escaped.map(|it| it.1))),
            },
            '"' => json.push_str("\\\""),
            '\n' => json.push_str("\\n"),
            _ => json.push(symbol),
        }
    }
    text.len()
}

fn bare_value(word: &str, key: &str) -> Value {
    let is_hex = word.len() == 6 && word.bytes().all(|byte| byte.is_ascii_hexdigit());
    let is_long = word.len() > LONGEST_NUMBER && word.bytes().all(|byte| byte.is_ascii_digit());
    match word {
        "t" => true.into(),
        "f" => false.into(),
        "#0" => "#000000".into(),
        "#F" => "#ffffff".into(),
        _ if is_hex && !matches!(key, "value" | "text") => format!("#{word}").into(),
        _ if is_long => word.into(),
        _ => word.parse().unwrap_or_else(|_| word.into()),
    }
}
