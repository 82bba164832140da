//! Supposing each candidate in a lane of its own, and striking out those that fail.
//!
//! What is struck out goes from every lane at once, so no lane ever starts again. This alone solves
//! most of the puzzles that people set.

use super::lanes::{LANES, Lanes};
use super::numbering::{flip, has};
use super::program::Program;
use super::tasks::Job;
use super::worker::Worker;

/// Striking out fewer than one candidate in so many is no reason to try the others again.
const REAL_GAIN: usize = 32;
/// It gives up after so many sweeps in which no lane fails, or after one with few lanes changing.
const MOST_IDLE: u32 = 4;
const FEW_CHANGING: usize = 10;

/// Goes through the candidates of a row, as many at a time as there are lanes.
pub(super) struct Probe {
    pub(super) row: Vec<u64>,
    /// How many candidates the row has.
    left: usize,
    next: usize,
    /// How many are to come before all have been tried since the last real gain.
    untried: usize,
    pub(super) is_solution: bool,
}

impl Probe {
    pub(super) fn new(program: &Program) -> Self {
        let (numbering, all) = (&program.numbering, program.numbering.candidates());
        Self {
            row: numbering.row(&numbering.root),
            left: all,
            next: 0,
            untried: all,
            is_solution: false,
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.untried == 0
    }

    pub(super) fn step(&mut self, program: &Program, worker: &mut Worker) {
        let (all, before) = (program.numbering.candidates(), self.left);
        let (mut tried, mut passed) = (Vec::with_capacity(LANES), 0);
        while tried.len() < LANES && passed < all {
            tried.extend(Some(self.next as u16).filter(|&it| has(&self.row, it)));
            (self.next, passed) =
                (if self.next + 1 == all { 0 } else { self.next + 1 }, passed + 1);
        }
        let sweeper = &mut worker.sweeper;
        for (candidate, facts) in (0..all as u16).zip(sweeper.facts.chunks_exact_mut(2)) {
            facts[0] = if has(&self.row, candidate) { Lanes::ALL } else { Lanes::NONE };
            facts[1] = Lanes::ALL;
        }
        for (lane, &candidate) in tried.iter().enumerate() {
            sweeper.facts[2 * usize::from(candidate) + 1].remove(lane);
        }
        sweeper.alive = Lanes::first(tried.len());
        self.sweep(program, worker, &tried);
        if self.left <= program.numbering.open_cells.len() {
            self.untried = 0;
            self.is_solution = worker.sweeper.alive & !worker.sweeper.unsettled != Lanes::NONE;
        } else if (before - self.left) * REAL_GAIN > before {
            self.untried = all - passed;
        } else {
            self.untried = self.untried.saturating_sub(passed);
        }
    }

    /// Sweeps until the lanes stop failing.
    fn sweep(&mut self, program: &Program, worker: &mut Worker, tried: &[u16]) {
        let mut idle = 0;
        while idle < MOST_IDLE {
            let before = worker.sweeper.alive;
            worker.run(program, Job::Sweep { is_thorough: true });
            let sweeper = &mut worker.sweeper;
            let failed = before & !sweeper.alive;
            failed.for_each(|lane| {
                sweeper.facts[2 * usize::from(tried[lane])] = Lanes::NONE;
                flip(&mut self.row, tried[lane]);
            });
            self.left -= failed.count();
            worker.dead_ends += failed.count() as u64;
            idle = match failed.count() {
                0 if sweeper.unsettled.count() * FEW_CHANGING <= sweeper.alive.count() => return,
                0 => idle + 1,
                _ => 0,
            };
        }
    }
}
