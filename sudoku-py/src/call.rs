//! The call layer, on the objects that Python's classes hold.

use std::any::Any;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use sudoku_engine::call::{Reply, Session};
use sudoku_engine::words;

use crate::game::{Game, Sheet};
use crate::interrupt::{Shared, interruptible};
use crate::logic::Position;
use crate::puzzle::Puzzle;
use crate::race::{RaceClient, Table};

#[pyclass(frozen, name = "Session", module = "sudoku_rs._native")]
pub struct Calls(Shared<Session>);

#[pyclass(frozen, module = "sudoku_rs._native")]
pub struct Catalogue(pub words::Catalogue);

/// One request, and the session that answers it.
struct Asking<'a> {
    session: &'a mut Session,
    request: &'a str,
    slow: bool,
}

impl Asking<'_> {
    fn ask(self, py: Python<'_>, on: Option<&mut (dyn Any + Send)>) -> PyResult<Reply> {
        let Self { session, request, slow } = self;
        let work = |cancel: Option<&_>| {
            session.set_cancel(cancel);
            match on {
                Some(on) => session.call_on(on, request, &[]),
                None => session.call(request, &[]),
            }
        };
        if slow { interruptible(py, |cancel| work(Some(cancel))) } else { Ok(work(None)) }
    }

    /// Slow work is done on a copy, so that Ctrl-C leaves the object as it was.
    fn ask_of<T: Any + Clone + Send>(self, py: Python<'_>, on: &Shared<T>) -> PyResult<Reply> {
        let mut on = on.lock(py);
        if !self.slow {
            return self.ask(py, Some(&mut *on));
        }
        let mut copy = on.clone();
        self.ask(py, Some(&mut copy)).inspect(|_| *on = copy)
    }
}

#[pymethods]
impl Calls {
    #[new]
    fn new() -> Self {
        Self(Shared::new(Session::new()))
    }

    /// Whether it worked, and the JSON of what it gives or else of the whole reply.
    fn call(
        &self,
        py: Python<'_>,
        request: &str,
        on: Option<&Bound<'_, PyAny>>,
        slow: bool,
    ) -> PyResult<(bool, String)> {
        let asking = Asking { session: &mut self.0.lock(py), request, slow };
        let reply = match on {
            None => asking.ask(py, None),
            Some(on) => {
                if let Ok(game) = on.cast::<Game>() {
                    asking.ask_of(py, &game.get().0)
                } else if let Ok(sheet) = on.cast::<Sheet>() {
                    asking.ask_of(py, &sheet.get().0)
                } else if let Ok(table) = on.cast::<Table>() {
                    asking.ask_of(py, &table.get().0)
                } else if let Ok(client) = on.cast::<RaceClient>() {
                    asking.ask_of(py, &client.get().0)
                } else if let Ok(catalogue) = on.cast::<Catalogue>() {
                    asking.ask(py, Some(&mut catalogue.get().0.clone()))
                } else if let Ok(position) = on.cast::<Position>() {
                    asking.ask(py, Some(&mut position.get().0.clone()))
                } else {
                    asking.ask(py, Some(&mut on.cast::<Puzzle>()?.get().0.clone()))
                }
            }
        }?;
        let json = reply.result().map_or_else(|_| reply.to_json(), str::to_owned);
        Ok((reply.result().is_ok(), json))
    }

    /// Takes out an object that a call has made, as the class that holds its kind.
    fn take(&self, py: Python<'_>, number: u64) -> PyResult<Py<PyAny>> {
        let mut session = self.0.lock(py);
        if let Some(game) = session.take(number) {
            Ok(Py::new(py, Game(Shared::new(game)))?.into_any())
        } else if let Some(table) = session.take(number) {
            Ok(Py::new(py, Table(Shared::new(table)))?.into_any())
        } else if let Some(client) = session.take(number) {
            Ok(Py::new(py, RaceClient(Shared::new(client)))?.into_any())
        } else if let Some(catalogue) = session.take(number) {
            Ok(Py::new(py, Catalogue(catalogue))?.into_any())
        } else if let Some(position) = session.take(number) {
            Ok(Py::new(py, Position(position))?.into_any())
        } else {
            Err(PyTypeError::new_err(format!("no class holds object {number}")))
        }
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Catalogue>()?;
    module.add_class::<Calls>()
}
