//! Whether output keeps a promise.

use serde_json::Value;

const ANY: &str = "…";

pub fn lines_match(promised: &[&str], found: &[&str]) -> bool {
    let rest_match = |rest, from: usize| lines_match(rest, &found[from..]);
    match promised {
        [] => found.is_empty(),
        [ANY, rest @ ..] => (0..=found.len()).any(|from| rest_match(rest, from)),
        [first, rest @ ..] => {
            found.first().is_some_and(|line| line_matches(first, line)) && rest_match(rest, 1)
        }
    }
}

pub fn line_matches(promised: &str, found: &str) -> bool {
    match (serde_json::from_str(promised), serde_json::from_str(found)) {
        (Ok(promised @ Value::Object(_)), Ok(found)) => json_matches(&promised, &found),
        _ => text_matches(promised, found),
    }
}

fn text_matches(promised: &str, found: &str) -> bool {
    let Some((start, rest)) = promised.split_once(ANY) else { return promised == found };
    found.strip_prefix(start).is_some_and(|found| {
        (0..=found.len()).filter_map(|from| found.get(from..)).any(|end| text_matches(rest, end))
    })
}

fn json_matches(promised: &Value, found: &Value) -> bool {
    match (promised, found) {
        (Value::String(any), Value::Number(_)) if any == "…number" => true,
        (Value::String(promised), Value::String(found)) => text_matches(promised, found),
        (Value::Object(promised), Value::Object(found)) => {
            promised.iter().all(|(key, value)| match key.strip_prefix("no ") {
                Some(key) => !found.contains_key(key),
                None => found.get(key).is_some_and(|found| json_matches(value, found)),
            })
        }
        (Value::Array(promised), Value::Array(found)) => {
            let is_open = promised.last().is_some_and(|last| last == "…more");
            let listed = &promised[..promised.len() - usize::from(is_open)];
            (found.len() == listed.len() || is_open && found.len() > listed.len())
                && listed.iter().zip(found).all(|(promised, found)| json_matches(promised, found))
        }
        _ => promised == found,
    }
}

#[test]
fn additions_keep_a_promise_and_removals_and_changes_break_it() {
    let promised = r#"{"a": 1, "b": ["…", "…more"], "c": [{"d": "…number"}], "no e": true}"#;
    let kept = r#"{"z": 0, "a": 1, "b": ["x", 2], "c": [{"d": 5, "y": 0}]}"#;
    assert!(line_matches(promised, kept));
    for (old, new) in [
        (r#""a": 1, "#, ""),
        (r#""a": 1"#, r#""a": 2"#),
        (r#""a": 1"#, r#""a": "1""#),
        (r#"["x", 2]"#, "[]"),
        (r#"["x", 2]"#, "[2]"),
        ("5", "null"),
        ("}]", "}, {}]"),
        (r#""z""#, r#""e""#),
    ] {
        assert!(!line_matches(promised, &kept.replace(old, new)), "{new}");
    }
    let promised = ["1. …", "…", "", "end"];
    assert!(lines_match(&promised, &["1. one", "2. two", "", "end"]));
    for broken in [&["1 one", "", "end"][..], &["1. one", "end"], &["1. one", "", "end", "more"]] {
        assert!(!lines_match(&promised, broken), "{broken:?}");
    }
}
