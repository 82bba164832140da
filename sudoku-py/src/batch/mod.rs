//! Work on many puzzles, in lists or in NumPy arrays.

mod arrays;
mod deal;
mod task;
mod training;

use std::sync::{Mutex, PoisonError};
use std::thread::available_parallelism;

use pyo3::prelude::*;
use sudoku_engine::solve::{Batch, Cancel, Solver, Status};

use self::task::Task;
use crate::errors::{InvalidArgument, parse};
use crate::interrupt::{Tally, tallied};
use crate::puzzle::Puzzle;
use crate::search::Search;

/// How many jobs each thread should get at least, so that they finish together.
const JOBS_PER_THREAD: usize = 16;

/// How a batch runs.
#[pyclass(frozen, module = "sudoku_rs._native")]
pub struct Run {
    threads: usize,
    progress: Option<Py<PyAny>>,
    search: Py<Search>,
}

#[pymethods]
impl Run {
    #[new]
    fn new(threads: Option<usize>, progress: Option<Py<PyAny>>, search: Py<Search>) -> Self {
        let threads = threads.unwrap_or_else(|| available_parallelism().map_or(1, usize::from));
        Self { threads, progress, search }
    }
}

impl Run {
    /// How many of `rows` make one job, up to `most`.
    fn job_length(&self, rows: usize, most: usize) -> usize {
        (rows / (self.threads * JOBS_PER_THREAD)).clamp(1, most)
    }

    /// Does every job, each of which says how many rows it has, and reports them as they finish.
    fn each<J: Send, R: Send>(
        &self,
        py: Python<'_>,
        jobs: impl Iterator<Item = (usize, J)>,
        work: impl Fn(&Worker, &mut J) -> R + Sync,
    ) -> PyResult<Vec<R>> {
        let jobs: Vec<_> = jobs.map(|(rows, job)| (rows, Mutex::new(job))).collect();
        let work_on_all = |cancel: &Cancel, tally: Tally| {
            let solver = self.search.get().solver(cancel);
            let batch = Batch::new().threads(1).solver(solver.clone());
            let worker = Worker { batch, solver, cancel: cancel.clone() };
            Batch::new().threads(self.threads.min(jobs.len())).map(&jobs, |(rows, job)| {
                let job = &mut job.lock().unwrap_or_else(PoisonError::into_inner);
                let done = (!cancel.is_cancelled()).then(|| work(&worker, job));
                tally.add(*rows);
                done
            })
        };
        let done = tallied(py, self.progress.as_ref(), work_on_all)?;
        Ok(done.into_iter().flatten().collect())
    }
}

/// What a job works with. Its batch stays on the job's own thread.
struct Worker {
    batch: Batch,
    solver: Solver,
    cancel: Cancel,
}

/// A status, as its place among the names, and the answer if there is one.
type Coded<T> = (u8, Option<T>);

fn answer_list<'py, T: Task>(
    py: Python<'py>,
    task: &T,
    puzzles: &[sudoku_engine::Puzzle],
    run: &Run,
) -> PyResult<Bound<'py, PyAny>> {
    let jobs = puzzles.chunks(run.job_length(puzzles.len(), T::JOB)).map(|job| (job.len(), job));
    let answers = run.each(py, jobs, |worker, puzzles| task.answer(worker, puzzles))?;
    let code = |(status, answer): (Status, _)| (status as u8, answer);
    answers.into_iter().flatten().map(code).collect::<Vec<Coded<_>>>().into_pyobject(py)
}

/// Evaluates `$body` with `$task` as the task of this name and argument.
macro_rules! with_task {
    ($name:expr, $argument:expr, |$task:ident| $body:expr) => {
        with_task!(@ $name, $task, $body,
            "solve" => task::Solve,
            "grade" => task::Grade,
            "canonical" => task::Canonical,
            "count" => task::Count($argument.parse()?),
            "score" => task::Score(parse($argument)?),
            "rate" => task::Rate(parse($argument)?),
            "guesses" => task::Guesses,
            "techniques" => task::CountTechniques(parse($argument)?),
            "explain" => task::Explain(parse($argument)?),
        )
    };
    (@ $name:expr, $task:ident, $body:expr, $($word:literal => $value:expr,)+) => {
        match $name {
            $($word => { let $task = &$value; $body })+
            other => Err(InvalidArgument::new_err(format!("there is no task {other:?}"))),
        }
    };
}

/// A status code and an answer for each puzzle.
#[pyfunction]
fn run_on_list<'py>(
    py: Python<'py>,
    task: &str,
    argument: &str,
    puzzles: Vec<Bound<'py, Puzzle>>,
    run: &Run,
) -> PyResult<Bound<'py, PyAny>> {
    let puzzles: Vec<_> = puzzles.iter().map(|puzzle| puzzle.get().0.clone()).collect();
    with_task!(task, argument, |task| answer_list(py, task, &puzzles, run))
}

/// Writes a status code and an answer for each row.
#[pyfunction]
fn run_on_array(task: &str, argument: &str, arrays: arrays::Arrays<'_>, run: &Run) -> PyResult<()> {
    with_task!(task, argument, |task| arrays.fill(task, run))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("SCORE_VERSION", sudoku_engine::logic::ScoreVersion::default().name())?;
    module.add_function(wrap_pyfunction!(run_on_list, module)?)?;
    module.add_function(wrap_pyfunction!(run_on_array, module)?)?;
    module.add_function(wrap_pyfunction!(deal::deal_list, module)?)?;
    module.add_function(wrap_pyfunction!(deal::deal_arrays, module)?)?;
    module.add_function(wrap_pyfunction!(training::candidates_of_rows, module)?)?;
    module.add_function(wrap_pyfunction!(training::trace_rows, module)?)?;
    module.add_function(wrap_pyfunction!(training::judge_rows, module)?)?;
    module.add_class::<Run>()
}
