//! Making requests of a session, without letting one use the whole run.

use std::any::Any;
use std::sync::{Mutex, Once};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};
use sudoku_engine::call::{Reply, Session};
use sudoku_engine::solve::Cancel;

use super::assert_plain;
use crate::{invent, progress};

/// The most of each argument that is a request for work. A far larger count is refused.
const CAPS: [(&str, u64); 5] =
    [("budget", 300), ("attempts", 2), ("deal_attempts", 20), ("threads", 1), ("count", 2)];
const PATIENCE: Duration = Duration::from_millis(60);

/// The flag of the latest call, and the processor time at which it is to be raised.
static WATCHED: Mutex<Option<(Cancel, Duration)>> = Mutex::new(None);

/// The reply to `request`, which is made on `subject` if there is one. Its `bytes` are text.
pub fn ask(session: &mut Session, subject: Option<&mut dyn Any>, mut request: Value) -> Reply {
    let bytes = request.as_object_mut().and_then(|fields| fields.remove("bytes"));
    let bytes = bytes.as_ref().and_then(Value::as_str).unwrap_or_default().as_bytes();
    let call = invent::calls().find(|&call| request["call"] == call);
    call.iter().for_each(|call| cap(call, &mut request["with"]));

    session.set_cancel(Some(&flag()));
    let reply = match subject {
        Some(subject) => session.call_on(subject, &request.to_string(), bytes),
        None => session.call(&request.to_string(), bytes),
    };
    session.set_cancel(None);

    progress::tally(call.unwrap_or("no call"), reply.result().is_ok());
    let json = reply.to_json();
    assert!(!json.contains('\n') && json.parse::<Value>().is_ok(), "{json}");
    if let Err(error) = reply.result() {
        assert_plain(error);
        assert!(reply.bytes().is_empty(), "a failed call gave bytes");
    }
    reply
}

fn cap(call: &str, with: &mut Value) {
    if with.is_null() {
        *with = json!({});
    }
    let Some(with) = with.as_object_mut() else { return };
    for (name, most) in CAPS.into_iter().filter(|(name, _)| invent::takes(call, name)) {
        let asked = with.get(name).and_then(Value::as_u64);
        if !asked.is_some_and(|it| (1..=most).contains(&it) || name == "count" && it > 1 << 20) {
            with.insert(name.into(), most.into());
        }
    }
    with.get_mut("first").into_iter().for_each(|first| cap("deal", first));
}

/// A flag that is raised soon, for the calls that take no budget.
fn flag() -> Cancel {
    static WATCHER: Once = Once::new();
    WATCHER.call_once(|| _ = thread::spawn(watch));
    let flag = Cancel::new();
    *WATCHED.lock().unwrap() = Some((flag.clone(), progress::time_used() + PATIENCE));
    flag
}

fn watch() {
    loop {
        thread::sleep(PATIENCE);
        let due = WATCHED.lock().unwrap().take_if(|(_, at)| progress::time_used() > *at);
        due.iter().for_each(|(flag, _)| flag.cancel());
    }
}
