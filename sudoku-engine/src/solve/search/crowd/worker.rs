//! One thread's share of the tree.

use super::heat::Heat;
use super::lanes::{LANES, Lanes};
use super::numbering::{flip, has};
use super::program::Program;
use super::sweep::Sweeper;
use super::tasks::{Job, NO_CHOICE, OnLanes, Rank};
use crate::board::MAX_SIZE;
use crate::solve::classic::Supported;

/// With more words than this on its stack, it opens positions no faster than it ends them.
const MOST_STACKED: usize = 1 << 21;
/// It puts the choices in order before each of its first batches, and then before one in so many.
const BATCHES_PER_RANKING: u64 = 8;

/// The last word of each of its rows is the share of the whole tree that lies below the position.
pub(super) struct Worker {
    kernel: Supported,
    pub(super) sweeper: Sweeper,
    pub(super) heat: Heat,
    ranks: Vec<Rank>,
    /// The rows that are still to be searched, deepest last.
    pub(super) stack: Vec<u64>,
    pub(super) solutions: Vec<u64>,
    batch: Vec<u64>,
    batches: u64,
    /// How many positions the last batch ended.
    ended: usize,
    /// The share of the tree that it has finished.
    pub(super) done: f64,
    /// Its work on full batches that met few dead ends, of which one position would do as well.
    pub(super) diving: u64,
    pub(super) guesses: u64,
    pub(super) dead_ends: u64,
}

impl Worker {
    pub(super) fn new(program: &Program, heat: Heat, kernel: Supported) -> Self {
        Self {
            kernel,
            sweeper: Sweeper::new(program),
            heat,
            ranks: Vec::new(),
            stack: Vec::new(),
            solutions: Vec::new(),
            batch: Vec::new(),
            batches: 0,
            ended: 0,
            done: 0.0,
            diving: 0,
            guesses: 0,
            dead_ends: 0,
        }
    }

    /// One with the same experience, and nothing to do.
    pub(super) fn twin(&self, program: &Program) -> Self {
        let mut twin = Self::new(program, self.heat.clone(), self.kernel);
        twin.sweeper.records.clone_from(&self.sweeper.records);
        twin
    }

    pub(super) fn run(&mut self, program: &Program, job: Job) {
        self.kernel.run(OnLanes { sweeper: &mut self.sweeper, program, job });
    }

    pub(super) fn push(&mut self, mut row: Vec<u64>, share: f64) {
        row.pop();
        self.stack.extend(row.into_iter().chain([share.to_bits()]));
    }

    /// Narrows the positions at the top of the stack, and puts back what comes of them.
    pub(super) fn step(&mut self, program: &Program) {
        let (stride, work) = (program.numbering.stride(), self.sweeper.work);
        let width = if self.stack.len() > MOST_STACKED { self.ended + 1 } else { LANES };
        let mut batch = std::mem::take(&mut self.batch);
        batch.clear();
        batch
            .extend(self.stack.drain(self.stack.len().saturating_sub(width.min(LANES) * stride)..));
        let picks = self.narrow(program, &mut batch);
        self.ended = 0;
        for (lane, row) in batch.chunks_exact_mut(stride).enumerate() {
            if self.sweeper.unsettled.has(lane) {
                self.stack.extend_from_slice(row);
            } else if picks[lane] != NO_CHOICE {
                self.guess(row, program.choices.get(picks[lane].into()));
            } else {
                self.done += f64::from_bits(row[stride - 1]);
                self.ended += 1;
                if self.sweeper.alive.has(lane) {
                    self.solutions.extend_from_slice(row);
                    self.sweeper.work += 3 * program.numbering.root.len() as u64;
                } else {
                    self.dead_ends += 1;
                }
            }
        }
        self.sweeper.work += 30 * (batch.len() / stride) as u64;
        if self.stack.len() > LANES * stride && self.ended < LANES / 16 {
            self.diving += self.sweeper.work - work;
        }
        self.batch = batch;
    }

    /// Sweeps until three quarters of the `rows` are settled, and gives the choice to guess at in each of
    /// those. One that lives and has none is a solution.
    fn narrow(&mut self, program: &Program, rows: &mut [u64]) -> [u16; LANES] {
        if self.batches < BATCHES_PER_RANKING || self.batches.is_multiple_of(BATCHES_PER_RANKING) {
            self.ranks = self.heat.ranks(program);
            self.sweeper.work += 12 * self.ranks.len() as u64;
        }
        self.batches += 1;
        self.run(program, Job::Load(rows));
        let restless = self.sweeper.alive.count() / 4;
        self.run(program, Job::Sweep { is_thorough: false });
        // The first sweep makes again the choices that were made before.
        self.sweeper.made.fill(Lanes::NONE);
        while self.sweeper.unsettled.count() > restless {
            self.run(program, Job::Sweep { is_thorough: false });
        }
        if self.has_full_lane(program) {
            self.run(program, Job::Sweep { is_thorough: true });
        }
        let (mut picks, mut fatal) = ([NO_CHOICE; LANES], vec![0; program.choices.len()]);
        let ranks = std::mem::take(&mut self.ranks);
        self.run(program, Job::Pick { ranks: &ranks, picks: &mut picks, fatal: &mut fatal });
        self.ranks = ranks;
        self.heat.warm(program, &mut self.sweeper, &fatal);
        self.run(program, Job::Store(rows));
        picks
    }

    fn has_full_lane(&self, program: &Program) -> bool {
        let Sweeper { facts, alive, unsettled, .. } = &self.sweeper;
        let mut full = *alive & !*unsettled;
        facts[..2 * program.numbering.candidates()].chunks(32).all(|facts| {
            facts.chunks_exact(2).for_each(|facts| full &= !(facts[0] & facts[1]));
            full != Lanes::NONE
        })
    }

    /// Stacks a position for each of the choice's `candidates` that `row` has.
    fn guess(&mut self, row: &mut [u64], candidates: &[u16]) {
        let (mut open, mut count) = ([0; MAX_SIZE + 1], 0);
        for &candidate in candidates {
            open[count] = candidate;
            count += usize::from(has(row, candidate));
        }
        open[..count].iter().for_each(|&candidate| flip(row, candidate));
        let last = row.len() - 1;
        row[last] = (f64::from_bits(row[last]) / count as f64).to_bits();
        for &candidate in &open[..count] {
            let start = self.stack.len();
            self.stack.extend_from_slice(row);
            flip(&mut self.stack[start..], candidate);
        }
        self.guesses += count as u64 - 1;
    }
}
