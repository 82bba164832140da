//! How deep a run gets, and when it ends.

use std::collections::BTreeMap;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

/// For each thing that is tried, how often it worked and how often it was tried.
static TALLIES: Mutex<BTreeMap<&str, (u64, u64)>> = Mutex::new(BTreeMap::new());
static DEADLINE: OnceLock<Duration> = OnceLock::new();

pub fn tally(what: &'static str, worked: bool) {
    let mut tallies = TALLIES.lock().unwrap();
    let (successes, tries) = tallies.entry(what).or_default();
    *successes += u64::from(worked);
    *tries += 1;
}

/// libFuzzer's own limit is on wall time, which a busy machine would eat into.
pub fn end_after(cpu_seconds: u64) {
    DEADLINE.get_or_init(|| time_used() + Duration::from_secs(cpu_seconds));
}

pub fn end_if_due() {
    if DEADLINE.get().is_some_and(|&deadline| time_used() >= deadline) {
        for (what, (successes, tries)) in std::mem::take(&mut *TALLIES.lock().unwrap()) {
            eprintln!("tally: {what}: {successes} of {tries}");
        }
        // SAFETY: libFuzzer handles this signal, by printing its figures and exiting with success.
        unsafe { libc::raise(libc::SIGUSR1) };
    }
}

/// The processor time of the whole run so far.
pub fn time_used() -> Duration {
    let mut time = libc::timespec::default();
    // SAFETY: it writes only to `time`.
    unsafe { libc::clock_gettime(libc::CLOCK_PROCESS_CPUTIME_ID, &mut time) };
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}
