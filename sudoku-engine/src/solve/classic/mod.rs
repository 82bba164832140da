//! The tuned search for classic 9×9.
//!
//! There are two designs, each written once over a small [`vector`] abstraction and compiled for
//! every [`Kernel`]. [`lanes`] works on many positions at once, and solves batches. [`boxes`] works
//! on one, and starts a single puzzle; if that turns out to be hard, its open branches go to the
//! lanes. Both make the deductions of [`triads`].
#![allow(
    clippy::needless_range_loop,
    reason = "the indices are coordinates, shared by several arrays"
)]

pub(crate) mod boxes;
mod kernel;
mod lanes;
pub(crate) mod triads;
pub(crate) mod vector;

use std::ops::ControlFlow;

pub(crate) use kernel::Supported;
pub use kernel::{Kernel, UnsupportedKernel};
pub(crate) use lanes::FillSingles;

/// The candidates of an empty cell, with bit *d* − 1 for digit *d*.
pub(crate) const ALL_DIGITS: u16 = 0x1ff;

/// A grid's values in reading order, 0 for a blank.
pub(crate) type Row = [u8; 81];

/// Rows of zeros that nobody has written to yet, so that each thread that fills some also pays for
/// mapping them. `vec!` would write them all first, on one thread.
#[allow(unsafe_code, reason = "zeroed memory")]
pub(crate) fn blank_rows(count: usize) -> Vec<Row> {
    // SAFETY: a row is plain bytes, so zeros are a valid one.
    unsafe { Box::new_zeroed_slice(count).assume_init() }.into_vec()
}

/// How many guesses a kernel gets to find the next solution. The hardest known puzzles take a few
/// hundred. Past this, the puzzle is one of the sparse ones with a hidden contradiction, which
/// guessing by cells can take minutes to find, and the general search does better.
pub(crate) const PATIENCE: u16 = 8192;

/// Hears what a search does on each *job*, which is one puzzle, and may break off that job.
pub(crate) trait Ledger {
    fn guessed(&mut self, job: usize) -> ControlFlow<()>;
    fn found(&mut self, job: usize, solution: &Row) -> ControlFlow<()>;

    /// Whether there is one job, and the number of its solutions is all that is still wanted. The
    /// search may then call [`Ledger::counted`] in place of [`Ledger::found`].
    #[inline(always)]
    fn only_counts(&self) -> bool {
        false
    }

    #[inline(always)]
    fn counted(&mut self, _more: u32) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

/// Lets a small build have one copy of the kernels for every ledger.
struct AnyLedger<'a>(&'a mut dyn Ledger);

impl Ledger for AnyLedger<'_> {
    fn guessed(&mut self, job: usize) -> ControlFlow<()> {
        self.0.guessed(job)
    }

    fn found(&mut self, job: usize, solution: &Row) -> ControlFlow<()> {
        self.0.found(job, solution)
    }
}

/// Searches one puzzle, whose values are at most 9, as job 0.
#[inline]
pub(crate) fn search_one(kernel: Supported, row: &Row, ledger: &mut impl Ledger) {
    if crate::IS_SMALL {
        kernel.run(boxes::Search { row, ledger: &mut AnyLedger(ledger) });
        return;
    }
    let branches = kernel.run(boxes::Search { row, ledger });
    if !branches.is_empty() {
        kernel.run(lanes::Search { source: lanes::Source::Branches(&branches), ledger });
    }
}

/// Searches each row as the job with its index. A row with a value above 9 has no solution.
pub(crate) fn search_many(kernel: Supported, rows: &[Row], ledger: &mut impl Ledger) {
    kernel.run(lanes::Search { source: lanes::Source::Rows(rows), ledger });
}

/// Whether `row` has a solution that differs from `known` in one of the blank cells of `orbit`.
/// There is no budget: this is for the dealer, whose puzzles were unique with that orbit given.
pub(crate) fn has_other_solution(
    kernel: Supported,
    row: &Row,
    known: &Row,
    orbit: &[usize],
) -> bool {
    kernel.run(boxes::Rival { row, known, orbit })
}

#[cfg(test)]
mod tests;
