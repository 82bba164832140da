//! Processor time, which other work on the machine disturbs less than it does the wall clock.

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use nix::time::{ClockId, clock_gettime};

/// The processor time that this thread spends on `work`, in seconds, and its result.
pub fn thread_time<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let now = || clock_gettime(ClockId::CLOCK_THREAD_CPUTIME_ID).expect("a thread clock");
    let start = now();
    let result = std::hint::black_box(work());
    ((now() - start).num_nanoseconds() as f64 * 1e-9, result)
}

/// The processor time, the system's included, of the processes that `work` runs and waits for.
pub fn child_time(work: impl FnOnce()) -> f64 {
    let used = || {
        let usage = getrusage(UsageWho::RUSAGE_CHILDREN).expect("the children's usage");
        (usage.user_time() + usage.system_time()).num_microseconds() as f64 * 1e-6
    };
    let start = used();
    work();
    used() - start
}
