//! The tuned search for classic 9×9.
//!
//! There are two designs, each written once over a small [`vector`] abstraction and compiled for
//! every [`Kernel`]. [`lanes`] works on many positions at once, and solves batches. [`planes`] works
//! on one, and starts a single puzzle; if that turns out to be hard, its open branches go to the
//! lanes.
#![allow(
    clippy::needless_range_loop,
    reason = "the indices are coordinates, shared by several arrays"
)]

mod kernel;
mod lanes;
pub(crate) mod planes;
pub(crate) mod vector;

use std::ops::ControlFlow;

pub(crate) use kernel::Supported;
pub use kernel::{Kernel, UnsupportedKernel};
pub(crate) use lanes::FillSingles;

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
    search_unlike(kernel, row, &[], ledger);
}

#[inline]
fn search_unlike(kernel: Supported, row: &Row, unlike: &[(usize, u8)], ledger: &mut impl Ledger) {
    if crate::IS_SMALL {
        search_planes(kernel, row, unlike, &mut AnyLedger(ledger));
    } else {
        search_planes(kernel, row, unlike, ledger);
    }
}

#[inline]
fn search_planes(kernel: Supported, row: &Row, unlike: &[(usize, u8)], ledger: &mut impl Ledger) {
    let branches = kernel.run(planes::Search { row, unlike, ledger });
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
    struct Any(bool);

    impl Ledger for Any {
        #[inline(always)]
        fn guessed(&mut self, _job: usize) -> ControlFlow<()> {
            ControlFlow::Continue(())
        }

        #[inline(always)]
        fn found(&mut self, _job: usize, _solution: &Row) -> ControlFlow<()> {
            self.0 = true;
            ControlFlow::Break(())
        }
    }

    // No symmetry gives or takes more than eight cells together.
    let mut unlike = [(0, 0); 8];
    unlike.iter_mut().zip(orbit).for_each(|(slot, &cell)| *slot = (cell, known[cell]));
    let mut any = Any(false);
    search_unlike(kernel, row, &unlike[..orbit.len()], &mut any);
    any.0
}

#[cfg(test)]
mod tests;
