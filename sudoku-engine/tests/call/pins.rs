//! Requests that every later release must answer as these files say, with no field missing.
//!
//! Each request is followed by its reply. `bytes` is text that goes with a request, and what may
//! change in a reply is `<text>` or `<list>`. Never edit or rewrite a file: a new call gets a new one.

use std::fs;
use std::path::Path;

use serde_json::Value;
use sudoku_engine::call::Session;

use crate::matching::difference;

#[test]
fn every_request_is_answered_as_it_was() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/call");
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut answered = 0;
    for path in paths.filter(|path| path.extension().unwrap() == "jsonl") {
        let (mut session, text) = (Session::new(), fs::read_to_string(&path).unwrap());
        let mut lines = (1..).zip(text.lines().map(|line| line.parse::<Value>().unwrap()));
        while let Some(((_, mut request), (number, pinned))) = lines.next().zip(lines.next()) {
            let bytes = request.as_object_mut().unwrap().remove("bytes").unwrap_or_default();
            let bytes = bytes.as_str().unwrap_or_default().as_bytes();
            let reply = session.call(&request.to_string(), bytes);
            let mut sent: Value = reply.to_json().parse().unwrap();
            sent["bytes"] = String::from_utf8_lossy(reply.bytes()).into();
            assert_eq!(difference(&pinned, &sent), None, "{}:{number}", path.display());
            answered += 1;
        }
    }
    assert!(answered > 70);
}
