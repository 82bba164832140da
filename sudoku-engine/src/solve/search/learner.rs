//! A search that learns from its dead ends.
//!
//! From each it works out a nogood, which keeps it from failing in that way again, and goes back to
//! the last guess that the nogood rests on. It often starts afresh, to put what it has learnt at
//! the top of the tree. A solution is a dead end too.

use super::Event;
use super::branch::Heat;
use super::learn::{Analysis, Lesson};
use super::model::Model;
use super::nogoods::Nogoods;
use super::reasons::Reasons;
use super::state::{Cause, DeadEnd, State};

/// The dead ends before the first restart, and in the shortest run after that.
const FIRST_RUN: u64 = 20;
const SHORTEST_RUN: u64 = 100;
/// How many nogoods there may be before half are first forgotten, and how many more each time.
const FIRST_MOST_NOGOODS: usize = 500;
const MORE_NOGOODS: usize = 50;
/// How much more each dead end weighs than the one before.
const GROWTH: f32 = 1.01;

pub(super) struct Learner {
    pub(super) state: State,
    heat: Heat,
    nogoods: Nogoods,
    analysis: Analysis,
    runs: u64,
    next_restart: u64,
    most_nogoods: usize,
    at_solution: bool,
}

impl Learner {
    pub(super) fn new(model: &Model, cells: Vec<u32>) -> Self {
        Self {
            state: State::new(model, cells),
            heat: Heat::new(model),
            nogoods: Nogoods::default(),
            analysis: Analysis::default(),
            runs: 0,
            next_restart: FIRST_RUN,
            most_nogoods: FIRST_MOST_NOGOODS,
            at_solution: false,
        }
    }

    pub(super) fn step(&mut self, model: &Model) -> Event {
        if std::mem::take(&mut self.at_solution) {
            if self.state.guesses.is_empty() {
                return Event::Exhausted;
            }
            let lesson = self.analysis.bar_guesses(&self.state);
            self.follow(&lesson);
        }
        while let Err(end) = self.state.propagate(model, &mut self.nogoods) {
            if !self.recover(end, model) {
                return Event::Exhausted;
            }
        }
        if self.state.dead_ends >= self.next_restart {
            self.restart();
            return Event::Restarted;
        }
        let Some((cell, digits)) = self.heat.half_of_cell(&mut self.state) else {
            self.at_solution = true;
            return Event::Solved;
        };
        if self.state.guesses.is_empty() {
            self.analysis.root.clone_from(&self.state.candidates.cells);
        }
        self.state.guess(cell, digits);
        Event::Guessed
    }

    /// Says whether there is anything left to search.
    fn recover(&mut self, end: DeadEnd, model: &Model) -> bool {
        if self.state.guesses.is_empty() {
            return false;
        }
        let reasons = Reasons { model, nogoods: &mut self.nogoods };
        let lesson = self.analysis.learn(end, reasons, &mut self.state, &mut self.heat);
        self.heat.cool(GROWTH);
        lesson.map(|lesson| self.follow(&lesson)).is_some()
    }

    /// Goes back to where the nogood just learnt leaves one term, and meets that.
    fn follow(&mut self, lesson: &Lesson) {
        self.state.back_to(lesson.guesses);
        let (terms, cells) = (&self.analysis.terms, self.state.candidates.cells.len());
        let cause = match terms.len() {
            1 => Cause::Choice,
            _ => Cause::Nogood(self.nogoods.add(terms, cells, lesson.spread)),
        };
        self.state.narrow(terms[0].0, terms[0].1, cause);
    }

    fn restart(&mut self) {
        self.state.back_to(0);
        self.runs += 1;
        self.next_restart = self.state.dead_ends + SHORTEST_RUN * luby(self.runs);
        if self.nogoods.len() > self.most_nogoods {
            self.nogoods.forget(&self.state.candidates.cells);
            self.most_nogoods += MORE_NOGOODS;
        }
    }
}

/// Term `run`, from 1, of 1, 1, 2, 1, 1, 2, 4, 1, …
fn luby(run: u64) -> u64 {
    let half = 1 << run.ilog2();
    if run == 2 * half - 1 { half } else { luby(run - half + 1) }
}
