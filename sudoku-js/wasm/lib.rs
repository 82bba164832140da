//! What every module exports: one session, and a way to pass bytes to it and back.
//!
//! JavaScript asks for `room`, writes a request and its bytes there, and makes the `call`.
#![allow(unsafe_code, reason = "exporting and importing functions is unsafe")]

use std::cell::RefCell;
use std::mem;

use sudoku_engine::call::{CallError, Calls, Reply, Session};

struct State {
    session: Session,
    input: Vec<u8>,
    /// The last reply, kept so that JavaScript can read it in place.
    reply: Option<(String, Reply)>,
    /// Whether the call worked, and the address and the length of its JSON and of its bytes.
    places: [usize; 5],
}

thread_local! {
    static STATE: RefCell<Option<State>> = const { RefCell::new(None) };
}

#[cfg(target_family = "wasm")]
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn progress(done: f64, total: f64);
}

#[cfg(not(target_family = "wasm"))]
fn progress(_done: f64, _total: f64) {}

/// Opens the module's session, which has only `calls`.
pub fn start(calls: Calls) {
    let mut session = Session::with_calls(calls);
    session.set_progress(|done, total| progress(done as f64, total as f64));
    STATE.set(Some(State { session, input: Vec::new(), reply: None, places: [0; 5] }));
}

fn with_state<T>(work: impl FnOnce(&mut State) -> T) -> T {
    STATE.with_borrow_mut(|state| work(state.as_mut().expect("`start` comes first")))
}

/// The address of `length` bytes to write to, or 0 if there is not that much memory.
#[unsafe(no_mangle)]
extern "C" fn room(length: usize) -> *mut u8 {
    with_state(|state| {
        (state.input, state.reply) = (Vec::new(), None);
        if state.input.try_reserve_exact(length).is_err() {
            return std::ptr::null_mut();
        }
        state.input.resize(length, 0);
        state.input.as_mut_ptr()
    })
}

/// Answers the request in the first `length` bytes of the room, with the rest as its bytes.
#[unsafe(no_mangle)]
extern "C" fn call(length: usize) -> *const [usize; 5] {
    with_state(|state| {
        let input = mem::take(&mut state.input);
        let (request, bytes) = input.split_at(length);
        let reply = match str::from_utf8(request) {
            Ok(request) => state.session.call(request, bytes),
            Err(error) => CallError::bad_request(error).into(),
        };
        let failure = if reply.result().is_ok() { String::new() } else { reply.to_json() };
        let (failure, reply) = &*state.reply.insert((failure, reply));
        let (json, bytes) = (reply.result().unwrap_or(failure), reply.bytes());
        let worked = usize::from(failure.is_empty());
        state.places = [
            worked,
            json.as_ptr().expose_provenance(),
            json.len(),
            bytes.as_ptr().expose_provenance(),
            bytes.len(),
        ];
        &raw const state.places
    })
}
