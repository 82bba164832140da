//! The search for any rules.
//!
//! No one way of searching suits every puzzle, so there are two. A `learner` starts alone, and is
//! all that an easy puzzle needs. Once it has met a few dead ends a `crowd` does most of the work,
//! and they take turns. They share what they prove before any guess, and the first to run out of
//! tree ends it. The longer a puzzle resists, the more costly the reasoning that both are given.

mod branch;
mod counting;
mod crowd;
mod implied;
mod learn;
mod learner;
mod linear;
mod model;
mod nogoods;
mod reasons;
mod state;
#[cfg(test)]
mod tests;

use rustc_hash::FxHashSet;

pub(crate) use self::crowd::Sampler;
use self::crowd::{Crowd, Heat};
use self::learner::Learner;
use self::model::{Model, Strength};
use super::classic::Supported;
use super::{Meter, SearchStatistics, Solver, Stopped, Threads};
use crate::board::{Grid, Puzzle, Rules};

/// A small build has the learner alone.
const HAS_CROWD: bool = !crate::IS_SMALL;
/// The learner's work that one step of a budget pays for.
const WORK_IN_A_STEP: u64 = 400;
/// A crowd first does so much work alone, and then so many times the learner's. Learning pays more
/// on a large grid, where a crowd costs more.
const CROWD_ALONE: u64 = 1_000_000;
const ODDS: u64 = 10;
const ODDS_IF_LARGE: u64 = 2;
/// With more solutions than this, the learner stops learning, and with more than that no search
/// starts afresh, so they need not be remembered.
const MOST_BARRED: usize = 20;
const MOST_REMEMBERED: usize = 1000;
/// With more candidates than this, the learner lists solutions faster than a crowd does.
const MOST_HANDED_OVER: u32 = 2048;
/// The work after which a counting argument is first worth a try.
const FIRST_COUNTING: u64 = 1_500_000;
/// Counting cannot be cancelled, so one spell of it must be short.
const MOST_COUNTING: u64 = 5000;
/// With fewer rescalings it finds nothing on a large grid.
const LEAST_COUNTING: u64 = 128;

/// What a search has just done.
enum Event {
    Worked,
    /// It would start afresh.
    Restarted,
    Solved,
    Exhausted,
}

pub(crate) struct Search {
    model: Model,
    learner: Learner,
    crowd: Option<Box<Crowd>>,
    /// It is false once the rules have proved too large for one.
    may_crowd: bool,
    kernel: Supported,
    threads: Threads,
    /// The solution that it is at.
    solution: Vec<u32>,
    /// The solutions that were found while one might be met twice.
    found: FxHashSet<Vec<u32>>,
    /// That of earlier crowds.
    past_effort: [u64; 2],
    /// How often it has pooled what is known.
    runs: u32,
    next_counting: u64,
    /// The steps that have been paid for.
    paid: u64,
}

impl Search {
    /// The search for the puzzle's solutions, or `None` if a cell has no digit that it may hold.
    pub(crate) fn new(puzzle: &Puzzle, solver: &Solver) -> Option<Self> {
        Self::within(puzzle.rules(), candidates_of(puzzle), solver)
    }

    /// The same for the solutions that have only these candidates.
    pub(crate) fn within(rules: &Rules, cells: Vec<u32>, solver: &Solver) -> Option<Self> {
        if cells.contains(&0) {
            return None;
        }
        let model = Model::new(rules, Strength::Stated, &cells);
        Some(Self {
            learner: Learner::new(&model, cells),
            model,
            crowd: None,
            may_crowd: true,
            kernel: solver.kernel,
            threads: Threads::new(solver.threads),
            solution: Vec::new(),
            found: FxHashSet::default(),
            past_effort: [0; 2],
            runs: 0,
            next_counting: FIRST_COUNTING,
            paid: 0,
        })
    }

    /// Moves to the next solution, and says if there was one.
    pub(crate) fn advance(&mut self, meter: &mut Meter) -> Result<bool, Stopped> {
        loop {
            let event = self.step(&mut meter.statistics);
            match event {
                Event::Worked => {
                    let due = self.work() / WORK_IN_A_STEP;
                    let due = due.max(self.paid + 1);
                    meter.spend(due - std::mem::replace(&mut self.paid, due))?;
                }
                Event::Restarted => {
                    meter.statistics.restarts += 1;
                    if self.strengthen().is_none() {
                        return Ok(false);
                    }
                }
                Event::Solved if self.is_new_solution() => {
                    meter.statistics.solutions += 1;
                    return Ok(true);
                }
                Event::Solved => {}
                Event::Exhausted => return Ok(false),
            }
        }
    }

    /// The solution that it is at.
    pub(crate) fn solution(&self) -> Grid {
        let rules = &self.model.rules;
        let value = |(cell, digit): (usize, &u32)| {
            if rules.is_hole_at(cell) { 0 } else { digit.trailing_zeros() as u8 + 1 }
        };
        Grid::from_valid(
            rules.side(),
            self.solution.iter().enumerate().map(value).collect::<Vec<u8>>(),
        )
    }

    /// The same, as one candidate in each cell.
    pub(crate) fn digits(&self) -> &[u32] {
        &self.solution
    }

    /// Candidates among which are all the solutions that it has yet to give.
    pub(crate) fn candidates_left(&self) -> Vec<u32> {
        self.learner.open_branches().0
    }

    /// Has it guess these candidates first.
    pub(crate) fn prefer(&mut self, cells: Vec<u32>) {
        self.learner.preferred = cells;
    }

    /// See [`Crowd::effort`].
    fn effort_of_crowds(&self) -> [u64; 2] {
        let ([all, diving], past) =
            (self.crowd.as_ref().map_or([0; 2], |it| it.effort()), self.past_effort);
        [past[0] + all, past[1] + diving]
    }

    fn work(&self) -> u64 {
        self.learner.state.work + self.effort_of_crowds()[0]
    }

    /// The work that the learner may have done by now. It gains most while a crowd merely dives.
    fn learners_share(&self) -> u64 {
        let odds = if self.model.rules.size() > 9 { ODDS_IF_LARGE } else { ODDS };
        let [all, diving] = self.effort_of_crowds();
        all.saturating_sub(CROWD_ALONE) / (odds * self.threads.count as u64) + 2 * diving
    }

    fn step(&mut self, statistics: &mut SearchStatistics) -> Event {
        let earned = self.learners_share();
        let (found, is_due) = (self.found.len(), self.learner.state.work < earned);
        if let Some(crowd) =
            self.crowd.as_mut().filter(|_| HAS_CROWD && (!is_due || found > MOST_BARRED))
        {
            let event = crowd.step(&self.threads, found <= MOST_REMEMBERED, &mut self.solution);
            crowd.report(statistics);
            return event;
        }
        match self.learner.step(&self.model, statistics) {
            Event::Restarted if self.crowd.is_some() => Event::Worked,
            Event::Solved => {
                self.solution.clone_from(&self.learner.state.candidates.cells);
                if found >= MOST_BARRED && !self.learner.only_walks {
                    self.stop_learning();
                }
                Event::Solved
            }
            event => event,
        }
    }

    fn is_new_solution(&mut self) -> bool {
        if self.found.len() > MOST_REMEMBERED {
            !self.found.contains(&self.solution)
        } else {
            self.found.insert(self.solution.clone())
        }
    }

    /// Where solutions are many, the rest of the learner's tree goes to a crowd if there can be one.
    fn stop_learning(&mut self) {
        let (root, branches) = self.learner.open_branches();
        let heat = self.dismiss_crowd();
        if root.iter().map(|digits| digits.count_ones()).sum::<u32>() <= MOST_HANDED_OVER {
            self.gather_crowd(&root, heat);
        }
        match self.crowd.as_mut().filter(|_| HAS_CROWD) {
            Some(crowd) => crowd.start_from(&branches),
            None => self.learner.only_walks = true,
        }
    }

    /// Pools what is known and starts afresh. It gives `None` if nothing is left to find.
    fn strengthen(&mut self) -> Option<()> {
        let (work, rules) = (self.work(), self.model.rules.clone());
        let mut root = self.learner.start_afresh();
        if let Some(crowd) = self.crowd.as_ref().filter(|_| HAS_CROWD) {
            root.iter_mut().zip(crowd.open_candidates()).for_each(|(root, own)| *root &= own);
        }
        let (heat, candidates) = (self.dismiss_crowd(), (rules.cell_count() * rules.size()) as u64);
        if work >= self.next_counting && !root.contains(&0) {
            self.next_counting = 2 * work;
            let effort = (work / (20 * candidates)).clamp(LEAST_COUNTING, MOST_COUNTING);
            counting::rule_out(&rules, &mut root, effort);
        }
        self.learner.take_in(&self.model, &mut root)?;
        if self.model.strength == Strength::Stated && self.runs > 0 {
            self.model = Model::new(&rules, Strength::Implied, &root);
            self.learner.state.take_up(&self.model);
            self.learner.take_in(&self.model, &mut root)?;
        }
        self.gather_crowd(&root, heat);
        self.runs += 1;
        Some(())
    }

    fn dismiss_crowd(&mut self) -> Option<Heat> {
        self.past_effort = self.effort_of_crowds();
        self.crowd.take().map(|crowd| crowd.into_heat())
    }

    fn gather_crowd(&mut self, root: &[u32], heat: Option<Heat>) {
        if HAS_CROWD && self.may_crowd && !root.iter().all(|digits| digits.is_power_of_two()) {
            let heat = heat.unwrap_or_else(|| Heat::new(&self.model, self.learner.heat()));
            self.crowd = Crowd::new(&self.model, root, heat, self.kernel, self.runs).map(Box::new);
            self.may_crowd = self.crowd.is_some();
        }
    }
}

/// Each cell's candidates, by its limits and its given alone.
pub(crate) fn candidates_of(puzzle: &Puzzle) -> Vec<u32> {
    let rules = puzzle.rules();
    let cells = puzzle.givens().values().iter().enumerate().map(|(cell, &given)| {
        // A hole is in no constraint, so any one digit stands in for it.
        let allowed = rules.allowed_at(cell).bits() | u32::from(rules.is_hole_at(cell));
        allowed & given.checked_sub(1).map_or(!0, |bit| 1 << bit)
    });
    cells.collect()
}
