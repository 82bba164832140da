//! Batches that read and write NumPy's memory where it lies.
//!
//! The numpy crate panics if NumPy is missing, so Python calls this only once it has an array.

use numpy::{PyReadonlyArray2, PyReadwriteArray1, PyReadwriteArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;
use sudoku_engine::solve::Status;
use sudoku_engine::{Grid, Puzzle};

use super::task::Task;
use super::{Run, Worker};
use crate::board::Rules;

/// The rules, the rows of givens, and room for each row's status and answer. Where a row has no
/// answer, its room is left as it is.
#[derive(FromPyObject)]
pub struct Arrays<'py>(
    Bound<'py, Rules>,
    PyReadonlyArray2<'py, u8>,
    Bound<'py, PyAny>,
    Bound<'py, PyAny>,
);

impl Arrays<'_> {
    pub(super) fn fill<T: Task>(&self, task: &T, run: &Run) -> PyResult<()> {
        let Self(rules, rows, codes, answers) = self;
        let mut codes: PyReadwriteArray1<'_, u8> = codes.extract()?;
        let mut answers: PyReadwriteArray2<'_, T::Value> = answers.extract()?;
        let (py, rules) = (rules.py(), &rules.get().0);
        let (cells, width) = (rules.side().pow(2), answers.shape()[1]);
        let length = run.job_length(codes.len(), T::JOB);

        let outputs = (codes.as_slice_mut()?.chunks_mut(length))
            .zip(answers.as_slice_mut()?.chunks_mut(length * width));
        let jobs = (rows.as_slice()?.chunks(length * cells).zip(outputs))
            .map(|(rows, (codes, answers))| (codes.len(), (rows, codes, answers)));
        run.each(py, jobs, |worker, (rows, codes, answers)| {
            let packed = || task.answer_rows(worker, rows.as_chunks().0, answers);
            let statuses = (rules.is_classic().then(packed).flatten())
                .unwrap_or_else(|| answer_as_puzzles(task, worker, rules, rows, answers));
            codes.iter_mut().zip(statuses).for_each(|(code, status)| *code = status as u8);
        })?;
        Ok(())
    }
}

fn answer_as_puzzles<T: Task>(
    task: &T,
    worker: &Worker,
    rules: &sudoku_engine::Rules,
    rows: &[u8],
    answers: &mut [T::Value],
) -> Vec<Status> {
    let rows = rows.chunks(rules.side().pow(2));
    let (mut statuses, width) = (vec![Status::Invalid; rows.len()], answers.len() / rows.len());
    let read = |(place, row): (usize, &[u8])| {
        Some((place, Puzzle::new(rules.clone(), Grid::from_values(row).ok()?).ok()?))
    };
    let (places, puzzles): (Vec<usize>, Vec<Puzzle>) = rows.enumerate().filter_map(read).unzip();
    for (place, (status, answer)) in places.into_iter().zip(task.answer(worker, &puzzles)) {
        statuses[place] = status;
        if let Some(answer) = answer {
            answers[place * width..][..width].copy_from_slice(&answer);
        }
    }
    statuses
}
