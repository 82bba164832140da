//! A depth-first search with propagation, for any rules.
//!
//! It guesses a digit, draws the consequences, and at a dead end takes that digit out instead.
//! Each dead end adds weight to the cells that led to it, and the next guess goes where the weight
//! is greatest for the number of candidates, so the search learns where a puzzle is tight. Until it
//! has two solutions it also starts again now and then, to put what it has learnt at the top of the
//! tree. The longer a puzzle resists, the more costly the reasoning that it is given.

mod counting;
mod model;
mod propagate;

use self::model::{Model, Strength};
use self::propagate::{Candidates, DeadEnd};
use super::{Meter, Stopped};
use crate::board::{Grid, Puzzle};

/// The dead ends in the first run. Each run is half as long again as the one before.
const FIRST_RUN: u64 = 30;
/// Runs of at least this many dead ends are worth starting with a counting argument.
const LONG_RUN: u64 = 500;
/// Counting spends no steps and cannot be cancelled, so one spell of it must be short.
const MOST_COUNTING: u64 = 5000;
/// How much more each dead end weighs than the one before, so that old ones fade.
const BLAME_GROWTH: f32 = 1.0005;
const MOST_BLAME: f32 = 1e6;

pub(crate) struct Search {
    model: Model,
    candidates: Candidates,
    /// The guesses on the current path: a cell, and its digit as a mask.
    path: Vec<(u16, u32)>,
    /// The candidates before each of them.
    saved: Vec<u32>,
    weights: Vec<f32>,
    /// What the next dead end weighs.
    blame: f32,
    run_length: u64,
    left_in_run: u64,
    /// The first solution, which a later run may meet again.
    first: Option<Vec<u32>>,
    at_solution: bool,
}

impl Search {
    /// The search for the puzzle's solutions, or `None` if a cell has no digit that it may hold.
    pub(crate) fn new(puzzle: &Puzzle) -> Option<Self> {
        let rules = puzzle.rules();
        let cells = puzzle.givens().values().iter().enumerate().map(|(cell, &given)| {
            rules.allowed_at(cell).bits() & given.checked_sub(1).map_or(!0, |bit| 1 << bit)
        });
        let cells: Vec<u32> = cells.collect();
        if cells.contains(&0) {
            return None;
        }
        let model = Model::new(
            rules,
            if rules.cages().is_empty() { Strength::Stated } else { Strength::Locks },
        );
        Some(Self {
            weights: vec![1.0; cells.len()],
            candidates: Candidates::new(&model, cells),
            model,
            path: Vec::new(),
            saved: Vec::new(),
            blame: 1.0,
            run_length: FIRST_RUN,
            left_in_run: FIRST_RUN,
            first: None,
            at_solution: false,
        })
    }

    /// Moves to the next solution, and says if there was one.
    pub(crate) fn advance(&mut self, meter: &mut Meter) -> Result<bool, Stopped> {
        let mut alive = !std::mem::take(&mut self.at_solution) || self.take_back_guess();
        while alive {
            if let Err(DeadEnd) = self.candidates.propagate(&self.model) {
                self.weigh_dead_end();
                alive = self.take_back_guess();
            } else if let Some(cell) = self.tightest_cell() {
                meter.spend(1)?;
                if self.left_in_run == 0 {
                    alive = self.restart().is_ok();
                } else {
                    self.guess(cell);
                }
            } else if self.first.as_ref() == Some(&self.candidates.cells) {
                alive = self.take_back_guess();
            } else {
                match self.first {
                    None => self.first = Some(self.candidates.cells.clone()),
                    Some(_) => self.left_in_run = u64::MAX,
                }
                self.at_solution = true;
                break;
            }
        }
        Ok(alive)
    }

    /// The solution that it is at.
    pub(crate) fn solution(&self) -> Grid {
        let values = self.candidates.cells.iter().map(|digit| digit.trailing_zeros() as u8 + 1);
        Grid::from_valid(self.model.rules.size(), values.collect::<Vec<u8>>())
    }

    fn guess(&mut self, cell: usize) {
        let digit = 1 << self.candidates.cells[cell].trailing_zeros();
        self.saved.extend_from_slice(&self.candidates.cells);
        self.path.push((cell as u16, digit));
        self.narrow(cell as u16, digit);
    }

    /// Rules out the last guess, and says if there was one.
    fn take_back_guess(&mut self) -> bool {
        let Some((cell, digit)) = self.path.pop() else {
            return false;
        };
        let start = self.path.len() * self.weights.len();
        self.candidates.restore(&self.saved[start..]);
        self.saved.truncate(start);
        self.narrow(cell, !digit);
        true
    }

    fn narrow(&mut self, cell: u16, digits: u32) {
        let outcome = self.candidates.keep(&self.model, cell, digits);
        debug_assert!(outcome.is_ok(), "a guess is one of two or more candidates");
    }

    /// Drops every guess. What was ruled out before the first of them stays out.
    fn restart(&mut self) -> Result<(), DeadEnd> {
        if let Some(root) = self.saved.get(..self.weights.len()) {
            self.candidates.restore(root);
        }
        self.path.clear();
        self.saved.clear();
        if self.model.strength != Strength::Leftovers {
            self.model = Model::new(&self.model.rules, Strength::Leftovers);
            self.candidates.enforce_all_next(&self.model);
        }
        self.run_length += self.run_length / 2;
        self.left_in_run = self.run_length;
        if self.run_length >= LONG_RUN {
            let mut kept = self.candidates.cells.clone();
            counting::rule_out(
                &self.model.rules,
                &mut kept,
                (self.run_length / 2).min(MOST_COUNTING),
            );
            for (cell, digits) in (0..).zip(kept) {
                self.candidates.keep(&self.model, cell, digits)?;
            }
        }
        Ok(())
    }

    /// The open cell with the most weight for each candidate that must go.
    fn tightest_cell(&self) -> Option<usize> {
        let (mut best, mut best_weight, mut best_excess) = (None, 0.0, 1.0);
        for (cell, (digits, &weight)) in self.candidates.cells.iter().zip(&self.weights).enumerate()
        {
            let excess = digits & (digits - 1);
            if excess != 0 && weight * best_excess > best_weight * excess.count_ones() as f32 {
                (best, best_weight, best_excess) = (Some(cell), weight, excess.count_ones() as f32);
            }
        }
        best
    }

    fn weigh_dead_end(&mut self) {
        self.left_in_run = self.left_in_run.saturating_sub(1);
        let culprit = self.model.cells_of(&self.model.constraints[self.candidates.culprit]);
        for &cell in culprit.iter().chain(self.path.last().map(|(cell, _)| cell)) {
            self.weights[usize::from(cell)] += self.blame;
        }
        self.blame *= BLAME_GROWTH;
        if self.blame > MOST_BLAME {
            let blame = std::mem::replace(&mut self.blame, 1.0);
            for weight in &mut self.weights {
                *weight = weight.max(1.0) / blame;
            }
        }
    }
}
