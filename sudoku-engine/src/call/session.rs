//! Answering a request: finding its call and its subject, and keeping the objects that it makes.

use std::any::Any;
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::{fmt, mem};

use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::declare::{Subject, read};
use super::error::{Answer, At};
use super::forms::{Object, text_of};
use super::{Calls, ErrorKind, MAX_REQUEST_BYTES, Reply};
use crate::board::Puzzle;
use crate::game::CellView;
use crate::solve::{Batch, Budget, Cancel, Solver};

/// Once it is read, a value can take a hundred times its bytes. So the marks that begin one have a
/// limit too, even inside a string, which may be read as JSON in its turn.
const MOST_MARKS: usize = 5_000_000;

fn check_size(request: &str) -> Answer<()> {
    let marks = || request.bytes().filter(|byte| b"{[,:".contains(byte)).count();
    let cause = if request.len() > MAX_REQUEST_BYTES {
        format!("the request is longer than {MAX_REQUEST_BYTES} bytes")
    } else if request.len() > MOST_MARKS && marks() > MOST_MARKS {
        format!("the request has more than {MOST_MARKS} opening brackets, commas and colons")
    } else {
        return Ok(());
    };
    Err(ErrorKind::BadRequest.because(cause))
}

/// Answers requests, and keeps the objects that they make, numbered from 1.
///
/// A request is `{"call": NAME, "on": SUBJECT, "with": ARGUMENTS}`. The subject is the number of an
/// object, or a puzzle itself. A call that has no subject or no arguments leaves that key out.
pub struct Session {
    calls: Calls,
    objects: BTreeMap<u64, Box<dyn Any + Send>>,
    last_number: u64,
    pub(super) cancel: Option<Cancel>,
    pub(super) progress: Option<Arc<dyn Fn(u64, u64) + Send + Sync>>,
    /// The bytes that came with the request in hand.
    pub(super) bytes_in: Vec<u8>,
    /// The bytes that go with its reply.
    pub(super) bytes_out: Vec<u8>,
    /// Each look of a cell that `game.redraw` has given, and its place in their list.
    pub(super) looks: FxHashMap<CellView, usize>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a request, such as {\"call\": \"about\"}")]
struct Request<'json> {
    #[serde(borrow)]
    call: Cow<'json, str>,
    #[serde(borrow)]
    on: Option<&'json RawValue>,
    #[serde(borrow)]
    with: Option<&'json RawValue>,
}

impl Session {
    /// A session with every call of this build.
    pub fn new() -> Self {
        Self::with_calls(Calls::ALL)
    }

    /// A session with only `calls`. The linker then drops the code of the others.
    pub fn with_calls(calls: Calls) -> Self {
        Self {
            calls,
            objects: BTreeMap::new(),
            last_number: 0,
            cancel: None,
            progress: None,
            bytes_in: Vec::new(),
            bytes_out: Vec::new(),
            looks: FxHashMap::default(),
        }
    }

    /// Sets the flag that stops long calls, or takes it away.
    pub fn set_cancel(&mut self, cancel: Option<&Cancel>) {
        self.cancel = cancel.cloned();
    }

    /// Has long calls tell `watcher` how much is done, and of how much at most. A `deal` counts its
    /// attempts; `deal.many`, `deal.distinct` and a book count puzzles.
    pub fn set_progress(&mut self, watcher: impl Fn(u64, u64) + Send + Sync + 'static) {
        self.progress = Some(Arc::new(watcher));
    }

    /// Answers `request`. Only a few calls take `bytes`, such as packed rows or a file.
    pub fn call(&mut self, request: &str, bytes: &[u8]) -> Reply {
        self.reply(None, request, bytes)
    }

    /// Answers a request that has no `on`, with the caller's own `subject`: a `Puzzle`, `Position`,
    /// `Game`, `Desk`, `Table`, `RaceClient` or `Catalogue`.
    pub fn call_on(&mut self, subject: &mut dyn Any, request: &str, bytes: &[u8]) -> Reply {
        self.reply(Some(subject), request, bytes)
    }

    /// Takes an object out of the session, if it has one of that number and type.
    pub fn take<T: Any>(&mut self, number: u64) -> Option<T> {
        self.objects.get(&number).filter(|object| object.is::<T>())?;
        self.objects.remove(&number)?.downcast().ok().map(|object| *object)
    }

    fn reply(&mut self, lent: Option<&mut dyn Any>, request: &str, bytes: &[u8]) -> Reply {
        self.bytes_in = bytes.to_vec();
        let result = self.answer(lent, request);
        self.bytes_in = Vec::new();
        Reply { result, bytes: mem::take(&mut self.bytes_out) }
    }

    fn answer(&mut self, lent: Option<&mut dyn Any>, request: &str) -> Answer<String> {
        check_size(request)?;
        let Request { call, on, with } = read(request)?;
        let (run, with) = (self.calls.find(&call)?.run, with.map_or("{}", RawValue::get));
        let Some(on) = on else { return run(lent, with, self) };
        if lent.is_some() {
            return Err(ErrorKind::BadRequest.because("the subject is given already").at("on"));
        }
        if on.get().starts_with(['"', '{']) {
            return run(Some(&mut text_of(on).parse::<Puzzle>().at("on")?), with, self);
        }
        let number = on.get().parse().map_err(|_| {
            ErrorKind::BadRequest.because("expected an object's number, or a puzzle").at("on")
        })?;
        // It leaves the session for the call, which may add other objects.
        let mut object = self.remove(number).at("on")?;
        let result = run(Some(&mut *object), with, self);
        self.objects.insert(number, object);
        result
    }

    pub(super) fn calls(&self) -> Calls {
        self.calls
    }

    /// Keeps an object that a call has made.
    pub(super) fn keep(&mut self, object: impl Subject) -> Object {
        self.last_number += 1;
        self.objects.insert(self.last_number, Box::new(object));
        Object(self.last_number)
    }

    pub(super) fn remove(&mut self, number: u64) -> Answer<Box<dyn Any + Send>> {
        let unknown =
            || ErrorKind::UnknownObject.because(format_args!("there is no object {number}"));
        self.objects.remove(&number).ok_or_else(unknown)
    }

    /// A budget of `steps`, or the default, which the session's flag can end.
    pub(super) fn budget(&self, steps: Option<u64>) -> Budget {
        self.cancel.iter().fold(steps.map(Budget::steps).unwrap_or_default(), Budget::cancelled_by)
    }

    pub(super) fn solver(&self, steps: Option<u64>) -> Solver {
        Solver::new().budget(self.budget(steps))
    }

    pub(super) fn solver_on(&self, steps: Option<u64>, threads: Option<usize>) -> Solver {
        threads.into_iter().fold(self.solver(steps), Solver::threads)
    }

    pub(super) fn batch(&self, steps: Option<u64>, threads: Option<usize>) -> Batch {
        threads.into_iter().fold(Batch::new(), Batch::threads).solver(self.solver(steps))
    }
}

impl Default for Session {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Session({} objects)", self.objects.len())
    }
}
