//! Batches on arrays whose answers depend on more than the row, or differ in length.

use numpy::{PyArray1, PyReadonlyArray2};
use pyo3::prelude::*;
use sudoku_engine::logic::Position;
use sudoku_engine::solve::{SolveError, Solver, Status};
use sudoku_engine::{Grid, Puzzle};

use super::Run;
use crate::board::Rules;
use crate::errors::parse;

/// The rules, and the rows of digits.
type Rows<'py> = (Bound<'py, Rules>, PyReadonlyArray2<'py, u8>);

/// Each row's status code, how many values it has, and all the values.
type Ragged<'py, T> =
    (Bound<'py, PyArray1<u8>>, Bound<'py, PyArray1<i64>>, Bound<'py, PyArray1<T>>);

/// `work` adds the values for the row with some number, or fails and adds none.
fn each_row<'py, T: numpy::Element + Clone + Send>(
    (rules, rows): Rows<'py>,
    run: &Run,
    most_in_a_job: usize,
    work: impl Fn(&Solver, usize, &Puzzle, &mut Vec<T>) -> Result<(), SolveError> + Sync,
) -> PyResult<Ragged<'py, T>> {
    let (py, rules, rows) = (rules.py(), &rules.get().0, rows.as_slice()?);
    let cells = rules.side().pow(2);
    let length = run.job_length(rows.len() / cells, most_in_a_job);
    let jobs = rows.chunks(length * cells).enumerate();
    let jobs = jobs.map(|(job, rows)| (rows.len() / cells, (job * length, rows)));
    let done = run.each(py, jobs, |worker, &mut (first, rows)| {
        let mut values = Vec::new();
        let outcomes = Vec::from_iter((first..).zip(rows.chunks(cells)).map(|(number, row)| {
            let puzzle =
                Grid::from_values(row).ok().and_then(|it| Puzzle::new(rules.clone(), it).ok());
            let before = values.len();
            let status = puzzle.map_or(Status::Invalid, |puzzle| {
                let outcome = work(&worker.solver, number, &puzzle, &mut values);
                outcome.map_or_else(SolveError::status, |()| Status::Unique)
            });
            (status as u8, (values.len() - before) as i64)
        }));
        (outcomes, values)
    })?;
    let (outcomes, values): (Vec<_>, Vec<_>) = done.into_iter().unzip();
    let (codes, lengths) = outcomes.into_iter().flatten().unzip();
    let values = PyArray1::from_vec(py, values.concat());
    Ok((PyArray1::from_vec(py, codes), PyArray1::from_vec(py, lengths), values))
}

#[pyfunction]
pub fn candidates_of_rows<'py>(rows: Rows<'py>, run: &Run) -> PyResult<Ragged<'py, bool>> {
    each_row(rows, run, 1024, |_, _, puzzle, values| {
        let (position, size) = (Position::new(puzzle), puzzle.rules().size());
        for cell in puzzle.rules().cells() {
            let first = values.len();
            values.resize(first + size, false);
            position
                .candidates(cell)
                .iter()
                .for_each(|it| values[first + usize::from(it.get()) - 1] = true);
        }
        Ok(())
    })
}

#[pyfunction]
pub fn trace_rows<'py>(rows: Rows<'py>, techniques: &str, run: &Run) -> PyResult<Ragged<'py, u16>> {
    let techniques = parse(techniques)?;
    each_row(rows, run, 32, |solver, _, puzzle, values| {
        let events = solver.trace(puzzle, techniques)?.into_iter();
        values.extend(events.flat_map(|event| event.to_array(puzzle.side())));
        Ok(())
    })
}

/// `moves` has a cell and a digit for each row.
#[pyfunction]
pub fn judge_rows<'py>(
    rows: Rows<'py>,
    moves: PyReadonlyArray2<'py, i64>,
    run: &Run,
) -> PyResult<Ragged<'py, u8>> {
    let moves: &[[i64; 2]] = moves.as_slice()?.as_chunks().0;
    each_row(rows, run, 256, |solver, number, puzzle, values| {
        let [cell, digit] = moves[number];
        let (cell, digit) = (cell.try_into().unwrap_or(usize::MAX), digit.try_into().unwrap_or(0));
        values.extend(solver.judge_numbers(puzzle, cell, digit)?.to_array());
        Ok(())
    })
}
