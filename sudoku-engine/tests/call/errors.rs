use serde_json::{Value, json};
use sudoku_engine::call::ErrorKind::{self, *};
use sudoku_engine::call::{JSON_SCHEMA, MAX_REQUEST_BYTES, Session};

use crate::{SMALL, ask};

/// A game, which is object 1, and a table, which is 2.
fn session() -> Session {
    let mut session = Session::new();
    ask(&mut session, &json!({"call": "game.new", "with": {"puzzle": SMALL}}));
    ask(&mut session, &json!({"call": "game.fill_notes", "on": 1, "with": {"now": 0}}));
    let table = json!({"host": "ann", "level": "easy", "seed": 1, "now": 0});
    ask(&mut session, &json!({"call": "table.new", "with": table}));
    session
}

/// Both saves, and the number of the next object.
fn state(mut session: Session) -> [Value; 3] {
    [("game.save", 1), ("table.save", 2), ("game.copy", 1)].map(|(call, on)| {
        let with = if call == "game.copy" { json!({}) } else { json!({"now": 0}) };
        ask(&mut session, &json!({"call": call, "on": on, "with": with}))["gives"].take()
    })
}

#[test]
fn a_bad_request_names_its_kind_and_its_field_and_changes_nothing() {
    let play =
        |played| format!(r#"{{"call":"game.play","on":1,"with":{{"now":99,"move":{played}}}}}"#);
    let deal = |with| format!(r#"{{"call":"deal","with":{with}}}"#);
    let cases: &[(&str, ErrorKind, Option<&str>)] = &[
        ("", BadRequest, None),
        (r#"["about"]"#, BadRequest, None),
        (r#"{"call":"about"} 1"#, BadRequest, None),
        ("{}", BadRequest, Some("call")),
        (r#"{"call":"about","whith":{}}"#, BadRequest, Some("whith")),
        (r#"{"call":"about","on":1}"#, BadRequest, Some("on")),
        (r#"{"call":"game.veiw"}"#, UnknownCall, Some("call")),
        (r#"{"call":"game.check"}"#, BadRequest, Some("on")),
        (r#"{"call":"game.check","on":2}"#, BadRequest, Some("on")),
        (r#"{"call":"game.check","on":-1}"#, BadRequest, Some("on")),
        (r#"{"call":"game.check","on":9}"#, UnknownObject, Some("on")),
        (r#"{"call":"free","with":{"object":9}}"#, UnknownObject, Some("object")),
        (r#"{"call":"game.view","on":1}"#, BadRequest, Some("now")),
        (r#"{"call":"game.view","on":1,"with":[99]}"#, BadRequest, None),
        (r#"{"call":"game.view","on":1,"with":{"now":1.5}}"#, BadRequest, Some("now")),
        (r#"{"call":"game.view","on":1,"with":{"now":9,"now":9}}"#, BadRequest, Some("now")),
        (r#"{"call":"table.tick","on":2,"with":{"now":99999,"x":1}}"#, BadRequest, Some("x")),
        (r#"{"call":"puzzle.solve","on":"123"}"#, InvalidPuzzle, Some("on")),
        (r#"{"call":"puzzle.solve","on":"................"}"#, MultipleSolutions, None),
        (r#"{"call":"game.new","with":{"puzzle":{"givens":7}}}"#, InvalidPuzzle, Some("puzzle")),
        (r#"{"call":"game.load","with":{"save":"{","now":0}}"#, InvalidData, Some("save")),
        (&play(r#"{"type":"pen","cell":[0,0]}"#), BadRequest, Some("move.digit")),
        (&play(r#"{"type":"undo","cel":1}"#), BadRequest, Some("move.cel")),
        (&play(r#"{"type":"jump"}"#), BadRequest, Some("move.type")),
        (&play(r#"{"type":"pen","cell":[4,0],"digit":1}"#), IllegalMove, Some("move")),
        (&deal("{}"), BadRequest, Some("level")),
        (&deal(r#"{"level":"easy","seed":-1}"#), BadRequest, Some("seed")),
        (&deal(r#"{"level":"easy","givens":[30,"x"]}"#), BadRequest, Some("givens[1]")),
        (&deal(r#"{"level":"hard","variant":"4"}"#), ImpossibleDeal, None),
        (
            r#"{"call":"deal.many","with":{"first":{"level":"easy"},"count":100001}}"#,
            InvalidArgument,
            Some("count"),
        ),
        (&" ".repeat(MAX_REQUEST_BYTES + 1), BadRequest, None),
    ];
    for &(request, kind, field) in cases {
        let (mut session, shown) = (session(), &request[..request.len().min(200)]);
        let reply = session.call(request, &[]);
        let error = reply.result().expect_err(shown);
        assert_eq!((error.kind(), error.field()), (kind, field), "{shown}: {error}");
        assert_eq!(state(session), state(self::session()), "{shown}");
    }
}

#[test]
fn every_call_refuses_a_field_that_it_does_not_know_in_one_short_line() {
    let schema: Value = serde_json::from_str(JSON_SCHEMA).unwrap();
    let mut session = session();
    let key = "\u{1b}\n".repeat(5000);
    let calls = ask(&mut session, &json!({"call": "about"}))["gives"]["calls"].take();
    let mut refused = 0;
    for name in calls.as_array().unwrap() {
        assert!(schema["$defs"][name.as_str().unwrap()].is_object(), "{name}");
        for on in [Value::Null, json!(1), json!(2), json!(SMALL)] {
            let reply = ask(&mut session, &json!({"call": name, "on": on, "with": {&key: 1}}));
            assert_eq!(reply["error"]["kind"], "bad_request", "{name}");
            for text in ["message", "field"].map(|part| reply["error"][part].as_str().unwrap()) {
                assert!(text.len() < 8000 && !text.contains(char::is_control), "{name}: {text}");
            }
            refused += usize::from(reply["error"]["field"] != "on");
        }
    }
    assert!(refused > 50);
}
