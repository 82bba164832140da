//! A progress bar on the terminal, for work that turns out to be long.

use std::io::{self, IsTerminal};
use std::sync::LazyLock;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressStyle};
use sudoku_engine::solve::{self, SearchStatistics};

use crate::failure::complain;

const QUIET_FOR: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);
/// How long a search goes on between remarks.
const LONG_SEARCH: Duration = Duration::from_secs(3);

/// All the searching that this run has done.
pub static SEARCHED: LazyLock<solve::Progress> = LazyLock::new(solve::Progress::new);

#[derive(Default)]
pub struct Progress {
    bar: Option<ProgressBar>,
    puzzles: u64,
    /// Dropping this calls off the remarks about a slow start.
    slow_start: Option<Sender<()>>,
    /// Is told of each advance, which puts off the remarks about a long search.
    advances: Option<Sender<()>>,
}

impl Progress {
    /// A bar up to `total`, or a spinner if that is not known.
    pub fn new(total: Option<u64>) -> Self {
        if !io::stderr().is_terminal() {
            return Self::default();
        }
        let template = match total {
            Some(2..) => "{spinner} {wide_bar} {percent:>3}%  {msg}  {eta} left ",
            _ => "{spinner} {msg}  {elapsed} ",
        };
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
            .with_style(style)
            .with_message("0 done");
        let later = bar.clone();
        // If the thread cannot start, the bar merely stays hidden.
        let _ = thread::Builder::new().spawn(move || {
            thread::sleep(QUIET_FOR);
            later.set_draw_target(ProgressDrawTarget::stderr());
            later.enable_steady_tick(TICK);
        });
        Self { bar: Some(bar), ..Self::default() }
    }

    /// Says a `remark` each `time` until a puzzle is done, on a terminal or not.
    pub fn until_one_is_done(
        self,
        time: Duration,
        remark: impl Fn() -> String + Send + 'static,
    ) -> Self {
        let (slow_start, called_off) = mpsc::channel();
        let screen = Self { bar: self.bar.clone(), ..Self::default() };
        let _ = thread::Builder::new().spawn(move || {
            while called_off.recv_timeout(time) == Err(RecvTimeoutError::Timeout) {
                screen.hidden_for(|| complain(remark()));
            }
        });
        Self { slow_start: Some(slow_start), ..self }
    }

    /// Says how far the search has come whenever no puzzle has been done for a while.
    pub fn of_long_searches(self) -> Self {
        let (advances, advanced) = mpsc::channel();
        let screen = Self { bar: self.bar.clone(), ..Self::default() };
        let _ = thread::Builder::new().spawn(move || {
            let [mut start, mut last] = [SearchStatistics::default(); 2];
            loop {
                let waited = advanced.recv_timeout(LONG_SEARCH);
                let now = SEARCHED.statistics();
                match waited {
                    Ok(()) => start = now,
                    Err(RecvTimeoutError::Disconnected) => return,
                    // It is waiting for input.
                    Err(_) if now == last => {}
                    Err(_) => screen.hidden_for(|| complain(searching(start, now))),
                }
                last = now;
            }
        });
        Self { advances: Some(advances), ..self }
    }

    pub fn advance(&mut self, puzzles: u64, position: u64) {
        self.puzzles += puzzles;
        self.slow_start = None;
        self.advances.iter().for_each(|advances| _ = advances.send(()));
        if let Some(bar) = &self.bar {
            bar.set_message(format!("{} done", HumanCount(self.puzzles)));
            bar.set_position(position);
        }
    }

    pub fn hidden_for<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    pub fn clear(&self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}

fn searching(start: SearchStatistics, now: SearchStatistics) -> String {
    let [steps, guesses, solutions] =
        [now.steps - start.steps, now.guesses - start.guesses, now.solutions - start.solutions]
            .map(HumanCount);
    format!("still searching: {steps} steps, {guesses} guesses and {solutions} solutions so far")
}
