//! Requests that every later release must answer as these files say, with no field missing.
//!
//! Each request is followed by its reply. Either may have `bytes`, as text or as a list of numbers.
//! What may change in a reply is `<text>` or `<list>`. Never edit or rewrite a file: a new call gets
//! a new one.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use sudoku_engine::call::Session;

use crate::matching::difference;
use crate::{ask, files};

/// Each request in a file, with its reply.
fn exchanges(path: &Path) -> Vec<[Value; 2]> {
    let text = fs::read_to_string(path).unwrap();
    let lines: Vec<Value> = text.lines().map(|line| line.parse().unwrap()).collect();
    let (pairs, []) = lines.as_chunks() else { panic!("{} ends with a request", path.display()) };
    pairs.to_vec()
}

#[test]
fn every_request_is_answered_as_it_was() {
    for path in files("jsonl") {
        let mut session = Session::new();
        for (number, [mut request, pinned]) in (2..).step_by(2).zip(exchanges(&path)) {
            let bytes = match request.as_object_mut().unwrap().remove("bytes") {
                None => Vec::new(),
                Some(Value::String(text)) => text.into_bytes(),
                Some(numbers) => serde_json::from_value(numbers).unwrap(),
            };
            let reply = session.call(&request.to_string(), &bytes);
            let mut sent: Value = reply.to_json().parse().unwrap();
            sent["bytes"] = match pinned["bytes"] {
                Value::Array(_) => reply.bytes().into(),
                _ => String::from_utf8_lossy(reply.bytes()).into(),
            };
            assert_eq!(difference(&pinned, &sent), None, "{}:{number}", path.display());
        }
    }
}

#[test]
fn every_call_has_a_pinned_request_that_succeeds() {
    let exchanges = files("jsonl").into_iter().flat_map(|path| exchanges(&path));
    let pinned: BTreeSet<String> = (exchanges.filter(|[_, reply]| reply.get("gives").is_some()))
        .map(|[request, _]| request["call"].as_str().unwrap().to_owned())
        .collect();
    let calls = ask(&mut Session::new(), &json!({"call": "about"}))["gives"]["calls"].take();
    let calls: BTreeSet<String> = serde_json::from_value(calls).unwrap();
    assert_eq!(Vec::from_iter(calls.symmetric_difference(&pinned)), [""; 0]);
}
