//! Keeping every lane busy.
//!
//! Each lane searches one puzzle depth first, with its own stack of branches not yet taken, and
//! then takes the next puzzle. When no puzzles are left, idle lanes take branches from the others'
//! stacks. That shortens the tail of a batch, and spreads a single hard puzzle over all the lanes.

use super::super::vector::{Backend, Lanes, Task, Vector};
use super::super::{Ledger, Row};
use super::board::{Board, Node, candidates, digits};
use super::guess::{self, CELL_MASK};
use super::propagate::{self, Round};

const MAX_WIDTH: usize = 32;
/// The spare slot, after the 81 cells, in which a lane's guess rides through the transposition.
const KEY: usize = 81;

/// Where the work comes from.
pub(crate) enum Source<'a> {
    /// Puzzles, each of which is a job numbered by its place.
    Rows(&'a [Row]),
    /// The open branches of job 0.
    Branches(&'a [Node]),
}

/// Searches all of `source`, and reports to `ledger`.
pub(crate) struct Search<'a, L> {
    pub(crate) source: Source<'a>,
    pub(crate) ledger: &'a mut L,
}

impl<L: Ledger> Task for Search<'_, L> {
    type Output = ();

    #[inline(always)]
    fn run<B: Backend>(self) {
        let mut board = Board::<B::Lanes>::new();
        let mut crew = Crew::new(self.source, self.ledger, B::Lanes::WIDTH);
        crew.fill_idle_lanes(&mut board);
        while crew.busy != 0 {
            board.transpose();
            let Round { mut dead, mut solved, mut stuck } = propagate::round(&mut board.0);
            (solved, stuck) = (solved & crew.busy, stuck & crew.busy);
            let mut twice_solved = 0;
            if stuck != 0 {
                let choice = guess::choose(&board.0);
                (board.0[KEY], twice_solved) = (choice.key, stuck & choice.four_left);
            }
            board.transpose();

            if crew.ledger.only_counts() && solved | twice_solved != 0 {
                let more = solved.count_ones() + 2 * twice_solved.count_ones();
                if crew.ledger.counted(more).is_break() {
                    return;
                }
                (dead, solved, stuck) = (dead | solved | twice_solved, 0, stuck & !twice_solved);
            }
            for lane in lanes_in(stuck) {
                crew.guess(lane, &mut board);
            }
            for lane in lanes_in(solved) {
                crew.report(lane, &board.read(lane));
            }
            for lane in lanes_in((dead | solved) & crew.busy) {
                crew.backtrack(lane, &mut board);
            }
            crew.fill_idle_lanes(&mut board);
        }
    }
}

#[inline(always)]
fn lanes_in(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize % MAX_WIDTH)?;
        mask &= mask - 1;
        Some(lane)
    })
}

/// A branch not yet taken, or a free slot for one.
struct Branch {
    node: Node,
    /// The next on the same stack, or the next free slot.
    below: usize,
}

/// The bottom of every stack.
const NONE: usize = usize::MAX;

/// What each lane is working on.
struct Crew<'a, L> {
    rows: std::iter::Enumerate<std::slice::Iter<'a, Row>>,
    ledger: &'a mut L,
    /// Masks of the lanes that exist, that hold a position, and that have a branch stacked.
    all: u32,
    busy: u32,
    stacked: u32,
    jobs: [usize; MAX_WIDTH],
    /// The lanes' stacks are lists in `branches`, so that the few slots in use stay in cache.
    tops: [usize; MAX_WIDTH],
    free: usize,
    branches: Vec<Branch>,
}

impl<'a, L: Ledger> Crew<'a, L> {
    #[inline(always)]
    fn new(source: Source<'a>, ledger: &'a mut L, width: usize) -> Self {
        let (rows, nodes) = match source {
            Source::Rows(rows) => (rows, &[][..]),
            Source::Branches(nodes) => (&[][..], nodes),
        };
        let mut crew = Self {
            rows: rows.iter().enumerate(),
            ledger,
            all: u32::MAX >> (MAX_WIDTH - width),
            busy: 0,
            stacked: 0,
            jobs: [0; MAX_WIDTH],
            tops: [NONE; MAX_WIDTH],
            free: NONE,
            branches: Vec::with_capacity(4 * width),
        };
        for node in nodes {
            *crew.push(0) = *node;
        }
        crew
    }

    /// A lane can lose its job in the middle of a round, to another lane's report.
    #[inline(always)]
    fn is_busy(&self, lane: usize) -> bool {
        self.busy >> lane & 1 == 1
    }

    /// Tries the lowest candidate of the chosen cell, and stacks the rest.
    #[inline(always)]
    fn guess<V: Lanes>(&mut self, lane: usize, board: &mut Board<V>) {
        if !self.is_busy(lane) {
            return;
        }
        let cell = usize::from(*board.cell(lane, KEY) & CELL_MASK);
        let candidates = *board.cell(lane, cell);
        let rest = candidates & (candidates - 1);
        let branch = self.push(lane);
        *branch = board.read(lane);
        branch.as_flattened_mut()[cell] = rest;
        *board.cell(lane, cell) = candidates ^ rest;
        if self.ledger.guessed(self.jobs[lane]).is_break() {
            self.drop_job(self.jobs[lane]);
        }
    }

    #[inline(always)]
    fn report(&mut self, lane: usize, solved: &Node) {
        if self.is_busy(lane) && self.ledger.found(self.jobs[lane], &digits(solved)).is_break() {
            self.drop_job(self.jobs[lane]);
        }
    }

    #[inline(always)]
    fn backtrack<V: Lanes>(&mut self, lane: usize, board: &mut Board<V>) {
        if self.tops[lane] == NONE {
            self.busy &= !(1 << lane);
        } else {
            board.write(lane, self.pop(lane));
        }
    }

    #[inline(always)]
    fn fill_idle_lanes<V: Lanes>(&mut self, board: &mut Board<V>) {
        for lane in lanes_in(self.all & !self.busy) {
            if let Some((job, row)) = self.rows.next() {
                board.write(lane, &candidates(row));
                self.jobs[lane] = job;
            } else if let Some(donor) = lanes_in(self.stacked).next() {
                board.write(lane, self.pop(donor));
                self.jobs[lane] = self.jobs[donor];
            } else {
                return;
            }
            self.busy |= 1 << lane;
        }
    }

    /// Idles every lane that is working on `job`.
    #[inline(always)]
    fn drop_job(&mut self, job: usize) {
        let mut working = 0;
        for (lane, &other) in self.jobs.iter().enumerate() {
            working |= u32::from(other == job) << lane;
        }
        self.busy &= !working;
        for lane in lanes_in(working & self.stacked) {
            while self.tops[lane] != NONE {
                self.pop(lane);
            }
        }
    }

    #[inline(always)]
    fn push(&mut self, lane: usize) -> &mut Node {
        if self.free == NONE {
            self.free = self.branches.len();
            self.branches.push(Branch { node: Node::default(), below: NONE });
        }
        let branch = &mut self.branches[self.free];
        (self.tops[lane], self.free, branch.below) = (self.free, branch.below, self.tops[lane]);
        self.stacked |= 1 << lane;
        &mut branch.node
    }

    #[inline(always)]
    fn pop(&mut self, lane: usize) -> &Node {
        let branch = &mut self.branches[self.tops[lane]];
        (self.free, self.tops[lane], branch.below) = (self.tops[lane], branch.below, self.free);
        self.stacked &= !(u32::from(self.tops[lane] == NONE) << lane);
        &branch.node
    }
}
