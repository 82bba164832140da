//! Long work that lets other Python threads run, and that stops on Ctrl-C.
//!
//! Python runs signal handlers only on its main thread, and the engine never calls back. So the
//! work goes to a thread of its own while the caller waits and looks for signals. No thread
//! outlives its work, so none is missed in a forked child.

use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use pyo3::prelude::*;
use pyo3::sync::MutexExt;
use sudoku_engine::solve::Cancel;

const LOOK_EVERY: Duration = Duration::from_millis(50);

/// Runs `work`, and raises its flag if a signal handler raises an exception.
pub fn interruptible<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&Cancel) -> T + Send,
) -> PyResult<T> {
    watched(py, &Cancel::new(), work, |_| Ok(()))
}

/// Like [`interruptible`], and calls `look` now and then. An exception from it stops the work too.
pub fn watched<T: Send>(
    py: Python<'_>,
    cancel: &Cancel,
    work: impl FnOnce(&Cancel) -> T + Send,
    look: impl FnMut(Python<'_>) -> PyResult<()> + Send,
) -> PyResult<T> {
    py.detach(|| {
        thread::scope(|scope| {
            let (alive, ended) = mpsc::channel();
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _alive = alive;
                work(cancel)
            })?;
            wait(&ended, look).inspect_err(|_| cancel.cancel())?;
            Ok(worker.join().unwrap_or_else(|panic| resume_unwind(panic)))
        })
    })
}

/// How many things some work has done that its caller has yet to hear of.
#[derive(Clone, Default)]
pub struct Tally(Arc<AtomicUsize>);

impl Tally {
    pub fn add(&self, done: usize) {
        self.0.fetch_add(done, Ordering::Relaxed);
    }
}

/// Like [`interruptible`], and passes to `progress` what the work adds to its tally.
pub fn tallied<T: Send>(
    py: Python<'_>,
    progress: Option<&Py<PyAny>>,
    work: impl FnOnce(&Cancel, Tally) -> T + Send,
) -> PyResult<T> {
    let tally = Tally::default();
    let report = |py: Python<'_>| match (progress, tally.0.swap(0, Ordering::Relaxed)) {
        (Some(progress), done @ 1..) => progress.call1(py, (done,)).map(drop),
        _ => Ok(()),
    };
    let result = watched(py, &Cancel::new(), |cancel| work(cancel, tally.clone()), report)?;
    report(py).map(|()| result)
}

/// For work that takes no flag: on Ctrl-C it is left to run out its budget, unheard.
pub fn abandonable<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    py.detach(|| {
        let (alive, ended) = mpsc::channel();
        let worker = thread::Builder::new().spawn(move || {
            let _alive = alive;
            work()
        })?;
        wait(&ended, |_| Ok(()))?;
        Ok(worker.join().unwrap_or_else(|panic| resume_unwind(panic)))
    })
}

/// Waits until the worker drops its end of the channel.
fn wait(ended: &Receiver<()>, mut look: impl FnMut(Python<'_>) -> PyResult<()>) -> PyResult<()> {
    while ended.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) {
        Python::try_attach(|py| py.check_signals().and_then(|()| look(py))).transpose()?;
    }
    Ok(())
}

/// State that Python threads take turns with, even while one of them has released the GIL.
pub struct Shared<T>(Mutex<T>);

impl<T> Shared<T> {
    pub fn new(state: T) -> Self {
        Self(Mutex::new(state))
    }

    pub fn lock(&self, py: Python<'_>) -> MutexGuard<'_, T> {
        self.0.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner)
    }
}
