//! Counting one classic puzzle's solutions on a kernel.

use std::ops::ControlFlow;

use super::classic::{self, Ledger, PATIENCE, Row, Supported};
use super::{Meter, Stopped};

/// What a kernel found out about one puzzle.
pub(crate) struct Tally<'a> {
    pub(crate) count: u64,
    /// The first two solutions, as far as there are any.
    pub(crate) solutions: [Row; 2],
    limit: u64,
    meter: &'a mut Meter,
    guesses_left: u16,
    stopped: Option<Stopped>,
}

impl<'a> Tally<'a> {
    /// A tally that ends on reaching `limit`, which is at least 1.
    #[inline]
    pub(crate) fn new(limit: u64, meter: &'a mut Meter) -> Self {
        Self {
            count: 0,
            solutions: [[0; 81]; 2],
            limit,
            meter,
            guesses_left: PATIENCE,
            stopped: None,
        }
    }

    /// Counts the solutions of `row`. It is false if the kernel lost patience first.
    #[inline]
    pub(crate) fn count(&mut self, kernel: Supported, row: &Row) -> Result<bool, Stopped> {
        self.meter.spend(0)?;
        classic::search_one(kernel, row, self);
        self.stopped.map_or(Ok(self.guesses_left > 0), Err)
    }
}

impl Ledger for Tally<'_> {
    #[inline(always)]
    fn guessed(&mut self, _job: usize) -> ControlFlow<()> {
        self.guesses_left -= 1;
        self.meter.statistics.guesses += 1;
        self.stopped = self.meter.spend(1).err();
        if self.guesses_left == 0 || self.stopped.is_some() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    #[inline(always)]
    fn found(&mut self, _job: usize, solution: &Row) -> ControlFlow<()> {
        if self.count < 2 {
            self.solutions[self.count as usize] = *solution;
        }
        self.counted(1)
    }

    #[inline(always)]
    fn only_counts(&self) -> bool {
        self.count >= 2
    }

    #[inline(always)]
    fn counted(&mut self, more: u32) -> ControlFlow<()> {
        let more = u64::from(more).min(self.limit - self.count);
        self.count += more;
        self.meter.statistics.solutions += more;
        self.guesses_left = PATIENCE;
        if self.count == self.limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
