//! A batch's threads.

use std::thread::{Builder, JoinHandle};

use rayon::{ThreadPool, ThreadPoolBuilder};

const MAX_THREADS: usize = 1024;

/// A pool whose threads have ended by the time that it is dropped, so that a program can then
/// unload the library or check for leaks. rayon's own only tells them to end.
#[derive(Debug)]
pub(super) struct Pool {
    /// `None` only while it is being dropped.
    rayon: Option<ThreadPool>,
    threads: Vec<JoinHandle<()>>,
    process: u32,
}

impl Pool {
    /// `None` where threads cannot be started.
    pub(super) fn start(count: usize) -> Option<Self> {
        let mut threads = Vec::new();
        let builder = ThreadPoolBuilder::new().num_threads(count.min(MAX_THREADS));
        let builder = builder.spawn_handler(|thread| {
            threads.push(Builder::new().spawn(|| thread.run())?);
            Ok(())
        });
        let rayon = Some(builder.build().ok()?);
        Some(Self { rayon, threads, process: std::process::id() })
    }

    /// `None` in a forked child, which has none of the threads.
    pub(super) fn get(&self) -> Option<&ThreadPool> {
        self.rayon.as_ref().filter(|_| self.process == std::process::id())
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        let is_forked = self.get().is_none();
        let (rayon, threads) = (self.rayon.take(), std::mem::take(&mut self.threads));
        if is_forked {
            return std::mem::forget((rayon, threads));
        }
        drop(rayon);
        threads.into_iter().for_each(|thread| _ = thread.join());
    }
}
