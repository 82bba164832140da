//! Dealing many puzzles.

use numpy::{PyReadwriteArray1, PyReadwriteArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;
use sudoku_engine::solve::Status;
use sudoku_engine::{Deal, Seed};

use super::{Coded, Run, Worker};
use crate::deal::Dealer;
use crate::errors::parse;
use crate::puzzle::Puzzle;

type WithSolution = (Puzzle, Vec<u8>);

/// Jobs are listed before any is done, so a huge count must not mean a huge list.
const MOST_JOBS: usize = 1 << 16;

fn job_length(dealer: &Dealer, count: usize, run: &Run) -> usize {
    run.job_length(count, if dealer.is_quick { 256 } else { 1 }).max(count.div_ceil(MOST_JOBS))
}

/// The dealer has been checked, so a deal can fail only by running out of attempts.
fn deal_job(
    worker: &Worker,
    dealer: &Dealer,
    seed: Seed,
    first: u64,
    count: usize,
) -> impl Iterator<Item = Coded<Deal>> + use<> {
    let dealer = dealer.dealer.clone().cancelled_by(&worker.cancel);
    let deals = worker.batch.deal(&dealer, seed, first..first + count as u64);
    deals.into_iter().map(|deal| match deal {
        Ok(deal) => (Status::Unique as u8, Some(deal)),
        Err(_) => (Status::Unknown as u8, None),
    })
}

#[pyfunction]
pub fn deal_list(
    py: Python<'_>,
    dealer: &Dealer,
    seed: &str,
    start: u64,
    count: usize,
    run: &Run,
) -> PyResult<Vec<Coded<WithSolution>>> {
    let (seed, length) = (parse(seed)?, job_length(dealer, count, run));
    let jobs = (0..count).step_by(length).map(|offset| {
        let rows = length.min(count - offset);
        (rows, (start + offset as u64, rows))
    });
    let deals = run
        .each(py, jobs, |worker, &mut (first, rows)| deal_job(worker, dealer, seed, first, rows))?;
    let parts = |deal: Deal| (Puzzle(deal.puzzle().clone()), deal.solution().values().to_vec());
    Ok(deals.into_iter().flatten().map(|(code, deal)| (code, deal.map(parts))).collect())
}

#[pyfunction]
pub fn deal_arrays<'py>(
    dealer: &Dealer,
    seed: &str,
    start: u64,
    mut codes: PyReadwriteArray1<'py, u8>,
    mut puzzles: PyReadwriteArray2<'py, u8>,
    mut solutions: PyReadwriteArray2<'py, u8>,
    run: &Run,
) -> PyResult<()> {
    let (py, seed, cells) = (codes.py(), parse(seed)?, puzzles.shape()[1]);
    let length = job_length(dealer, codes.len(), run);
    let grids = (puzzles.as_slice_mut()?.chunks_mut(length * cells))
        .zip(solutions.as_slice_mut()?.chunks_mut(length * cells));
    let jobs = (codes.as_slice_mut()?.chunks_mut(length).zip(grids).enumerate())
        .map(|(job, (codes, grids))| (codes.len(), (start + (job * length) as u64, codes, grids)));
    run.each(py, jobs, |worker, (first, codes, (puzzles, solutions))| {
        for (row, (code, deal)) in deal_job(worker, dealer, seed, *first, codes.len()).enumerate() {
            codes[row] = code;
            if let Some(deal) = deal {
                puzzles[row * cells..][..cells].copy_from_slice(deal.puzzle().givens().values());
                solutions[row * cells..][..cells].copy_from_slice(deal.solution().values());
            }
        }
    })?;
    Ok(())
}
