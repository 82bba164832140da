//! A search that learns from its dead ends.
//!
//! From each it works out a nogood, which keeps it from failing in that way again, and goes back to
//! the last guess that the nogood rests on. It often starts afresh, to put what it has learnt at
//! the top of the tree. A solution is a dead end too, so where there are many it only walks the
//! rest of the tree in order.

use super::Event;
use super::branch::Heat;
use super::learn::{Analysis, Lesson};
use super::model::Model;
use super::nogoods::Nogoods;
use super::reasons::Reasons;
use super::state::{Cause, DeadEnd, State};
use crate::board::relation::bits;
use crate::solve::SearchStatistics;

/// The dead ends before the first restart on a 9×9, which brings a crowd, and in the shortest run
/// after that.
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
    pub(super) only_walks: bool,
    /// For each cell, if for any, the digits to guess first.
    pub(super) preferred: Vec<u32>,
}

impl Learner {
    pub(super) fn new(model: &Model, cells: Vec<u32>) -> Self {
        Self {
            state: State::new(model, cells),
            heat: Heat::new(model),
            nogoods: Nogoods::default(),
            analysis: Analysis::default(),
            runs: 0,
            next_restart: FIRST_RUN * (model.rules.size() as u64).pow(4) / 9u64.pow(4),
            most_nogoods: FIRST_MOST_NOGOODS,
            at_solution: false,
            only_walks: false,
            preferred: Vec::new(),
        }
    }

    pub(super) fn heat(&self) -> &[f32] {
        &self.heat.cells
    }

    pub(super) fn step(&mut self, model: &Model, statistics: &mut SearchStatistics) -> Event {
        if std::mem::take(&mut self.at_solution) && !self.recover(None, model) {
            return Event::Exhausted;
        }
        while let Err(end) = self.state.propagate(model, &mut self.nogoods) {
            statistics.dead_ends += 1;
            if !self.recover(Some(end), model) {
                return Event::Exhausted;
            }
        }
        if self.state.dead_ends >= self.next_restart && !self.only_walks {
            self.restart();
            return Event::Restarted;
        }
        let Some((cell, digits)) =
            self.first_preferred().or_else(|| self.heat.half_of_cell(&mut self.state))
        else {
            self.at_solution = true;
            return Event::Solved;
        };
        if self.state.guesses.is_empty() {
            self.analysis.root.clone_from(&self.state.candidates.cells);
        }
        self.state.guess(cell, digits);
        statistics.guesses += 1;
        Event::Worked
    }

    /// The first open cell with a preferred digit, and that digit, until the going gets hard.
    fn first_preferred(&self) -> Option<(u16, u32)> {
        let cells = (0..).zip(&self.state.candidates.cells).zip(&self.preferred);
        let mut open = cells
            .take_while(|_| self.runs == 0)
            .filter(|((_, digits), _)| !digits.is_power_of_two());
        open.find_map(|((cell, digits), preferred)| Some((cell, bits(digits & preferred).next()?)))
    }

    /// Drops every guess, and gives the candidates that are left.
    pub(super) fn start_afresh(&mut self) -> Vec<u32> {
        self.at_solution = false;
        self.state.back_to(0);
        self.state.candidates.cells.clone()
    }

    /// Narrows its own candidates and `cells` to what follows from both. There are no guesses.
    pub(super) fn take_in(&mut self, model: &Model, cells: &mut Vec<u32>) -> Option<()> {
        self.state.take_in(cells).ok()?;
        self.state.propagate(model, &mut self.nogoods).ok()?;
        cells.clone_from(&self.state.candidates.cells);
        Some(())
    }

    /// The candidates before any guess, and on the other side of each guess.
    pub(super) fn open_branches(&self) -> (Vec<u32>, Vec<Vec<u32>>) {
        let (mut cells, mut branches) = (self.state.candidates.cells.clone(), Vec::new());
        let mut changes = &self.state.candidates.changes[..];
        for &start in self.state.guesses.iter().rev() {
            let since;
            (changes, since) = changes.split_at(start);
            since.iter().for_each(|&(cell, lost)| cells[usize::from(cell)] |= lost);
            let mut branch = cells.clone();
            branch[usize::from(since[0].0)] = since[0].1;
            branches.push(branch);
        }
        branches.reverse();
        (cells, branches)
    }

    /// Turns back from a dead end, or else from a solution. Says whether anything is left to search.
    fn recover(&mut self, end: Option<DeadEnd>, model: &Model) -> bool {
        let Some(&last) = self.state.guesses.last() else { return false };
        if self.only_walks {
            let (cell, others) = self.state.candidates.changes[last];
            self.state.back_to(self.state.guesses.len() - 1);
            self.state.narrow(cell, others, Cause::Choice);
            self.heat.bump(cell);
            return true;
        }
        let Some(end) = end else {
            let lesson = self.analysis.bar_guesses(&self.state);
            self.follow(&lesson);
            return true;
        };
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
