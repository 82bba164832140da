//! A depth-first search with propagation, for any rules.
//!
//! It guesses a digit, draws the consequences, and at a dead end takes that digit out instead.
//! Each dead end adds weight to the cells that led to it, and the next guess goes where the weight
//! is greatest for the number of candidates, so the search learns where a puzzle is tight. Until
//! its first solution it also starts again now and then, to put what it has learnt at the top of
//! the tree.

mod model;
mod propagate;

use self::model::Model;
use self::propagate::{Candidates, DeadEnd};
use super::{Meter, Stopped};
use crate::board::{Grid, Puzzle};

/// The guesses after which a puzzle is worth the stronger model.
const EASY_GUESSES: u64 = 30;
/// The dead ends before the first restart. Each run is half as long again as the one before.
const FIRST_RUN: u64 = 100;

pub(crate) struct Search {
    model: Model,
    candidates: Candidates,
    /// The guesses on the current path: a cell, and its digit as a mask.
    path: Vec<(u16, u32)>,
    /// The candidates before each of them.
    saved: Vec<u32>,
    weights: Vec<f32>,
    /// What the next dead end weighs. It grows, so that old ones count for less.
    blame: f32,
    guesses: u64,
    run_length: u64,
    left_in_run: u64,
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
        let model = Model::stated(rules);
        Some(Self {
            weights: vec![1.0; cells.len()],
            candidates: Candidates::new(&model, cells),
            model,
            path: Vec::new(),
            saved: Vec::new(),
            blame: 1.0,
            guesses: 0,
            run_length: FIRST_RUN,
            left_in_run: FIRST_RUN,
            at_solution: false,
        })
    }

    /// Moves to the next solution, and says if there was one.
    pub(crate) fn advance(&mut self, meter: &mut Meter) -> Result<bool, Stopped> {
        if std::mem::take(&mut self.at_solution) && !self.take_back_guess() {
            return Ok(false);
        }
        loop {
            if let Err(DeadEnd) = self.candidates.propagate(&self.model) {
                self.weigh_dead_end();
                if !self.take_back_guess() {
                    return Ok(false);
                }
            } else if let Some(cell) = self.tightest_cell() {
                meter.spend(1)?;
                self.guess_or_restart(cell);
            } else {
                // A restart would now find this solution again.
                self.left_in_run = u64::MAX;
                self.at_solution = true;
                return Ok(true);
            }
        }
    }

    /// The solution that it is at.
    pub(crate) fn solution(&self) -> Grid {
        let values = self.candidates.cells.iter().map(|digit| digit.trailing_zeros() as u8 + 1);
        Grid::from_valid(self.model.rules.size(), values.collect::<Vec<u8>>())
    }

    fn guess_or_restart(&mut self, cell: usize) {
        self.guesses += 1;
        if self.guesses == EASY_GUESSES {
            self.model.strengthen();
            self.candidates.enforce_all_next(&self.model);
        } else if self.left_in_run == 0 && !self.path.is_empty() {
            self.candidates.restore(&self.saved[..self.weights.len()]);
            self.candidates.enforce_all_next(&self.model);
            self.path.clear();
            self.saved.clear();
            self.run_length += self.run_length / 2;
            self.left_in_run = self.run_length;
        } else {
            let digit = 1 << self.candidates.cells[cell].trailing_zeros();
            self.saved.extend_from_slice(&self.candidates.cells);
            self.path.push((cell as u16, digit));
            self.narrow(cell as u16, digit);
        }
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

    /// The open cell with the most weight for its candidates.
    fn tightest_cell(&self) -> Option<usize> {
        let (mut best, mut best_weight, mut best_count) = (None, 0.0, 1.0);
        for (cell, (digits, &weight)) in self.candidates.cells.iter().zip(&self.weights).enumerate()
        {
            if !digits.is_power_of_two() {
                let count = (digits.count_ones() - 1) as f32;
                if weight * best_count > best_weight * count {
                    (best, best_weight, best_count) = (Some(cell), weight, count);
                }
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
        self.blame *= 1.0005;
        if self.blame > 1e6 {
            let blame = std::mem::replace(&mut self.blame, 1.0);
            self.weights.iter_mut().for_each(|weight| *weight = (*weight / blame).max(1e-6));
        }
    }
}
