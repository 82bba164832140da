//! A search of 512 positions at once, one in each bit of a vector.
//!
//! The rules are compiled to a `program` of ANDs and ORs, so that narrowing all the positions costs
//! little more than narrowing one. It first `probe`s, and then its `worker`s walk the tree.

mod circuit;
mod heat;
mod lanes;
mod needs;
mod numbering;
mod probe;
mod program;
mod sample;
mod sums;
mod sweep;
mod tasks;
mod wiring;
mod worker;

pub(super) use self::heat::Heat;
use self::lanes::LANES;
use self::probe::Probe;
use self::program::Program;
pub(crate) use self::sample::Sampler;
use self::worker::Worker;
use super::Event;
use super::model::Model;
use crate::solve::classic::Supported;
use crate::solve::{SearchStatistics, Threads};

/// Building a program takes about as long as so many sweeps of it.
const SWEEPS_TO_BUILD: u64 = 5;
/// The work in the first crowd's run, for each digit of each cell, and how many times as much each
/// later crowd has.
const FIRST_RUN: u64 = 2000;
const LONGER: u64 = 4;
/// The work that each of several threads does before they share out what is left.
const SHIFT: u64 = 2_000_000;

pub(super) struct Crowd {
    program: Program,
    /// Until it is over, the workers wait.
    probe: Option<Probe>,
    workers: Vec<Worker>,
    /// The work after which it would rather start afresh unless it is well on, and when that is next.
    run: u64,
    run_end: u64,
    /// The share of the tree that was left as this run began, if each guess parted it evenly.
    left: f64,
}

impl Crowd {
    /// The consequences of `root` have been drawn, and it has an open cell. There is no crowd for
    /// rules that are too large to compile.
    pub(super) fn new(
        model: &Model,
        root: &[u32],
        heat: Heat,
        kernel: Supported,
        earlier_runs: u32,
    ) -> Option<Self> {
        let program = Program::new(model, root);
        let mut worker = Worker::new(&program, heat, kernel);
        worker.sweeper.work = SWEEPS_TO_BUILD * program.cost() as u64;
        let first = FIRST_RUN * (root.len() * model.rules.size()) as u64;
        let run = first.saturating_mul(LONGER.saturating_pow(earlier_runs));
        let (probe, workers) = (Some(Probe::new(&program)), vec![worker]);
        program.left_out.is_empty().then_some(Self {
            program,
            probe,
            workers,
            run,
            run_end: run,
            left: 1.0,
        })
    }

    /// Has it search only these positions, which halve the tree in turn.
    pub(super) fn start_from(&mut self, positions: &[Vec<u32>]) {
        self.probe = None;
        let shares = std::iter::successors(Some(0.5), |share| Some(share / 2.0));
        for (cells, share) in positions.iter().zip(shares) {
            self.workers[0].push(self.program.numbering.row(cells), share);
        }
    }

    fn work(&self) -> u64 {
        self.workers.iter().map(|worker| worker.sweeper.work).sum()
    }

    /// All its work, and the part of it that was mere diving, in the learner's units.
    pub(super) fn effort(&self) -> [u64; 2] {
        let diving: u64 = self.workers.iter().map(|worker| worker.diving).sum();
        [self.work(), diving].map(|work| work / self.program.speed())
    }

    /// Adds its counts since this was last asked.
    pub(super) fn report(&mut self, statistics: &mut SearchStatistics) {
        for worker in &mut self.workers {
            statistics.guesses += std::mem::take(&mut worker.guesses);
            statistics.dead_ends += std::mem::take(&mut worker.dead_ends);
        }
    }

    pub(super) fn into_heat(mut self) -> Heat {
        self.workers.swap_remove(0).heat
    }

    /// Does a little work. If it is at a solution, it sets `solution` to that.
    pub(super) fn step(
        &mut self,
        threads: &Threads,
        may_restart: bool,
        solution: &mut Vec<u32>,
    ) -> Event {
        if self.probe.is_some() {
            self.probe();
        } else if self.take_solution(solution) {
            return Event::Solved;
        } else if self.workers.iter().all(|worker| worker.stack.is_empty()) {
            return Event::Exhausted;
        } else if may_restart && self.has_stalled() {
            return Event::Restarted;
        } else {
            self.walk(threads);
        }
        Event::Worked
    }

    fn probe(&mut self) {
        let first = &mut self.workers[0];
        self.probe.iter_mut().for_each(|probe| probe.step(&self.program, first));
        match self.probe.take_if(|probe| probe.is_over()) {
            Some(probe) if probe.is_solution => first.solutions = probe.row,
            Some(probe) => first.push(probe.row, 1.0),
            None => {}
        }
        self.run_end = self.work().saturating_add(self.run);
    }

    /// Whether its run is over, and two more like it would not finish the tree.
    fn has_stalled(&mut self) -> bool {
        if self.work() < self.run_end {
            return false;
        }
        self.run_end = self.run_end.saturating_add(self.run);
        let left = 1.0 - self.workers.iter().map(|worker| worker.done).sum::<f64>();
        let gained = std::mem::replace(&mut self.left, left) - left;
        2.0 * gained < left
    }

    fn walk(&mut self, threads: &Threads) {
        if threads.count == 1 || self.run.max(self.work()) < 4 * SHIFT {
            self.workers[0].step(&self.program);
        } else {
            self.share_out(threads.count);
            let (program, workers) = (&self.program, self.workers.iter_mut());
            let shift = |worker: &mut Worker| {
                let end = worker.sweeper.work + SHIFT;
                while worker.sweeper.work < end && !worker.stack.is_empty() {
                    worker.step(program);
                }
            };
            threads.run(workers.filter(|worker| !worker.stack.is_empty()).collect(), shift);
        }
    }

    /// Gives each worker that is running short every other position of the one that has the most.
    fn share_out(&mut self, threads: usize) {
        let stride = self.program.numbering.stride();
        for short in 0..threads {
            let stacks = self.workers.iter().map(|worker| worker.stack.len());
            let (most, rich) = stacks.zip(0..).max().unwrap_or_default();
            if most < 2 * LANES * stride {
                return;
            }
            if short == self.workers.len() {
                self.workers.push(self.workers[rich].twin(&self.program));
            }
            if self.workers[short].stack.len() < LANES * stride {
                let stack = std::mem::take(&mut self.workers[rich].stack);
                let deepest = std::mem::take(&mut self.workers[short].stack);
                for (row, owner) in stack.chunks_exact(stride).zip([rich, short].iter().cycle()) {
                    self.workers[*owner].stack.extend_from_slice(row);
                }
                self.workers[short].stack.extend(deepest);
            }
        }
    }

    /// Sets `cells` to a solution that it has found and not yet given, if there is one.
    fn take_solution(&mut self, cells: &mut Vec<u32>) -> bool {
        let numbering = &self.program.numbering;
        self.workers.iter_mut().any(|Worker { solutions, .. }| {
            let Some(start) = solutions.len().checked_sub(numbering.stride()) else { return false };
            numbering.read(&solutions[start..], cells);
            solutions.truncate(start);
            true
        })
    }

    /// The candidates of the positions that are still to be searched.
    pub(super) fn open_candidates(&self) -> Vec<u32> {
        let stride = self.program.numbering.stride();
        let (mut all, mut cells) = (vec![0; stride], Vec::new());
        for row in self.workers.iter().flat_map(|worker| worker.stack.chunks_exact(stride)) {
            all.iter_mut().zip(row).for_each(|(all, word)| *all |= word);
        }
        self.program.numbering.read(&all, &mut cells);
        cells
    }
}
