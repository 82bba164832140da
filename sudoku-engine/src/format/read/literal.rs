//! JSON, or a value as Python and NumPy print it, which differs only in spelling.

use serde_json::Value;

/// The value of `text`. If it is neither, the error is that of reading it as JSON.
pub(super) fn parse(text: &str) -> serde_json::Result<Value> {
    serde_json::from_str(text).or_else(|error| serde_json::from_str(&as_json(text)).or(Err(error)))
}

fn as_json(mut text: &str) -> String {
    // NumPy parts items with spaces alone.
    let has_commas = text.contains(',');
    let (mut json, mut is_after_item) = (String::new(), false);
    loop {
        text = text.trim_start();
        let Some(first) = text.chars().next() else { return json };
        let length = match first {
            '[' | ']' | '{' | '}' | ',' | ':' => 1,
            '"' | '\'' => string_length(text, first),
            _ => {
                text.find(|c: char| c.is_whitespace() || "[]{},:".contains(c)).unwrap_or(text.len())
            }
        };
        let token;
        (token, text) = text.split_at(length);
        if is_after_item && !"]},:".contains(first) {
            json.push(if has_commas { ' ' } else { ',' });
        }
        is_after_item = !"[{,:".contains(first);
        match (token, token.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\''))) {
            (_, Some(inner)) => {
                json.extend(["\"", &inner.replace("\\'", "'").replace('"', "\\\""), "\""])
            }
            ("None", _) => json.push_str("null"),
            ("True" | "False", _) => json.push_str(&token.to_ascii_lowercase()),
            _ if token.ends_with('.') => json.extend([token, "0"]),
            _ => json.push_str(token),
        }
    }
}

/// How many bytes of `text` are the string that `quote` opens.
fn string_length(text: &str, quote: char) -> usize {
    let mut symbols = text.char_indices().skip(1);
    while let Some((place, symbol)) = symbols.next() {
        match symbol {
            '\\' => drop(symbols.next()),
            _ if symbol == quote => return place + 1,
            _ => {}
        }
    }
    text.len()
}
