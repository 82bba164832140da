//! A search for any rules, which learns from its dead ends.
//!
//! It guesses and draws the consequences. From each dead end it works out a nogood, which keeps it
//! from failing in that way again, and goes back to the last guess that the nogood rests on. Now
//! and then it starts afresh, to put what it has learnt at the top of the tree. The longer a puzzle
//! resists, the more costly the reasoning that it is given.
//!
//! A solution is a dead end too. A nogood for each would cost too much where there are very many,
//! so after the first few the search stops learning, and walks the rest of the tree in order.

mod branch;
mod counting;
mod implied;
mod learn;
mod linear;
mod model;
mod nogoods;
mod reasons;
mod state;

use self::branch::Heat;
use self::learn::{Analysis, Lesson};
use self::model::{Model, Strength};
use self::nogoods::Nogoods;
use self::reasons::Reasons;
use self::state::{Cause, DeadEnd, State};
use super::{Meter, Stopped};
use crate::board::{Grid, Puzzle};

/// The work that one step of a budget pays for.
const WORK_IN_A_STEP: u64 = 1000;
/// The dead ends before the first restart, and in the shortest run after that.
const FIRST_RUN: u64 = 20;
const SHORTEST_RUN: u64 = 100;
/// How many nogoods there may be before half are first forgotten, and how many more each time.
const FIRST_MOST_NOGOODS: usize = 1000;
const MORE_NOGOODS: usize = 100;
/// The solutions after which it stops learning.
const MOST_BARRED: usize = 200;
/// The dead ends after which a counting argument is first worth a try.
const FIRST_COUNTING: u64 = 2000;
/// Counting cannot be cancelled, so one spell of it must be short.
const MOST_COUNTING: u64 = 5000;

pub(crate) struct Search {
    model: Model,
    state: State,
    nogoods: Nogoods,
    analysis: Analysis,
    heat: Heat,
    guesses: u64,
    dead_ends: u64,
    runs: u64,
    next_restart: u64,
    next_counting: u64,
    most_nogoods: usize,
    solutions: usize,
    /// The steps that have been paid for.
    paid: u64,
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
        let model = Model::new(rules, Strength::Stated, &cells);
        Some(Self {
            state: State::new(&model, cells),
            nogoods: Nogoods::default(),
            analysis: Analysis::default(),
            heat: Heat::new(&model),
            model,
            guesses: 0,
            dead_ends: 0,
            runs: 0,
            next_restart: FIRST_RUN,
            next_counting: FIRST_COUNTING,
            most_nogoods: FIRST_MOST_NOGOODS,
            solutions: 0,
            paid: 0,
            at_solution: false,
        })
    }

    /// Moves to the next solution, and says if there was one.
    pub(crate) fn advance(&mut self, meter: &mut Meter) -> Result<bool, Stopped> {
        let mut alive = !std::mem::take(&mut self.at_solution) || self.leave_solution();
        while alive {
            if let Err(end) = self.state.propagate(&self.model, &mut self.nogoods) {
                alive = self.recover(end);
            } else if self.is_learning() && self.dead_ends >= self.next_restart {
                alive = self.restart().is_some();
            } else if let Some((cell, digits)) = self.heat.choose(&self.state.candidates.cells) {
                self.guesses += 1;
                self.state.work += self.analysis.root.len() as u64 / 2;
                let due = self.guesses.max(self.state.work / WORK_IN_A_STEP);
                meter.spend(due - std::mem::replace(&mut self.paid, due))?;
                if self.state.guesses.is_empty() {
                    self.analysis.root.clone_from(&self.state.candidates.cells);
                }
                self.state.guess(cell, digits);
            } else {
                self.at_solution = true;
                break;
            }
        }
        Ok(alive)
    }

    /// The solution that it is at.
    pub(crate) fn solution(&self) -> Grid {
        let values =
            self.state.candidates.cells.iter().map(|digit| digit.trailing_zeros() as u8 + 1);
        Grid::from_valid(self.model.rules.size(), values.collect::<Vec<u8>>())
    }

    fn is_learning(&self) -> bool {
        self.solutions <= MOST_BARRED
    }

    /// This and the three below say whether there is anything left to search.
    fn recover(&mut self, end: DeadEnd) -> bool {
        self.dead_ends += 1;
        if !self.is_learning() || self.state.guesses.is_empty() {
            return self.reverse_last_guess();
        }
        let reasons = Reasons { model: &self.model, nogoods: &mut self.nogoods };
        let lesson = self.analysis.learn(end, reasons, &mut self.state, &mut self.heat);
        self.heat.cool();
        lesson.map(|lesson| self.follow(&lesson)).is_some()
    }

    /// Goes back to where the nogood just learnt leaves one term, and meets that.
    fn follow(&mut self, lesson: &Lesson) {
        self.state.back_to(lesson.guesses);
        let (terms, cells) = (&self.analysis.terms, &self.state.candidates.cells);
        let (cell, digits) = terms[0];
        let cause = match terms.len() {
            1 => Cause::Choice,
            _ => Cause::Nogood(self.nogoods.add(terms, cells.len(), lesson.spread)),
        };
        self.state.narrow(cell, digits, cause);
    }

    fn leave_solution(&mut self) -> bool {
        self.solutions += 1;
        if !self.is_learning() || self.state.guesses.is_empty() {
            return self.reverse_last_guess();
        }
        let lesson = self.analysis.bar_guesses(&self.state);
        self.follow(&lesson);
        true
    }

    fn reverse_last_guess(&mut self) -> bool {
        let Some(&start) = self.state.guesses.last() else { return false };
        let (cell, others) = self.state.candidates.changes[start];
        self.heat.bump(cell);
        self.state.back_to(self.state.guesses.len() - 1);
        self.state.narrow(cell, others, Cause::Choice);
        true
    }

    /// Drops every guess. It gives `None` if that shows that nothing is left to search.
    fn restart(&mut self) -> Option<()> {
        self.state.back_to(0);
        self.runs += 1;
        self.next_restart = self.dead_ends + SHORTEST_RUN * luby(self.runs);
        if self.nogoods.len() > self.most_nogoods {
            self.nogoods.forget(&self.state.candidates.cells);
            self.most_nogoods += MORE_NOGOODS;
        }
        if self.model.strength == Strength::Stated {
            self.model =
                Model::new(&self.model.rules, Strength::Implied, &self.state.candidates.cells);
            self.state.take_up(&self.model);
        }
        if self.dead_ends >= self.next_counting {
            self.next_counting *= 2;
            let mut kept = self.state.candidates.cells.clone();
            counting::rule_out(
                &self.model.rules,
                &mut kept,
                (self.dead_ends / 8).min(MOST_COUNTING),
            );
            (0..)
                .zip(kept)
                .try_for_each(|(cell, digits)| self.state.candidates.keep(cell, digits))
                .ok()?;
            self.state.blame(Cause::Choice);
        }
        Some(())
    }
}

/// Term `run`, from 1, of 1, 1, 2, 1, 1, 2, 4, 1, …
fn luby(run: u64) -> u64 {
    let half = 1 << run.ilog2();
    if run == 2 * half - 1 { half } else { luby(run - half + 1) }
}
