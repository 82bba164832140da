use serde_json::{Value, json};
use sudoku_engine::race::{CommandKind, JSON_SCHEMA, RefusalKind, Request};

use crate::scene::Scene;

fn parsed(json: &str) -> Value {
    serde_json::from_str(json).unwrap()
}

#[test]
fn every_command_reads_and_writes_its_documented_form() {
    for &kind in CommandKind::ALL {
        let mut form = match kind.name() {
            "join" => json!({"name": "Bo"}),
            "unseat" => json!({"id": "bo"}),
            "set_level" => json!({"level": "hard"}),
            "pen" | "pencil" => json!({"cell": [0, 2], "digit": 4, "seq": 3, "race": 1}),
            "erase" => json!({"cell": [0, 2]}),
            "centre" | "corner" => json!({"cells": [[0, 2], [1, 1]], "digit": 4}),
            "colour" => json!({"cells": [[0, 2]], "colour": 9}),
            "note_colour" => json!({"cells": [[0, 2]], "digit": 4, "colour": 1}),
            "accept_draw" => json!({"offer": 2}),
            _ => json!({}),
        };
        form["type"] = json!(kind.name());
        let request = Request::from_json(&form.to_string()).unwrap();
        form["version"] = json!(1);
        assert_eq!((request.command().kind(), parsed(&request.to_json())), (kind, form));
    }
}

#[test]
fn bad_json_is_refused_with_its_cause() {
    let cases = [
        (r#"{"type": "dance"}"#, "unknown command \"dance\""),
        (r#"{"type": "pen", "cell": [0, 2]}"#, "pen needs the field `digit`"),
        (r#"{"type": "pen", "cell": [0, 2], "digit": 0}"#, "0 is not a digit"),
        (r#"{"type": "erase", "cell": [-1, 2]}"#, "column 29"),
        (r#"{"type": "undo", "digit": 2}"#, "undo does not take the field `digit`"),
        (r#"{"type": "undo", "sequence": 2}"#, "unknown field `sequence`"),
        (r#"{"type": "teleport", "version": 2}"#, "has version 2"),
        ("7", "expected a command"),
    ];
    for (json, cause) in cases {
        let refusal = Request::from_json(json).unwrap_err();
        assert_eq!(refusal.kind(), RefusalKind::Malformed);
        assert!(refusal.message().contains(cause), "{json}: {refusal}");
    }
}

#[test]
fn a_view_has_the_documented_names() {
    let view = parsed(&Scene::lobby(1).view("ann").to_json());
    let expected = json!({
        "type": "view", "version": 1, "at": 0, "event": 2, "phase": "lobby", "level": "easy",
        "variant": {"size": 9, "box": [3, 3], "rules": []},
        "race": 0, "rules": null, "givens": null, "elapsed_ms": null, "ended_at": null,
        "seats": [{
            "seat": 0, "id": "ann", "name": "ann", "host": true, "ready": false, "away_ms": null,
            "countdown_ms": null, "out": null, "agreed": false, "filled_percent": 0,
            "wins": 0, "draws": 0, "losses": 0,
        }],
        "watchers": [], "draw_offer": null, "result": null, "solution": null,
        "you": {
            "id": "ann", "role": "host", "seat": 0, "last_seq": null,
            "allowed": ["leave", "set_level", "disconnect"], "sheet": null,
        },
    });
    assert_eq!(view, expected);
}

#[test]
fn replies_and_events_have_the_documented_names() {
    let mut table = Scene::lobby(2).table;
    let outcome = table.handle_json("bo", r#"{"type": "ready", "seq": 1}"#, 20);
    assert_eq!(
        outcome.events()[0].event().to_json(),
        r#"{"version":1,"number":4,"at":20,"type":"ready_changed","id":"bo","ready":true}"#
    );
    assert_eq!(
        outcome.reply().to_json(),
        r#"{"type":"reply","version":1,"seq":1,"status":"applied","refusal":null}"#
    );
    let refused = table.handle_json("bo", r#"{"type": "start", "seq": 2}"#, 30);
    let refusal = json!({"kind": "not_host", "message": "only the host can do that",
        "words": {"key": "refusal-not_host", "args": {}}});
    assert_eq!(parsed(&refused.reply().to_json())["refusal"], refusal);
}

#[test]
fn the_schema_lists_every_command_and_refusal() {
    let schema = &parsed(JSON_SCHEMA)["$defs"];
    assert_eq!(schema["viewer"]["properties"]["allowed"]["items"]["enum"], json!(CommandKind::ALL));
    let refusal = &schema["reply"]["properties"]["refusal"]["anyOf"][0];
    assert_eq!(refusal["properties"]["kind"]["enum"], json!(RefusalKind::ALL));
}

#[test]
fn a_malformed_command_is_answered_under_its_own_number() {
    let mut table = Scene::lobby(2).table;
    for (json, seq) in [(r#"{"type": "dance", "seq": 9}"#, Some(9)), ("{", None)] {
        assert_eq!(table.handle_json("bo", json, 0).reply().seq(), seq);
    }
}
