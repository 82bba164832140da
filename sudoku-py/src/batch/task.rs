//! The questions that a batch can ask of each puzzle.

use pyo3::IntoPyObject;
use sudoku_engine::logic::{ScoreError, ScoreVersion, TechniqueSet};
use sudoku_engine::rate::{RateError, RatingVersion};
use sudoku_engine::solve::{SolveError, Status};
use sudoku_engine::{Puzzle, Technique};

use super::Worker;
use crate::json;

pub type Row = [u8; 81];

/// What became of a puzzle, and its answer if it has one.
pub type Answer<T> = (Status, Option<Vec<T>>);

pub trait Task: Sync {
    /// What a row of the answers is made of.
    type Value: numpy::Element + Copy + Send + for<'py> IntoPyObject<'py>;

    /// The most puzzles in one job: enough to keep a kernel busy, and few enough to show progress.
    const JOB: usize;

    fn answer(&self, worker: &Worker, puzzles: &[Puzzle]) -> Vec<Answer<Self::Value>>;

    /// Answers classic rows where they lie, if the engine has a call for that.
    fn answer_rows(&self, _: &Worker, _: &[Row], _: &mut [Self::Value]) -> Option<Vec<Status>> {
        None
    }
}

fn if_unique<A, T>(
    results: Vec<Result<A, SolveError>>,
    values: impl Fn(A) -> Vec<T>,
) -> Vec<Answer<T>> {
    let answer = |result: Result<A, SolveError>| match result {
        Ok(answer) => (Status::Unique, Some(values(answer))),
        Err(error) => (error.status(), None),
    };
    results.into_iter().map(answer).collect()
}

pub struct Solve;

impl Task for Solve {
    type Value = u8;
    const JOB: usize = 4096;

    fn answer(&self, worker: &Worker, puzzles: &[Puzzle]) -> Vec<Answer<u8>> {
        if_unique(worker.batch.solve(puzzles), |solution| solution.values().to_vec())
    }

    fn answer_rows(&self, worker: &Worker, rows: &[Row], out: &mut [u8]) -> Option<Vec<Status>> {
        let mut statuses = vec![Status::Unknown; rows.len()];
        worker.batch.solve_rows_into(rows, &mut statuses, out.as_chunks_mut().0).ok()?;
        Some(statuses)
    }
}

pub struct Grade;

impl Task for Grade {
    type Value = i8;
    const JOB: usize = 4096;

    fn answer(&self, worker: &Worker, puzzles: &[Puzzle]) -> Vec<Answer<i8>> {
        if_unique(worker.batch.grade(puzzles), |level| vec![level as i8])
    }

    fn answer_rows(&self, worker: &Worker, rows: &[Row], out: &mut [i8]) -> Option<Vec<Status>> {
        let graded = worker.batch.grade_rows(rows);
        for (code, level) in out.iter_mut().zip(graded.levels) {
            *code = level.map_or(*code, |level| level as i8);
        }
        Some(graded.statuses)
    }
}

/// A form does not depend on the solutions, but every row has a status.
pub struct Canonical;

impl Task for Canonical {
    type Value = u8;
    const JOB: usize = 64;

    fn answer(&self, worker: &Worker, puzzles: &[Puzzle]) -> Vec<Answer<u8>> {
        let classic = puzzles.iter().filter_map(Puzzle::as_classic_row).copied();
        let mut statuses =
            worker.batch.solve_rows(&classic.collect::<Vec<_>>()).statuses.into_iter();
        let mut answer = |puzzle: &Puzzle| {
            let form = puzzle.canonical().ok()?;
            Some((statuses.next()?, Some(form.givens().values().to_vec())))
        };
        puzzles.iter().map(|puzzle| answer(puzzle).unwrap_or((Status::Invalid, None))).collect()
    }
}

/// Counts solutions up to a limit, which is at least two.
pub struct Count(pub u64);

impl Task for Count {
    type Value = u64;
    const JOB: usize = 64;

    fn answer(&self, worker: &Worker, puzzles: &[Puzzle]) -> Vec<Answer<u64>> {
        let answer = |puzzle| match worker.solver.count_solutions(puzzle, self.0).map(|it| it.get())
        {
            Ok(0) => (Status::None, Some(vec![0])),
            Ok(1) => (Status::Unique, Some(vec![1])),
            Ok(count) => (Status::Multiple, Some(vec![count])),
            Err(_) => (Status::Unknown, None),
        };
        puzzles.iter().map(answer).collect()
    }
}

pub struct Score(pub ScoreVersion);

impl Task for Score {
    type Value = f64;
    const JOB: usize = 32;

    fn answer(&self, worker: &Worker, puzzles: &[Puzzle]) -> Vec<Answer<f64>> {
        let answer = |result: Result<sudoku_engine::logic::Score, _>| match result {
            Ok(score) => (Status::Unique, Some(vec![score.get()])),
            Err(ScoreError::Solve(error)) => (error.status(), None),
            Err(_) => (Status::Invalid, None),
        };
        worker.batch.score_with(puzzles, self.0).into_iter().map(answer).collect()
    }
}

fn if_rated<T>(result: Result<Vec<T>, RateError>) -> Answer<T> {
    result.map_or_else(|error| (error.status(), None), |values| (Status::Unique, Some(values)))
}

/// ER, EP and ED.
pub struct Rate(pub RatingVersion);

impl Task for Rate {
    type Value = f64;
    const JOB: usize = 16;

    fn answer(&self, worker: &Worker, puzzles: &[Puzzle]) -> Vec<Answer<f64>> {
        let rate =
            |puzzle| worker.solver.rate(puzzle, self.0).map(|it| vec![it.er(), it.ep(), it.ed()]);
        puzzles.iter().map(rate).map(if_rated).collect()
    }
}

pub struct Guesses;

impl Task for Guesses {
    type Value = u64;
    const JOB: usize = 256;

    fn answer(&self, worker: &Worker, puzzles: &[Puzzle]) -> Vec<Answer<u64>> {
        let count = |puzzle| worker.solver.guesses(puzzle).map(|guesses| vec![guesses]);
        puzzles.iter().map(count).map(if_rated).collect()
    }
}

/// How many steps each technique makes, in the order of [`Technique::ALL`].
pub struct CountTechniques(pub TechniqueSet);

impl Task for CountTechniques {
    type Value = u32;
    const JOB: usize = 32;

    fn answer(&self, worker: &Worker, puzzles: &[Puzzle]) -> Vec<Answer<u32>> {
        if_unique(worker.batch.explain(puzzles, self.0), |path| {
            let counts = path.counts();
            Technique::ALL
                .iter()
                .map(|it| counts.get(it).map_or(0, |&steps| steps as u32))
                .collect()
        })
    }
}

/// The JSON form of each path. They differ in length, so this is for lists only.
pub struct Explain(pub TechniqueSet);

impl Task for Explain {
    type Value = u8;
    const JOB: usize = 32;

    fn answer(&self, worker: &Worker, puzzles: &[Puzzle]) -> Vec<Answer<u8>> {
        if_unique(worker.batch.explain(puzzles, self.0), |path| json(&path).into_bytes())
    }
}
