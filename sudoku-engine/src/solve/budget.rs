use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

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
    /// It needs code that the small WebAssembly build leaves out. This is not promised.
    #[doc(hidden)]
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

/// How much search one puzzle may take. A step is one guess, or a few microseconds' worth of work
/// where guesses cost more. Steps are counted, so a budget does not depend on the machine.
#[derive(Debug, Clone)]
#[must_use]
pub struct Budget {
    steps: u64,
    cancel: Option<Cancel>,
}

impl Budget {
    /// The steps in the default budget.
    pub const DEFAULT_STEPS: u64 = 20_000_000;

    /// A budget of `steps`.
    pub const fn steps(steps: u64) -> Self {
        Self { steps, cancel: None }
    }

    /// A budget that never runs out.
    pub const fn unlimited() -> Self {
        Self::steps(u64::MAX)
    }

    /// This budget, ended early when `cancel` is raised.
    pub fn cancelled_by(self, cancel: &Cancel) -> Self {
        Self { cancel: Some(cancel.clone()), ..self }
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(Cancel::is_cancelled)
    }

    pub(crate) fn meter(&self) -> Meter {
        Meter(self.clone())
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::steps(Self::DEFAULT_STEPS)
    }
}

/// What is left of a budget.
#[derive(Debug, Clone)]
pub(crate) struct Meter(Budget);

impl Meter {
    /// Pays for `steps`, or says why the work must stop.
    #[inline]
    pub(crate) fn spend(&mut self, steps: u64) -> Result<(), Stopped> {
        if self.0.is_cancelled() {
            return Err(Stopped::Cancelled);
        }
        self.0.steps = self.0.steps.checked_sub(steps).ok_or(Stopped::BudgetSpent)?;
        Ok(())
    }

    pub(crate) fn left(&self) -> u64 {
        self.0.steps
    }
}
