//! A search that walks the tree in order, and remembers only where it has been hard going.
//!
//! Each guess costs a fraction of a learner's, so it wins where nogoods do not pay, and wherever
//! there are many solutions. It starts afresh ever more seldom.

use super::Event;
use super::branch::Heat;
use super::model::Model;
use super::nogoods::Nogoods;
use super::state::{Cause, DeadEnd, State};

/// The dead ends before it may first start afresh, and how many times as many before the next.
const FIRST_RUN: u64 = 300;
const LONGER: u64 = 8;
/// It does not, once it has walked this share of the tree.
const WELL_ON: f64 = 0.15;
/// How much more each dead end weighs than the one before.
const GROWTH: f32 = 1.0005;

pub(super) struct Walker {
    pub(super) state: State,
    heat: Heat,
    /// The dead ends after which it starts afresh, and may meet its solutions again.
    pub(super) next_restart: u64,
    at_solution: bool,
}

impl Walker {
    pub(super) fn new(model: &Model, cells: Vec<u32>) -> Self {
        Self {
            state: State::new(model, cells),
            heat: Heat::new(model),
            next_restart: FIRST_RUN,
            at_solution: false,
        }
    }

    pub(super) fn step(&mut self, model: &Model) -> Event {
        if std::mem::take(&mut self.at_solution) && !self.reverse_last_guess() {
            return Event::Exhausted;
        }
        while let Err(end) = self.state.propagate(model, &mut Nogoods::default()) {
            self.weigh(end, model);
            if !self.reverse_last_guess() {
                return Event::Exhausted;
            }
        }
        if self.state.dead_ends >= self.next_restart {
            self.next_restart *= LONGER;
            if self.progress() < WELL_ON {
                self.state.back_to(0);
                return Event::Restarted;
            }
        }
        let Some((cell, digits)) = self.heat.digit_or_place(model, &mut self.state) else {
            self.at_solution = true;
            return Event::Solved;
        };
        self.state.guess(cell, digits);
        Event::Guessed
    }

    /// The share of the tree that is behind it, if both sides of each guess were of one size.
    fn progress(&self) -> f64 {
        let (mut left, mut done) = (1.0, 0.0);
        for (at, &cause) in self.state.causes.iter().enumerate() {
            if cause == Cause::Reversal || self.state.guesses.contains(&at) {
                left /= 2.0;
                done += if cause == Cause::Reversal { left } else { 0.0 };
            }
        }
        done
    }

    fn weigh(&mut self, end: DeadEnd, model: &Model) {
        let guessed =
            self.state.guesses.last().map(|&start| self.state.candidates.changes[start].0);
        let culprit = match end.cause {
            Cause::Constraint(constraint) => model.cells_of(constraint as usize),
            _ => &[],
        };
        culprit.iter().chain(&guessed).chain(&end.cell).for_each(|&cell| self.heat.bump(cell));
        self.heat.cool(GROWTH);
    }

    /// Says whether there was one.
    fn reverse_last_guess(&mut self) -> bool {
        let Some(&start) = self.state.guesses.last() else { return false };
        let (cell, others) = self.state.candidates.changes[start];
        self.state.back_to(self.state.guesses.len() - 1);
        self.state.narrow(cell, others, Cause::Reversal);
        true
    }
}
