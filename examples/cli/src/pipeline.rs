//! Work on a stream, on several threads, with results in order and memory bounded.
//!
//! Every thread does every stage: it takes the next job, works on it, and writes whichever reports
//! are due. So reading and writing are shared out like the rest, and no thread only waits.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard};
use std::time::{Duration, Instant};
use std::{process, thread};

use crate::failure::Outcome;
use crate::output::{Output, Report};

/// Long enough to dwarf the cost of a job, and short enough that results flow and threads finish
/// together.
const JOB_TIME: Duration = Duration::from_millis(20);
/// How many puzzles may be in all the threads' jobs together.
const PUZZLES_IN_HAND: usize = 1 << 14;
/// How many reports, for each thread, may wait behind a slow one.
const BACKLOG: u64 = 4;

/// How much of an unfinished report may wait for those before it.
const MOST_EARLY_BYTES: usize = 1 << 20;

/// Writes a job's report so far, if its turn has come.
pub type Flush<'a> = dyn Fn(&mut Report) + 'a;

/// Runs jobs until there are none. `take` makes its first argument the next job, of about so many
/// puzzles, and says whether there was one.
pub fn run<J: Default>(
    threads: usize,
    output: Output,
    take: impl FnMut(&mut J, usize) -> bool + Send,
    work: impl Fn(&J, &mut Report) + Sync,
) -> Outcome {
    stream(threads, output, take, |job, report, _| work(job, report))
}

/// Like [`run`], for jobs whose results are too many to hold or too slow to wait for.
pub fn stream<J: Default>(
    threads: usize,
    output: Output,
    take: impl FnMut(&mut J, usize) -> bool + Send,
    work: impl Fn(&J, &mut Report, &Flush) + Sync,
) -> Outcome {
    let (source, output) = (Mutex::new((take, 0_u64)), output.for_batch());
    let desk = Mutex::new(Desk { output, due: 0, early: BTreeMap::new(), spare: Vec::new() });
    let moved_on = Condvar::new();
    let largest = (PUZZLES_IN_HAND / threads).clamp(64, 4096);

    let worker = || {
        let (mut job, mut report, mut size) = (J::default(), Report::default(), 1);
        loop {
            let number = {
                let (take, taken) = &mut *lock(&source);
                if !take(&mut job, size) {
                    return;
                }
                std::mem::replace(taken, *taken + 1)
            };
            let started = Instant::now();
            work(&job, &mut report, &|report| {
                let must_wait =
                    |desk: &mut Desk| desk.due < number && report.text.len() > MOST_EARLY_BYTES;
                let mut desk =
                    moved_on.wait_while(lock(&desk), must_wait).expect("no thread panicked");
                if desk.due == number {
                    desk.deliver(report);
                }
            });
            let pace = JOB_TIME.div_duration_f64(started.elapsed()) * report.puzzles as f64;
            size = (pace as usize).clamp(1, largest.min(8 * report.puzzles.max(1) as usize));

            let mut desk = lock(&desk);
            report = desk.hand_in(number, report);
            moved_on.notify_all();
            let is_far_ahead = |desk: &mut Desk| number > desk.due + BACKLOG * threads as u64;
            drop(moved_on.wait_while(desk, is_far_ahead));
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // The work gets done on however many threads the system allows.
            let _ =
                thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, || or_exit(worker));
        }
        or_exit(worker);
    });
    desk.into_inner().expect("no thread panicked").output.finish()
}

/// Ends the process if `worker` panics, since the others would wait for its report for ever.
fn or_exit(worker: impl Fn()) {
    if std::panic::catch_unwind(std::panic::AssertUnwindSafe(worker)).is_err() {
        process::exit(101);
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no thread panicked")
}

/// Puts reports back in order.
struct Desk {
    output: Output,
    due: u64,
    early: BTreeMap<u64, Report>,
    spare: Vec<Report>,
}

impl Desk {
    /// Takes the report of job `number`, and gives back an empty one.
    fn hand_in(&mut self, number: u64, report: Report) -> Report {
        self.early.insert(number, report);
        while let Some(mut report) = self.early.remove(&self.due) {
            self.deliver(&mut report);
            self.due += 1;
            self.spare.push(report);
        }
        self.spare.pop().unwrap_or_default()
    }

    fn deliver(&mut self, report: &mut Report) {
        if let Err(failure) = self.output.deliver(report) {
            // Other threads may be waiting for input or deep in a search, so none is joined.
            process::exit(failure.report().into());
        }
    }
}
