//! The search for any rules.
//!
//! No one way of searching suits every puzzle, so two take turns: a `learner`, which starts alone,
//! and a `walker`. They share what they prove before any guess, and the first to run out of tree
//! ends it. The longer a puzzle resists, the more costly the reasoning that both are given.

mod branch;
mod counting;
mod implied;
mod learn;
mod learner;
mod linear;
mod model;
mod nogoods;
mod reasons;
mod state;
mod walker;

use std::collections::BTreeSet;

use self::learner::Learner;
use self::model::{Model, Strength};
use self::state::State;
use self::walker::Walker;
use super::{Meter, Stopped};
use crate::board::{Grid, Puzzle};

/// The work that one step of a budget pays for.
const WORK_IN_A_STEP: u64 = 400;
/// The work that the learner does alone, and that each does in a turn.
const HEAD_START: u64 = 2_000_000;
const TURN: u64 = 100_000;
/// With more solutions than this, the walker goes on alone.
const MOST_SHARED: usize = 20;
/// The work after which a counting argument is first worth a try.
const FIRST_COUNTING: u64 = 5_000_000;
/// Counting cannot be cancelled, so one spell of it must be short.
const MOST_COUNTING: u64 = 5000;
/// With fewer rescalings it finds nothing on a large grid.
const LEAST_COUNTING: u64 = 128;

/// What a search has just done.
enum Event {
    Guessed,
    /// It has dropped every guess.
    Restarted,
    Solved,
    Exhausted,
}

pub(crate) struct Search {
    model: Model,
    learner: Learner,
    walker: Option<Walker>,
    /// The candidates that are left before any guess, for solutions that are still to be found.
    root: Vec<u32>,
    /// The solutions that were found while one might be met twice.
    found: BTreeSet<Vec<u32>>,
    is_walking: bool,
    next_counting: u64,
    guesses: u64,
    /// The steps that have been paid for.
    paid: u64,
}

impl Search {
    /// The search for the puzzle's solutions, or `None` if a cell has no digit that it may hold.
    pub(crate) fn new(puzzle: &Puzzle) -> Option<Self> {
        let rules = puzzle.rules();
        let cells = puzzle.givens().values().iter().enumerate().map(|(cell, &given)| {
            // A hole is in no constraint, so any one digit stands in for it.
            let allowed = rules.allowed_at(cell).bits() | u32::from(rules.is_hole_at(cell));
            allowed & given.checked_sub(1).map_or(!0, |bit| 1 << bit)
        });
        let root: Vec<u32> = cells.collect();
        if root.contains(&0) {
            return None;
        }
        let model = Model::new(rules, Strength::Stated, &root);
        Some(Self {
            learner: Learner::new(&model, root.clone()),
            walker: None,
            model,
            root,
            found: BTreeSet::new(),
            is_walking: false,
            next_counting: FIRST_COUNTING,
            guesses: 0,
            paid: 0,
        })
    }

    /// Moves to the next solution, and says if there was one.
    pub(crate) fn advance(&mut self, meter: &mut Meter) -> Result<bool, Stopped> {
        loop {
            self.choose_turn();
            let event = match &mut self.walker {
                Some(walker) if self.is_walking => walker.step(&self.model),
                _ => self.learner.step(&self.model),
            };
            match event {
                Event::Guessed => {
                    self.guesses += 1;
                    let due = self.guesses.max(self.work() / WORK_IN_A_STEP);
                    meter.spend(due - std::mem::replace(&mut self.paid, due))?;
                }
                Event::Restarted if self.strengthen().is_some() => {}
                Event::Solved if self.is_new_solution() => return Ok(true),
                Event::Solved => {}
                Event::Restarted | Event::Exhausted => return Ok(false),
            }
        }
    }

    /// The solution that it is at.
    pub(crate) fn solution(&self) -> Grid {
        let (rules, cells) = (&self.model.rules, self.state().candidates.cells.iter().enumerate());
        let values =
            cells.map(
                |(cell, digit)| {
                    if rules.is_hole_at(cell) { 0 } else { digit.trailing_zeros() as u8 + 1 }
                },
            );
        Grid::from_valid(rules.side(), values.collect::<Vec<u8>>())
    }

    fn state(&self) -> &State {
        self.walker
            .as_ref()
            .filter(|_| self.is_walking)
            .map_or(&self.learner.state, |walker| &walker.state)
    }

    fn work(&self) -> u64 {
        self.learner.state.work + self.walker.as_ref().map_or(0, |walker| walker.state.work)
    }

    fn choose_turn(&mut self) {
        let walked = self.walker.as_ref().map_or(0, |walker| walker.state.work);
        let due = self.learner.state.work.saturating_sub(HEAD_START) / TURN * TURN;
        self.is_walking = walked < due || self.found.len() > MOST_SHARED;
        if self.is_walking {
            let walker =
                self.walker.get_or_insert_with(|| Walker::new(&self.model, self.root.clone()));
            if self.found.len() > MOST_SHARED {
                walker.next_restart = u64::MAX;
            }
        }
    }

    fn is_new_solution(&mut self) -> bool {
        let cells = &self.state().candidates.cells;
        if self.found.len() > MOST_SHARED {
            !self.found.contains(cells)
        } else {
            self.found.insert(cells.clone())
        }
    }

    /// Pools what is known, once the search whose turn it is has no guesses. It gives `None` if
    /// that shows that nothing is left to find.
    fn strengthen(&mut self) -> Option<()> {
        let (work, rules) = (self.work(), self.model.rules.clone());
        let state = match &mut self.walker {
            Some(walker) if self.is_walking => &mut walker.state,
            _ => &mut self.learner.state,
        };
        self.root.iter_mut().zip(&state.candidates.cells).for_each(|(root, own)| *root &= own);
        if work >= self.next_counting {
            self.next_counting = 2 * work;
            let effort = work / (50 * (rules.cell_count() * rules.size()) as u64);
            counting::rule_out(&rules, &mut self.root, effort.clamp(LEAST_COUNTING, MOST_COUNTING));
        }
        state.take_in(&self.root).ok()?;
        if self.model.strength == Strength::Stated && !self.is_walking {
            self.model = Model::new(&rules, Strength::Implied, &self.root);
            state.take_up(&self.model);
            self.walker = None;
        }
        Some(())
    }
}
