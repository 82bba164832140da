//! What a later release may send in place of a stored message: the same, with more fields.

use serde_json::{Value, json};

/// The first release's commands. A later one's may be `allowed` too.
pub const COMMANDS: &str = "join sit leave ready unready unseat set_level start pen pencil erase \
    undo redo resign offer_draw accept_draw decline_draw play_again change_settings disconnect \
    reconnect";

/// Where and how `sent` falls short of `stored`.
///
/// Wording and the choice of a hint may change, so they are stored as `<text>` and `<list>`.
pub fn difference(stored: &Value, sent: &Value) -> Option<String> {
    match (stored, sent) {
        (Value::String(any), Value::String(_)) if any == "<text>" => None,
        (Value::String(any), Value::Array(_)) if any == "<list>" => None,
        (Value::Object(stored), Value::Object(sent)) => stored.iter().find_map(|(key, stored)| {
            let below = match sent.get(key) {
                None => " is missing".to_owned(),
                Some(sent) if key == "allowed" => difference(stored, &old_commands(sent))?,
                Some(sent) => difference(stored, sent)?,
            };
            Some(format!(".{key}{below}"))
        }),
        (Value::Array(stored), Value::Array(sent)) if stored.len() == sent.len() => (0..sent.len())
            .find_map(|at| Some(format!("[{at}]{}", difference(&stored[at], &sent[at])?))),
        _ => (stored != sent).then(|| format!(" is {sent}, and was {stored}")),
    }
}

fn old_commands(allowed: &Value) -> Value {
    let is_old = |name: &&Value| COMMANDS.split(' ').any(|old| *name == old);
    allowed.as_array().unwrap().iter().filter(is_old).cloned().collect()
}

#[test]
fn adding_passes_and_removing_or_changing_fails() {
    let stored = json!({"seats": [{"id": "bo", "out": null}], "allowed": ["sit"], "why": "<text>"});
    let with = |key: &str, value| {
        let mut sent = stored.clone();
        sent[key] = value;
        difference(&stored, &sent)
    };
    assert_eq!(with("seats", json!([{"id": "bo", "out": null, "hat": 1}])), None);
    assert_eq!(with("allowed", json!(["chat", "sit"])), None);
    assert_eq!(with("why", json!("in other words")), None);

    assert_eq!(with("seats", json!([{"id": "bo"}])).unwrap(), ".seats[0].out is missing");
    assert!(with("seats", json!([{"id": "cy", "out": null}])).is_some());
    assert!(with("seats", json!([])).is_some());
    assert!(with("allowed", json!([])).is_some());
    assert!(with("allowed", json!(["sit", "start"])).is_some());
    assert!(with("why", json!(null)).is_some());
}
