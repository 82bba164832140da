//! How deep a run gets, and when it ends.

use std::collections::BTreeMap;
use std::sync::{Mutex, OnceLock};

/// For each thing that is tried, how often it worked and how often it was tried.
static TALLIES: Mutex<BTreeMap<&str, (u64, u64)>> = Mutex::new(BTreeMap::new());
static DEADLINE: OnceLock<i64> = OnceLock::new();

pub fn tally(what: &'static str, worked: bool) {
    let mut tallies = TALLIES.lock().unwrap();
    let (successes, tries) = tallies.entry(what).or_default();
    *successes += u64::from(worked);
    *tries += 1;
}

/// libFuzzer's own limit is on wall time, which a busy machine would eat into.
pub fn end_after(cpu_seconds: i64) {
    DEADLINE.get_or_init(|| cpu_seconds_used() + cpu_seconds + 1);
}

pub fn end_if_due() {
    if DEADLINE.get().is_some_and(|&deadline| cpu_seconds_used() >= deadline) {
        for (what, (successes, tries)) in std::mem::take(&mut *TALLIES.lock().unwrap()) {
            eprintln!("tally: {what}: {successes} of {tries}");
        }
        // SAFETY: libFuzzer handles this signal, by printing its figures and exiting with success.
        unsafe { libc::raise(libc::SIGUSR1) };
    }
}

fn cpu_seconds_used() -> i64 {
    let mut time = libc::timespec::default();
    // SAFETY: it writes only to `time`.
    unsafe { libc::clock_gettime(libc::CLOCK_PROCESS_CPUTIME_ID, &mut time) };
    time.tv_sec
}
