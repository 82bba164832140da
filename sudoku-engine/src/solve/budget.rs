use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{Progress, SearchStatistics};

/// Why work ended with no answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Stopped {
    /// It took all the steps of its [`Budget`].
    #[error("the budget was spent before an answer was found")]
    BudgetSpent,
    /// Its [`Cancel`] was raised.
    #[error("the work was cancelled")]
    Cancelled,
    /// It needs code that the small WebAssembly build leaves out. Like the feature `small`, this is
    /// not promised.
    #[cfg(feature = "small")]
    #[error("this needs the whole engine")]
    LeftOut,
}

/// A flag that stops work from another thread. Clones share it.
#[derive(Debug, Clone, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A flag that is not raised.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops all the work that was given this flag, now and later.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether it has been raised.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// How much search one puzzle may take. A step is a few microseconds' worth of work, or one guess of
/// a classic kernel. Steps are counted, so a budget does not depend on the machine.
#[derive(Debug, Clone)]
#[must_use]
pub struct Budget {
    steps: u64,
    cancel: Option<Cancel>,
    progress: Option<Progress>,
}

impl Budget {
    /// The steps in the default budget, which take about a minute at any size.
    pub const DEFAULT_STEPS: u64 = 20_000_000;

    /// A budget of `steps`.
    pub const fn steps(steps: u64) -> Self {
        Self { steps, cancel: None, progress: None }
    }

    /// A budget that never runs out.
    pub const fn unlimited() -> Self {
        Self::steps(u64::MAX)
    }

    /// This budget, ended early when `cancel` is raised.
    pub fn cancelled_by(self, cancel: &Cancel) -> Self {
        Self { cancel: Some(cancel.clone()), ..self }
    }

    /// This budget, with all that it pays for added to `progress`.
    pub fn watched_by(self, progress: &Progress) -> Self {
        Self { progress: Some(progress.clone()), ..self }
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(Cancel::is_cancelled)
    }

    pub(crate) fn meter(&self) -> Meter {
        Meter { budget: self.clone(), statistics: SearchStatistics::default() }
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::steps(Self::DEFAULT_STEPS)
    }
}

/// What is left of a budget.
#[derive(Debug)]
pub(crate) struct Meter {
    budget: Budget,
    /// What has not yet been added to its progress.
    pub(super) statistics: SearchStatistics,
}

impl Meter {
    const STEPS_BETWEEN_REPORTS: u64 = 1 << 13;

    /// Pays for `steps`, or says why the work must stop.
    #[inline]
    pub(crate) fn spend(&mut self, steps: u64) -> Result<(), Stopped> {
        if self.budget.is_cancelled() {
            return Err(Stopped::Cancelled);
        }
        self.write_off(steps)?;
        self.statistics.steps += steps;
        if self.statistics.steps >= Self::STEPS_BETWEEN_REPORTS {
            self.report();
        }
        Ok(())
    }

    pub(crate) fn left(&self) -> u64 {
        self.budget.steps
    }

    /// Leaves it no more than so many steps.
    pub(crate) fn cap(&mut self, steps: u64) {
        self.budget.steps = self.budget.steps.min(steps);
    }

    /// A meter of `steps` for another thread. What that spends is then written off here.
    pub(super) fn lend(&self, steps: u64) -> Self {
        Budget { steps, ..self.budget.clone() }.meter()
    }

    #[inline]
    pub(super) fn write_off(&mut self, steps: u64) -> Result<(), Stopped> {
        self.budget.steps = self.budget.steps.checked_sub(steps).ok_or(Stopped::BudgetSpent)?;
        Ok(())
    }

    #[cold]
    fn report(&mut self) {
        let statistics = std::mem::take(&mut self.statistics);
        self.budget.progress.iter().for_each(|progress| *progress.totals() += statistics);
    }
}

impl Drop for Meter {
    #[inline]
    fn drop(&mut self) {
        if self.budget.progress.is_some() {
            self.report();
        }
    }
}
